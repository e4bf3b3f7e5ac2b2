//! Who holds which chair.

use crate::ids::PlayerId;
use crate::player::{BySeat, Holder, Player, Seat};

impl Player {
    fn owner(&self) -> Option<&PlayerId> {
        self.holder.player.as_ref().or(self.profile.as_ref())
    }
}

impl BySeat<Player> {
    /// Two people, each at a device of their own.
    pub(crate) fn sit_apart(&self) -> bool {
        let place = |seat| {
            let Holder { household, player, .. } = &self[seat].holder;
            (household, player)
        };
        !self.0.iter().any(Player::is_computer) && place(Seat::First) != place(Seat::Second)
    }

    /// The chairs that a key, a card or a token gives the right to.
    pub fn held_by(&self, caller: &Holder) -> BySeat<bool> {
        BySeat::from_fn(|seat| !self[seat].is_computer() && self.admits(seat, caller))
    }

    /// The player whose game this is, when the caller speaks for another of her household, who has
    /// no chair here and reaches hers by their common key.
    pub fn sibling_of(&self, caller: &Holder) -> Option<&PlayerId> {
        let player = caller.player.as_ref()?;
        if self.0.iter().any(|chair| chair.owner() == Some(player)) {
            return None;
        }
        let is_reached = |&seat: &Seat| {
            self[seat].holder.household == caller.household && self.admits(seat, caller)
        };
        Seat::BOTH.into_iter().filter(is_reached).find_map(|seat| self[seat].profile.as_ref())
    }

    fn admits(&self, seat: Seat, caller: &Holder) -> bool {
        let (chair, other) = (&self[seat], &self[seat.other()]);
        if chair.holder.token_hash.is_some() && chair.holder.token_hash == caller.token_hash {
            return true;
        } else if chair.holder.household.is_none() || chair.holder.household != caller.household {
            return false;
        }
        let is_callers =
            |chair: &Player| chair.owner().is_some() && chair.owner() == caller.player.as_ref();
        if self.sit_apart() && chair.holder.household == other.holder.household {
            // The household's key must not move for both, so the player whom it names decides.
            let is_the_key_s =
                chair.owner().is_none() || caller.player.is_none() && chair.holder.player.is_none();
            return is_callers(chair) || is_the_key_s && !caller.confined && !is_callers(other);
        }
        !caller.confined || is_callers(chair) || chair.owner().is_none() && is_callers(other)
    }
}
