//! Moves as a child types them: in either language, in any case, with or without a space.

use anneau_game::read_typed;
use anneau_rules::{
    History, Move, Notation, Position, Reason, Refusal, Role, Square, UciMove, Wing,
};
use anneau_words::{Explanation, Phrase, Tone, explain};

/// Reads one player's moves. R is a rook in English and a king in French, so it is read in the
/// language of the last piece that this player named.
#[derive(Clone, Copy)]
pub(super) struct Typist {
    pub letters: Notation,
}

impl Typist {
    pub(super) fn read(&mut self, word: &str, history: &History) -> Result<Move, Refusal> {
        let other = match self.letters {
            Notation::French => Notation::English,
            _ => Notation::French,
        };
        let mv = read_typed(history, word, self.letters)?;
        let role = history.position().board().piece_at(mv.from()).map(|piece| piece.role);
        let names_piece = |letters: Notation| match (word.as_bytes(), role) {
            ([first, second, ..], Some(role)) if !second.is_ascii_digit() => {
                letters.sign(role) == char::from(first.to_ascii_uppercase())
            }
            _ => false,
        };
        if names_piece(other) && !names_piece(self.letters) {
            self.letters = other;
        }
        Ok(mv)
    }
}

/// The coach's explanation, and what to type where a board would have offered a choice.
pub(super) fn explain_refusal(position: &Position, refusal: &Refusal) -> Explanation {
    let explanation = explain::refusal(&position.setup(), refusal);
    let advice = match (refusal.reason, refusal.attempt) {
        (Reason::Unreadable, _) => Some(Phrase::new("play-ask-for-help")),
        (Reason::PromotionNeeded | Reason::PromotionToKing, Some(attempt)) => {
            let choices = Role::PROMOTIONS.into_iter().filter_map(|role| {
                let mv = position.find_move(UciMove { promotion: Some(role), ..attempt });
                Some((role, position.san(mv?, Notation::English)))
            });
            let phrase = Phrase::new("play-type-promotion");
            Some(choices.fold(phrase, |phrase, (role, san)| phrase.san(role.name(), san)))
        }
        (Reason::OwnPiece | Reason::Blocked | Reason::WrongShape, Some(attempt)) => {
            let side = position.turn();
            let is_onto_rook = |wing: &Wing| {
                (wing.king_move(side).0, wing.rook_move(side).0) == (attempt.from, attempt.to)
            };
            let wing = Wing::ALL.into_iter().find(is_onto_rook);
            let wing = wing.filter(|&wing| position.castling().has(side, wing));
            let text = wing.map(|wing| if wing == Wing::Short { "O-O" } else { "O-O-O" });
            text.map(|text| Phrase::new("play-type-castling").text("move", text))
        }
        _ => None,
    };
    advice.into_iter().fold(explanation, Explanation::then)
}

/// Where the piece on `from` can go, or why it cannot move.
pub(super) fn explain_piece(position: &Position, from: Square) -> Explanation {
    let targets = position.legal_targets(from);
    let (Some(piece), Some(example)) = (position.board().piece_at(from), targets.last()) else {
        return explain::stuck_piece(&position.setup(), from).unwrap_or_default();
    };
    let names: Vec<_> = targets.into_iter().map(|square| square.to_string()).collect();
    let phrase = Phrase::new("play-piece-can-go")
        .piece("piece", piece)
        .square("from", from)
        .square("example", example)
        .text("squares", names.join(", "));
    Explanation::new(phrase).mark(from, Tone::Info).marks(targets, Tone::Hint)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn play(letters: Notation, line: &str) -> Result<String, &'static str> {
        let (mut history, mut typist) = (History::default(), Typist { letters });
        for word in anneau_game::typed_moves(line, history.position()) {
            let mv = typist.read(&word, &history).map_err(|refusal| refusal.reason.code())?;
            history.push(mv);
        }
        Ok(history.moves().last().map(Move::to_string).unwrap_or_default())
    }

    #[test]
    fn case_spaces_and_numbers_do_not_matter() {
        for line in ["Nf3", "nf3", "NF3", "cf3", "G1F3", "g1 f3", "G1 - F3", "1. Cf3", "1.♘f3"] {
            for letters in [Notation::English, Notation::French] {
                assert_eq!(play(letters, line).as_deref(), Ok("g1f3"), "{line}");
            }
        }
        assert_eq!(play(Notation::French, "e4 cc6").as_deref(), Ok("b8c6"));
        assert_eq!(play(Notation::French, "1. E4 1... E5 2.fe2").as_deref(), Ok("f1e2"));
    }

    #[test]
    fn r_follows_the_letters_last_used() {
        let opening = "e4 e5 h4 h5";
        assert_eq!(play(Notation::French, &format!("{opening} Re2")).as_deref(), Ok("e1e2"));
        assert_eq!(play(Notation::French, &format!("{opening} Nc3 a6 Rh3")).as_deref(), Ok("h1h3"));
        assert_eq!(
            play(Notation::English, &format!("{opening} Cc3 a6 Re2")).as_deref(),
            Ok("e1e2")
        );
        assert_eq!(play(Notation::English, &format!("{opening} Re2")), Err("no-such-piece"));
    }

    #[test]
    fn an_illegal_move_never_becomes_another_piece_s() {
        assert_eq!(play(Notation::English, "d4 e6 Nc3 Bb4 a3 Bxc3 Bxc3"), Err("no-such-piece"));
    }
}
