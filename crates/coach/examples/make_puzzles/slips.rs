//! The slips that a position offers: moves that look safe, and walk into a trick.

use anneau_coach::motif::{fork, in_danger, pin, skewer};
use anneau_coach::puzzle::Theme;
use anneau_rules::{Move, Position};

/// The moves that leave nothing to take, but give the other army a wanted trick that it did not
/// have. Only the board is looked at, so most of them will not stand up to a search.
pub fn slips(position: &Position, is_wanted: impl Fn(Theme) -> bool) -> Vec<Move> {
    let tricks = |position: Position| {
        let is_wanted = &is_wanted;
        position
            .legal_moves()
            .into_iter()
            .filter(move |&mv| trick(&position, mv).is_some_and(is_wanted))
    };
    let old: Vec<_> = position.play_null().into_iter().flat_map(tricks).collect();
    let walks_into_trick = |&slip: &Move| {
        let after = position.play(slip);
        in_danger(after.board(), position.turn()).iter().all(|threat| threat.gain < 2)
            && tricks(after).any(|mv| !old.contains(&mv))
    };
    position.legal_moves().into_iter().filter(walks_into_trick).collect()
}

fn trick(position: &Position, mv: Move) -> Option<Theme> {
    let (after, at) = (position.play(mv), mv.to());
    let (board, victims) = (after.board(), after.turn());
    if !after.is_check() && (board.attacks_from(at) & board.side(victims)).is_empty() {
        return None;
    }
    let threats = in_danger(board, victims);
    let worst = threats.first().filter(|threat| threat.gain >= 2);
    let is_pinned = |square| {
        board
            .side(!victims)
            .into_iter()
            .any(|by| pin(board, by).is_some_and(|pin| pin.front == square))
    };
    match worst {
        _ if skewer(board, at).is_some() => Some(Theme::Skewer),
        Some(_) if fork(board, at).any() => Some(Theme::Fork),
        Some(threat) if is_pinned(threat.to) => Some(Theme::Pin),
        Some(threat) if after.is_check() || threat.from != at && position.is_capture(mv) => {
            Some(Theme::DiscoveredAttack)
        }
        _ => None,
    }
}
