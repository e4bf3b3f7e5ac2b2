//! The sentence and the arrows of each motif.

use anneau_rules::Move;
use anneau_words::{Explanation, Phrase, Tone};

use super::{Scene, about_move, promotion};
use crate::motif::{Motif, Tactic};

/// What the tactic's move does, drawn for the position just before or just after it.
pub(crate) fn tactic(tactic: &Tactic, tone: Tone) -> Explanation {
    let (from, to) = (tactic.mv.from(), tactic.mv.to());
    let phrase = |id: &str| Phrase::new(id).piece("piece", tactic.mover).square("square", to);
    let capture = |id: &str, victim| Explanation::new(phrase(id).piece("victim", victim));
    let mut explanation = match tactic.motif {
        Motif::Hanging { victim } => capture("coach-hanging", victim.piece),
        Motif::Outvalued { victim } => capture("coach-outvalued", victim.piece),
        Motif::Outnumbered { victim } => capture("coach-outnumbered", victim.piece),
        Motif::Fork { victims: [first, second] } => {
            let sentence = if first.piece == second.piece {
                let twins = phrase("coach-fork-twins").piece("victim", first.piece);
                twins.square("first", first.square).square("second", second.square)
            } else {
                phrase("coach-fork").piece("first", first.piece).piece("second", second.piece)
            };
            Explanation::new(sentence).arrow(to, first.square, tone).arrow(to, second.square, tone)
        }
        Motif::Pin { by, pinned, behind } => {
            let id = if by.square == to { "coach-pin" } else { "coach-pin-attack" };
            let sentence = phrase(id).piece("pinned", pinned.piece).piece("behind", behind.piece);
            let pin = Explanation::new(sentence).arrow(by.square, behind.square, tone);
            let pin = pin.mark(pinned.square, tone);
            if by.square == to { pin } else { pin.arrow(to, pinned.square, tone) }
        }
        Motif::PinnedGuard { by, pinned, behind } => {
            let sentence = phrase("coach-pin-guard").piece("pinned", pinned.piece);
            Explanation::new(sentence.piece("behind", behind.piece))
                .arrow(by.square, behind.square, tone)
                .mark(pinned.square, tone)
        }
        Motif::Skewer { front, behind } => {
            let sentence = phrase("coach-skewer").piece("front", front.piece);
            Explanation::new(sentence.piece("behind", behind.piece))
                .arrow(to, behind.square, tone)
                .mark(front.square, tone)
        }
        Motif::Discovered { by, target } => {
            let sentence = phrase("coach-discovered").piece("by", by.piece);
            Explanation::new(sentence.piece("target", target.piece)).arrow(
                by.square,
                target.square,
                tone,
            )
        }
        _ => Explanation::default(),
    };
    explanation.phrases.extend(promotion(tactic.mover, tactic.mv));
    match tactic.motif.plain_victim() {
        Some(_) => explanation.arrow(from, to, tone).mark(to, tone),
        None => explanation.arrow(from, to, Tone::Info),
    }
}

impl Scene {
    /// Adds a tactic found in `line`. One that comes later is drawn only once the line gets there.
    pub(super) fn with_tactic(mut self, found: &Tactic, line: &[Move], tone: Tone) -> Scene {
        let Explanation { phrases, picture, .. } = tactic(found, tone);
        if found.ply == 0 {
            self.explanation.picture.arrows.extend(picture.arrows.iter().cloned());
            self.explanation.picture.marks.extend(picture.marks.iter().cloned());
            self.explanation.phrases.extend(phrases);
        } else {
            let first = about_move("coach-later", &self.position, line[0])
                .text("motif", found.motif.code());
            self.explanation =
                self.explanation.then(first).arrow(line[0].from(), line[0].to(), tone);
            self.explanation.phrases.extend(promotion(self.position.mover(line[0]), line[0]));
        }
        self.highlight = Some((found.ply, picture));
        self.showing(line, found.length)
    }
}
