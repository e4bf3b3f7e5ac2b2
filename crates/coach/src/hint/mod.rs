//! Hints in three steps: the idea, the piece, the move.

mod choice;
mod idea;
mod purpose;
mod reason;

use anneau_rules::{History, Move, Position, Square};
use anneau_words::{Explanation, Phrase, Tone};

pub(crate) use self::purpose::can_mate;
use crate::explain::{PROMOTES, about_move};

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
    let how = about_move("hint-move", position, mv);
    let mut how = Explanation::new(how).arrow(from, to, Tone::Hint);
    if let Some(Explanation { phrases, picture, .. }) = reason::reason(position, line, mate) {
        // The move's own sentence has already named a promotion.
        how.phrases.extend(phrases.into_iter().filter(|phrase| phrase.id != PROMOTES));
        // More arrows would hide the one to follow, so their targets are marked instead.
        let tips = picture.arrows.iter().map(|arrow| &arrow.to);
        let named = tips.chain(picture.marks.iter().map(|mark| &mark.square));
        for target in named.filter_map(|name| Square::from_name(name)).filter(|&it| it != to) {
            how = how.mark(target, Tone::Good);
        }
    }
    Some([
        Explanation { phrases: idea::idea(position, line, mate), ..Explanation::default() },
        Explanation::new(which).mark(from, Tone::Hint),
        how,
    ])
}
