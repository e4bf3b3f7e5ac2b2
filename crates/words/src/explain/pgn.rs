//! Why a game file cannot be read.

use anneau_rules::pgn::{self, Doubt, Error, Fault, FileKind, Hint, RefusedMove};

use super::{fen_error, refusal};
use crate::{Explanation, Phrase};

/// The cause of a broken game or file. The caller says where it is.
pub fn pgn_error(error: &Error) -> Explanation {
    let quoting = |id| Phrase::new(id).text("text", &error.text);
    let limit = |id, most: usize| Phrase::new(id).number("most", most);
    Explanation::new(match &error.fault {
        Fault::Refused(refused) => return refused_move(refused, error.hint.as_ref()),
        Fault::Fen(cause) => return fen_error(cause),
        Fault::Io(cause) => Phrase::new("cli-stream-failed").text("cause", cause),
        Fault::NotText(FileKind::Archive) => Phrase::new("pgn-archive"),
        Fault::NotText(FileKind::Document) => Phrase::new("pgn-document"),
        Fault::NotText(FileKind::Picture) => Phrase::new("pgn-picture"),
        Fault::NotText(FileKind::Other) => Phrase::new("pgn-not-text"),
        Fault::NoGame => Phrase::new("pgn-no-game"),
        Fault::MixedLetters { found, rest } => {
            quoting("pgn-mixed-letters").text("letters", found.code()).text("rest", rest.code())
        }
        Fault::UnexpectedLetters(found) => {
            quoting("pgn-unexpected-letters").text("letters", found.code())
        }
        Fault::Chess960 => Phrase::new("pgn-variant").text("text", "Chess960"),
        Fault::PawnOrPiece => quoting("pgn-pawn-or-piece"),
        Fault::NullMoveInCheck => Phrase::new("pgn-null-move-in-check"),
        Fault::MoveAfterResult => Phrase::new("pgn-move-after-result"),
        Fault::MissingBeginning => Phrase::new("pgn-missing-beginning"),
        Fault::BadTag => quoting("pgn-bad-tag"),
        Fault::Variant => quoting("pgn-variant"),
        Fault::UnclosedComment => Phrase::new("pgn-unclosed-comment"),
        Fault::UnclosedVariation => Phrase::new("pgn-unclosed-variation"),
        Fault::VariationOfNothing => Phrase::new("pgn-variation-of-nothing"),
        Fault::TooLong => limit("pgn-too-long", pgn::MAX_GAME_BYTES >> 20),
        Fault::TooManyMoves => limit("pgn-too-many-moves", pgn::MAX_PLIES),
        Fault::TooDeep => limit("pgn-too-deep", pgn::MAX_DEPTH),
        Fault::TooManyTags => limit("pgn-too-many-tags", pgn::MAX_TAGS),
        Fault::Unreadable => quoting("pgn-unreadable"),
    })
}

fn refused_move(refused: &RefusedMove, hint: Option<&Hint>) -> Explanation {
    let why = |refused: &RefusedMove| refusal(&refused.position.setup(), &refused.refusal);
    let mut explanation = why(refused);
    match hint {
        Some(Hint::MissingMove(turn)) => {
            let missing = Phrase::new("pgn-missing-move").side("army", turn.side);
            explanation.phrases.insert(0, missing.text("number", turn.number));
        }
        Some(Hint::OrTheKing(king)) => {
            explanation.phrases.insert(0, Phrase::new("pgn-r-as-rook"));
            explanation.phrases.push(Phrase::new("pgn-r-as-king"));
            explanation.phrases.extend(why(king).phrases);
        }
        None => {}
    }
    explanation
}

/// What is doubtful in a game that was read all the same.
pub fn pgn_doubt(doubt: &Doubt) -> Explanation {
    Explanation::new(match doubt {
        Doubt::TwoReadings { taken, other } => {
            let doubt = Phrase::new("pgn-two-readings").text("other", other.code());
            return Explanation::new(doubt)
                .then(Phrase::new("pgn-read-in").text("letters", taken.code()));
        }
        Doubt::NumberJump { expected, found } => {
            Phrase::new("pgn-number-jump").text("expected", expected).text("found", found)
        }
        Doubt::TwoResults { tag, written } => {
            Phrase::new("pgn-two-results").text("tag", tag).text("written", written)
        }
        Doubt::MovesInComment => Phrase::new("pgn-moves-in-comment"),
        Doubt::UnreadResult { text } => Phrase::new("pgn-unread-result").text("text", text),
        Doubt::BoardDisagrees { status, board, written } => (Phrase::new("pgn-board-disagrees"))
            .text("status", status.code())
            .text("board", board)
            .text("written", written),
        Doubt::Slip { turn, text, refused } => {
            let slip = Phrase::new("pgn-slip").text("turn", turn).text("text", text);
            let mut explanation =
                refused.as_ref().map(|mv| refused_move(mv, None)).unwrap_or_default();
            explanation.phrases.insert(0, slip);
            return explanation;
        }
    })
}
