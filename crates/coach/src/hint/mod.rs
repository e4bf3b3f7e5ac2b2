//! Hints in three steps: the idea, the piece, the move.

mod choice;
mod idea;
mod purpose;
mod reason;

use anneau_rules::{History, Move, Piece, Position, Square};
use anneau_words::{Explanation, Phrase, Tone};

/// The three hints for the army to move; `None` when it has no move.
pub fn hints(history: &History) -> Option<[Explanation; 3]> {
    let outlook = choice::advice(history);
    hints_toward(history.position(), &outlook.line, outlook.mate())
}

/// The hints that lead to the first move of a line, which may force a mate.
pub(crate) fn hints_toward(
    position: &Position,
    line: &[Move],
    mate: Option<i32>,
) -> Option<[Explanation; 3]> {
    let mv = *line.first()?;
    let (piece, from, to) = (position.mover(mv), mv.from(), mv.to());
    let which = Phrase::new("hint-piece").piece("piece", piece).square("square", from);
    let how = match mv.promotion() {
        Some(role) => {
            Phrase::new("hint-move-promotion").piece("promoted", Piece::new(piece.side, role))
        }
        None => Phrase::new("hint-move"),
    };
    let how = how.piece("piece", piece).square("from", from).square("to", to);
    let mut how = Explanation::new(how).arrow(from, to, Tone::Hint);
    if let Some(Explanation { phrases, picture, .. }) = reason::reason(position, line, mate) {
        how.phrases.extend(phrases);
        // More arrows would hide the one to follow, so their targets are marked instead.
        let targets = picture.arrows.iter().filter_map(|arrow| Square::from_name(&arrow.to));
        for target in targets.filter(|&target| target != to) {
            how = how.mark(target, Tone::Good);
        }
    }
    Some([
        Explanation::new(idea::idea(position, line, mate)),
        Explanation::new(which).mark(from, Tone::Hint),
        how,
    ])
}
