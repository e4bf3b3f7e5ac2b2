//! A game as its screens see it.

use std::sync::Arc;

use anneau_engine::ladder::Rung;
use anneau_game::{Action, BySeat, Holder, Millis, Player, Seat};
use anneau_rules as rules;
use anneau_store::StoredGame;
use anneau_words::Phrase;
use serde::{Deserialize, Serialize};

use crate::wire::{Clocks, GameState, GameView, Offer, PlayerView, PositionView, Side, Sides};

/// Who has a game open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Attendance {
    pub(super) present: BySeat<bool>,
    pub(super) watchers: u32,
    /// Each player's network round trip, in milliseconds.
    pub(super) lag: BySeat<u32>,
}

impl Attendance {
    pub(super) fn is_empty(&self) -> bool {
        self.watchers == 0 && !self.present.0.contains(&true)
    }

    pub(super) fn merge(self, other: Attendance) -> Attendance {
        Attendance {
            present: BySeat::from_fn(|seat| self.present[seat] || other.present[seat]),
            watchers: self.watchers + other.watchers,
            lag: BySeat::from_fn(|seat| self.lag[seat].max(other.lag[seat])),
        }
    }
}

/// A state, worked out once for all who will see it.
pub(crate) struct Frame {
    state: Arc<GameState>,
    players: BySeat<Player>,
    silver: Seat,
}

impl Frame {
    pub(super) fn new(
        stored: &StoredGame,
        attendance: Attendance,
        trouble: Option<Phrase>,
        now: Millis,
    ) -> Frame {
        Frame {
            state: state(stored, attendance, trouble, now).into(),
            players: stored.game.players().clone(),
            silver: stored.game.seat_of(rules::Side::Silver),
        }
    }

    pub(crate) fn seen_by(&self, caller: &Holder) -> GameView {
        let held = self.players.held_by(caller);
        let holds = |side: &rules::Side| held[side.pick(self.silver, self.silver.other())];
        let you = rules::Side::ALL.into_iter().filter(holds).map(Side::from).collect();
        let belongs_to = self.players.sibling_of(caller).cloned();
        GameView { you, belongs_to, state: self.state.clone() }
    }
}

fn state(
    stored: &StoredGame,
    attendance: Attendance,
    trouble: Option<Phrase>,
    now: Millis,
) -> GameState {
    // What is worked out for a state goes with this copy, and the game in memory stays small.
    let game = &stored.game.clone();
    let rematch = Action::Rematch { next_game: String::new().into() };
    let players = Sides::from_fn(|side| {
        let (player, seat) = (game.player(side), game.seat_of(side));
        PlayerView {
            name: player.name.clone(),
            opponent: player.opponent.clone(),
            character: player
                .opponent
                .as_deref()
                .and_then(Rung::from_id)
                .map(|rung| rung.character().to_string()),
            coach: player.coach,
            clock: player.clock,
            odds: player.odds,
            vacant: game.is_vacant(seat),
            present: player.is_computer() || attendance.present[seat],
            left: game.has_left(seat),
            invites: player.holder.household == game.setup().owner,
            may_take_back: game.allows(side, &Action::TakeBack),
            may_claim: game.allows(side, &Action::ClaimDraw),
            may_pause: game.allows(side, &Action::Pause),
            may_swap: game.allows(side, &Action::Swap),
            may_rematch: game.allows(side, &rematch),
        }
    });
    let clocks = game.has_clocks().then(|| Clocks {
        silver: game.time_left(rules::Side::Silver, now),
        bronze: game.time_left(rules::Side::Bronze, now),
        running: game.running_clock().map(Side::from),
        paused: game.paused(),
    });
    GameState {
        id: stored.id.clone(),
        version: game.version(),
        seq: stored.seq,
        position: PositionView::with_status(game.line(), game.status(), game.situation()),
        winner: game.winner().map(Side::from),
        players,
        clocks,
        offer: game
            .offer()
            .map(|offer| Offer { kind: offer.kind, by: game.side_of(offer.by).into() }),
        shared: game.is_shared(),
        near: game.near_side().into(),
        strict: game.setup().strict,
        challenge: game.setup().challenge.clone(),
        practice: game.is_practice(),
        set_up: game.setup().fen.is_some() && *game.history().start() != Default::default(),
        watchers: attendance.watchers,
        rematch: game.rematch().cloned(),
        trouble,
        created_at: stored.created_at,
    }
}
