//! The rules in words and pictures: refusals, checks, special moves and endings.

mod castling;
mod check;
mod ending;
mod fen;
mod moves;
mod pgn;
mod refusal;
mod stuck;

use anneau_rules::{Board, Claim, History, Square};

pub use check::ways_out;
pub use ending::{
    adjudication, agreement, claimed_draw, double_forfeit, ending, out_of_time, resignation,
};
pub use fen::fen_error;
pub use moves::describe_move;
pub use pgn::{pgn_doubt, pgn_error};
pub use refusal::refusal;
pub use stuck::stuck_piece;

use crate::{Explanation, Phrase};

/// What deserves a word after the last move: an ending, or else any of en passant, castling,
/// promotion, check, a repetition and a draw to claim.
pub fn situation(history: &History) -> Option<Explanation> {
    let last = history.plies().next_back();
    let special = last.and_then(|(before, mv)| moves::special_move(before, mv));
    let parts = match ending(history) {
        // A pawn that vanishes looks like a bug, even as the game ends.
        Some(ending) => {
            [special.filter(|_| last.is_some_and(|(_, mv)| mv.is_en_passant())), Some(ending), None]
        }
        None => [special, check::announce(&history.position().setup()), draw_warning(history)],
    };
    parts.into_iter().flatten().reduce(joined)
}

fn draw_warning(history: &History) -> Option<Explanation> {
    let (id, claim) = match history.repetitions() {
        3 => ("warning-third-repetition", Claim::ThreefoldRepetition),
        4.. => ("warning-fourth-repetition", Claim::ThreefoldRepetition),
        _ if history.position().halfmove_clock() >= 100 => {
            ("warning-fifty-moves", Claim::FiftyMoves)
        }
        2 => ("warning-second-repetition", Claim::ThreefoldRepetition),
        _ => return None,
    };
    Some(Explanation::new(Phrase::new(id)).rule(claim.code()))
}

/// Both explanations as one, which links to the first one's rule.
fn joined(mut first: Explanation, second: Explanation) -> Explanation {
    first.phrases.extend(second.phrases);
    let (arrows, marks) = (&mut first.picture.arrows, &mut first.picture.marks);
    for arrow in second.picture.arrows {
        arrows.retain(|other| (&other.from, &other.to) != (&arrow.from, &arrow.to));
        arrows.push(arrow);
    }
    for mark in second.picture.marks {
        marks.retain(|other| other.square != mark.square);
        marks.push(mark);
    }
    first.rule = first.rule.or(second.rule);
    first
}

impl Phrase {
    /// Names the piece that stands on a square.
    fn piece_on(self, name: &str, board: &Board, square: Option<Square>) -> Phrase {
        match square.and_then(|square| board.piece_at(square)) {
            Some(piece) => self.piece(name, piece),
            None => self,
        }
    }
}

impl Explanation {
    /// Draws an attack on `target` from each of `attackers`.
    fn attacks(self, attackers: impl IntoIterator<Item = Square>, target: Square) -> Explanation {
        attackers
            .into_iter()
            .fold(self, |drawn, from| drawn.arrow(from, target, crate::Tone::Danger))
    }
}
