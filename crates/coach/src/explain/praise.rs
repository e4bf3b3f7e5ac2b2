//! What went well with a move.

use anneau_rules::{Move, Piece, Position, Role};
use anneau_words::{Explanation, Phrase, Tone};

use super::{Scene, tactic};
use crate::praise::Praise;

pub(crate) fn praise(position: &Position, played: Move, praise: Praise) -> Scene {
    let (side, from, to) = (position.turn(), played.from(), played.to());
    let ours = |role| Piece::new(side, role);
    let phrase = |id: &str| Phrase::new(id).piece("piece", position.mover(played));
    let drawn = |sentence| Explanation::new(sentence).arrow(from, to, Tone::Good);
    let explanation = match praise {
        Praise::Mate => drawn(phrase("coach-well-mate").square("square", to))
            .mark(position.king(!side), Tone::Danger),
        Praise::Mating => drawn(Phrase::new("coach-well-mating")),
        Praise::Tactic(found) => match found.motif.plain_victim() {
            Some(victim) => drawn(
                phrase("coach-well-capture").piece("victim", victim.piece).square("square", to),
            ),
            None => {
                let mut explanation = tactic(&found, Tone::Good);
                explanation.phrases.insert(0, Phrase::new("coach-well-trick"));
                explanation
            }
        },
        Praise::Promotion(role) => {
            drawn(phrase("coach-well-promotion").piece("promoted", ours(role)))
        }
        Praise::Rescue => drawn(phrase("coach-well-rescue").square("from", from).square("to", to)),
        Praise::Castling => drawn(phrase("coach-well-castling").piece("rook", ours(Role::Rook))),
    };
    Scene::after(position, played, explanation)
}
