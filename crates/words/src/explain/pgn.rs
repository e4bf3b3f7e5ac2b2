//! Why a game file cannot be read.

use anneau_rules::Notation;
use anneau_rules::pgn::{self, Doubt, Error, Fault, FileKind};

use super::{fen_error, refusal};
use crate::{Explanation, Phrase};

/// The cause of a broken game or file. The caller says where it is.
pub fn pgn_error(error: &Error) -> Explanation {
    let quoting = |id| Phrase::new(id).text("text", &error.text);
    let limit = |id, most: usize| Phrase::new(id).number("most", most);
    let language = |letters| if letters == Notation::French { "french" } else { "english" };
    Explanation::new(match &error.fault {
        Fault::Refused(refused) => return refusal(&refused.position.setup(), &refused.refusal),
        Fault::Fen(cause) => return fen_error(cause),
        Fault::Io(cause) => Phrase::new("cli-stream-failed").text("cause", cause),
        Fault::NotText(FileKind::Archive) => Phrase::new("pgn-archive"),
        Fault::NotText(FileKind::Document) => Phrase::new("pgn-document"),
        Fault::NotText(FileKind::Picture) => Phrase::new("pgn-picture"),
        Fault::NotText(FileKind::Other) => Phrase::new("pgn-not-text"),
        Fault::NoGame => Phrase::new("pgn-no-game"),
        Fault::MixedLetters(found) => quoting("pgn-mixed-letters").text("found", language(*found)),
        Fault::UnexpectedLetters(found) => {
            quoting("pgn-unexpected-letters").text("found", language(*found))
        }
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

/// What is doubtful in a game that was read all the same.
pub fn pgn_doubt(doubt: Doubt) -> Phrase {
    match doubt {
        Doubt::TwoReadings => Phrase::new("pgn-two-readings"),
        Doubt::NumberJump { expected, found } => {
            Phrase::new("pgn-number-jump").text("expected", expected).text("found", found)
        }
        Doubt::TwoResults { tag, written } => {
            Phrase::new("pgn-two-results").text("tag", tag).text("written", written)
        }
    }
}
