//! The state of a game, and what can be read from it.

use std::sync::Arc;

use anneau_rules::{History, Move, Position, Side};

use crate::clock::Clocks;
use crate::played_moves::MoveText;
use crate::{
    BySeat, GameId, GameSetup, Holder, MOST_LAG, Millis, Offer, Outcome, Pause, PlayedMoves,
    Player, Seat, SetupError, Status,
};

/// What took the board from one version to the next. It lets a repeated command be recognised.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    Move { mv: Move, san: MoveText },
    TakeBack,
    Swap,
}

#[derive(Clone, Debug)]
pub struct Game {
    pub(crate) setup: Arc<GameSetup>,
    pub(crate) players: BySeat<Player>,
    pub(crate) vacant: BySeat<bool>,
    pub(crate) left: BySeat<bool>,
    pub(crate) silver: Seat,
    pub(crate) line: PlayedMoves,
    pub(crate) changes: Vec<Change>,
    pub(crate) clocks: Clocks,
    pub(crate) offer: Option<Offer>,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) rematch: Option<GameId>,
    /// Events other than moves.
    pub(crate) actions: u32,
}

impl Game {
    pub fn new(setup: GameSetup) -> Result<Game, SetupError> {
        let times = BySeat::from_fn(|seat| setup.players[seat].clock.map(|clock| clock.initial_ms));
        let mut game = Game {
            line: setup.line()?,
            players: setup.players.clone(),
            setup: setup.into(),
            vacant: BySeat::default(),
            left: BySeat::default(),
            silver: Seat::First,
            changes: Vec::new(),
            clocks: Clocks::new(times),
            offer: None,
            outcome: None,
            rematch: None,
            actions: 0,
        };
        game.outcome = game.outcome_on_the_board(game.history());
        game.compact();
        Ok(game)
    }

    pub fn setup(&self) -> &GameSetup {
        &self.setup
    }

    pub fn line(&self) -> &PlayedMoves {
        &self.line
    }

    /// Worked out at the first call. A clone leaves it behind.
    pub fn history(&self) -> &History {
        self.line.history()
    }

    /// Frees the history, for a game that stays in memory.
    pub fn compact(&mut self) {
        self.line.compact();
    }

    pub fn position(&self) -> &Position {
        self.line.position()
    }

    pub fn moves(&self) -> &[Move] {
        self.line.moves()
    }

    /// Grows whenever the board changes: a move, a take-back, a swap of sides.
    pub fn version(&self) -> u32 {
        self.changes.len() as u32
    }

    pub fn seat_of(&self, side: Side) -> Seat {
        if side == Side::Silver { self.silver } else { self.silver.other() }
    }

    pub fn side_of(&self, seat: Seat) -> Side {
        if seat == self.silver { Side::Silver } else { Side::Bronze }
    }

    /// The army of whoever sits at the near edge of a shared screen.
    pub fn near_side(&self) -> Side {
        self.side_of(self.setup.near)
    }

    pub fn seat_to_move(&self) -> Seat {
        self.seat_of(self.position().turn())
    }

    pub fn player(&self, side: Side) -> &Player {
        self.player_in(self.seat_of(side))
    }

    pub fn players(&self) -> &BySeat<Player> {
        &self.players
    }

    pub fn player_in(&self, seat: Seat) -> &Player {
        &self.players[seat]
    }

    /// Whether the chair waits for a guest.
    pub fn is_vacant(&self, seat: Seat) -> bool {
        self.vacant[seat]
    }

    /// Whether its player has gone for good.
    pub fn has_left(&self, seat: Seat) -> bool {
        self.left[seat]
    }

    /// The chairs that a key or a token gives the right to.
    pub fn seats_held_by(&self, holder: &Holder) -> BySeat<bool> {
        self.players.held_by(holder)
    }

    /// Played on two devices.
    pub fn is_shared(&self) -> bool {
        self.vacant.0.contains(&true) || self.players.sit_apart()
    }

    /// Whether it changes no record: it began from a set-up position or with odds, went on from
    /// moves played elsewhere, or the players swapped armies on the way.
    pub fn is_practice(&self) -> bool {
        let mut once_begun = self.changes.iter().skip_while(|change| **change == Change::Swap);
        *self.line.start() != Position::default()
            || !self.setup.moves.is_empty()
            || once_begun.any(|change| *change == Change::Swap)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn status(&self) -> Status {
        self.outcome.map_or(Status::Playing, |outcome| outcome.status)
    }

    pub fn winner(&self) -> Option<Side> {
        Some(self.side_of(self.outcome?.winner?))
    }

    pub fn offer(&self) -> Option<&Offer> {
        self.offer.as_ref()
    }

    pub fn has_clocks(&self) -> bool {
        self.clocks.exist()
    }

    /// Milliseconds, for a player who has a clock.
    pub fn time_left(&self, side: Side, now: Millis) -> Option<u32> {
        self.clocks.left(self.seat_of(side), now)
    }

    /// For each move, the milliseconds that its player had left after it. None with no clock, and
    /// for a move that the game was set up with.
    pub fn clocks_after_moves(&self) -> Vec<Option<u32>> {
        let timed = &self.clocks.after_moves;
        [&vec![None; self.moves().len() - timed.len()][..], timed].concat()
    }

    pub fn running_clock(&self) -> Option<Side> {
        self.clocks.running().map(|seat| self.side_of(seat))
    }

    pub fn paused(&self) -> Option<Pause> {
        self.clocks.paused
    }

    /// When to submit [`crate::Command::Flag`]. A shared game waits for a move still on its way.
    pub fn flag_at(&self) -> Option<Millis> {
        let grace = if self.is_shared() { MOST_LAG } else { 0 };
        Some(self.clocks.zero_at()?.saturating_add(grace.into()))
    }

    /// Whether a clock is running that must pause when no page shows the game.
    pub fn needs_page(&self) -> bool {
        !self.is_shared() && self.clocks.running().is_some()
    }

    /// The id of the computer opponent that should be thinking now.
    pub fn computer_to_move(&self) -> Option<&str> {
        let live = self.outcome.is_none() && self.clocks.paused.is_none();
        self.players[self.seat_to_move()].opponent.as_deref().filter(|_| live)
    }

    /// The id of the game that follows this one, once agreed.
    pub fn rematch(&self) -> Option<&GameId> {
        self.rematch.as_ref()
    }

    /// The same start, with each player in the army that the other had at the end. Nobody
    /// changes edge.
    pub fn rematch_setup(&self) -> GameSetup {
        let players = BySeat([Side::Bronze, Side::Silver].map(|side| self.player(side).clone()));
        let near = if self.near_side() == Side::Bronze { Seat::First } else { Seat::Second };
        GameSetup { players, near, ..GameSetup::clone(&self.setup) }
    }

    pub(crate) fn outcome_on_the_board(&self, history: &History) -> Option<Outcome> {
        let status = Status::from(history.status());
        let last_mover = self.seat_of(history.position().turn()).other();
        let winner = (status == Status::Checkmate).then_some(last_mover);
        (status != Status::Playing).then_some(Outcome { status, winner, forfeit: None })
    }
}
