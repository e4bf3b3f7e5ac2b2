//! The themes that a solution shows, read from its moves alone.

use anneau_coach::motif::{Motif, Tactic, tactics};
use anneau_coach::puzzle::{Theme, Themes, mates_within};
use anneau_rules::{Move, Position, Role};

use crate::draft::{Draft, Objective};
use crate::forcing::checks_for_ever;
use crate::patterns::{ending, named_mate};

pub(crate) fn themes(draft: &Draft) -> Themes {
    let along = draft.positions();
    let line = &draft.solution[..];
    let (first, last) = (&along[0], &along[line.len()]);
    let turns = || (0..line.len()).step_by(2);
    let mut found = tricks(draft);
    match draft.aim {
        Objective::Mate => {
            // Pieces won on the way to a mate, or lines that happen to cross, are not its point.
            let beside_the_point = [Theme::Fork, Theme::Pin, Theme::PinAttack, Theme::Skewer];
            found.retain(|it| !beside_the_point.contains(it) && *it > Theme::Material);
            found.push(Theme::of_mate(line.len().div_ceil(2)));
            found.extend(named_mate(last));
        }
        Objective::Win => {
            found.retain(|&theme| theme > Theme::Material || line.len() == 1);
            if found.iter().all(|&theme| theme == Theme::Promotion) {
                found.extend(ending(draft));
            }
            if found.is_empty() {
                found.push(if line.len() > 1 { Theme::Combination } else { Theme::Material });
            }
        }
        Objective::Hold => {
            let checks = turns().all(|ply| along[ply + 1].is_check());
            let never_ends = |&reply: &Move| checks_for_ever(&last.play(reply), 4, &mut Vec::new());
            found = if offers_stalemate(&along[line.len() - 1], line[line.len() - 1]) {
                vec![Theme::Equality, Theme::Stalemate]
            } else if checks && last.legal_moves().iter().all(never_ends) {
                vec![Theme::Equality, Theme::PerpetualCheck]
            } else if first.play_null().is_some_and(|idle| mates_within(&idle, 1)) {
                vec![Theme::DefendMate]
            } else {
                ending(draft).map_or(vec![Theme::DefensiveMove], |it| vec![Theme::Equality, it])
            };
        }
    }
    found.into_iter().collect()
}

/// As the coach would name them.
fn tricks(draft: &Draft) -> Vec<Theme> {
    let named = tactics(&draft.start, draft.lead_in, &draft.solution).into_iter();
    let attacks = |tactic: &Tactic, square| {
        draft.positions()[tactic.ply + 1].board().attacks_from(tactic.mv.to()).contains(square)
    };
    let theme = |tactic: Tactic| match tactic.motif {
        Motif::Pin { by, pinned, .. } if by.square != tactic.mv.to() => {
            let is_piled_on = tactic.pays_at > tactic.ply && attacks(&tactic, pinned.square);
            is_piled_on.then_some(Theme::PinAttack)
        }
        Motif::Overload { guard, .. }
            if tactic.taken.is_some() && guard.piece.role != Role::King =>
        {
            Some(Theme::Overload)
        }
        motif => motif.theme().and_then(Theme::from_code).or(Some(Theme::Material)),
    };
    named.filter_map(theme).collect()
}

/// Whether taking the piece just moved would be stalemate.
pub(crate) fn offers_stalemate(position: &Position, mv: Move) -> bool {
    let after = position.play(mv);
    after
        .legal_moves()
        .iter()
        .any(|&reply| reply.to() == mv.to() && after.play(reply).is_stalemate())
}
