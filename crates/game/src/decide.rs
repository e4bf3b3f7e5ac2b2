//! Turns a command into events. No events means that it has already had its effect.

use anneau_rules::{Notation, Side};

use crate::game::Change;
use crate::{
    Actor, BySeat, Command, Denial, Event, Game, Holder, MOST_LAG, Millis, Outcome, Pause, Player,
    Ruling, Seat, Status,
};

pub(crate) type Decision = Result<Vec<Event>, Denial>;

/// The chair that an actor speaks for, and whether the other is theirs too.
#[derive(Clone, Copy)]
pub(crate) struct Speaker {
    pub seat: Seat,
    pub holds_both: bool,
}

impl Game {
    pub fn decide(&self, actor: &Actor, command: &Command, now: Millis) -> Decision {
        match command {
            Command::Move { version, text, lag } => {
                self.decide_move(actor, *version, text, *lag, now)
            }
            Command::Act { version, action } => {
                self.decide_action(self.speaker(actor)?, *version, action, now)
            }
            Command::Open { side } => self.open(actor, *side, now),
            Command::Sit { name, profile, holder } => {
                // A sibling has the same key, and is yet another player.
                let is_sibling = |seat: Seat| {
                    let seated = &self.players[seat].profile;
                    holder.player.is_some() && seated.is_some() && seated != profile
                };
                let held = self.seats_held_by(holder);
                if Seat::BOTH.into_iter().any(|seat| held[seat] && !is_sibling(seat)) {
                    return Ok(Vec::new());
                }
                let seat = self.vacant_seats().next().ok_or(Denial::SeatTaken)?;
                let (profile, holder) = (profile.clone(), holder.clone());
                let player = Player { profile, holder, ..Player::named(name) }.into();
                Ok(vec![Event::Seated { seat, player, at: now }])
            }
            Command::Reclaim => {
                Ok(self.vacant_seats().map(|seat| self.reseat(seat, now)).collect())
            }
            Command::Quit => Ok(self.quit(self.speaker(actor)?.seat, now)),
            Command::DropRematch(id) => Ok((self.rematch() == Some(id))
                .then_some(Event::RematchDropped)
                .into_iter()
                .collect()),
            Command::Adjudicate(ruling) => Ok(self.adjudicate(*ruling, now).into_iter().collect()),
            Command::Flag => Ok(self.flag(now).into_iter().collect()),
            Command::Leave if self.needs_page() => {
                Ok(vec![self.flag(now).unwrap_or(Event::Paused { why: Pause::Away, at: now })])
            }
            Command::Return if self.paused() == Some(Pause::Away) => {
                Ok(vec![Event::Resumed { at: now }])
            }
            Command::Leave | Command::Return => Ok(Vec::new()),
        }
    }

    /// The order is the HTTP contract's: a seat, a repeat, the version, game over, whose turn,
    /// legality.
    fn decide_move(
        &self,
        actor: &Actor,
        version: u32,
        text: &str,
        lag: u32,
        now: Millis,
    ) -> Decision {
        let seats = self.seats_of(actor);
        if !seats.0.contains(&true) {
            return Err(Denial::NoSeat);
        }
        if self.changes.get(version as usize).is_some_and(|change| change.is_move(text)) {
            return Ok(Vec::new());
        }
        if version != self.version() {
            return Err(Denial::StaleVersion);
        }
        if self.outcome.is_some() {
            return Err(Denial::GameOver);
        }
        let forgiven = if self.is_shared() { lag.min(MOST_LAG) } else { 0 };
        let (mover, sent_at) = (self.seat_to_move(), now.saturating_sub(forgiven.into()));
        if !seats[mover] {
            return Err(Denial::NotYourTurn);
        }
        let left = self.clocks.left(mover, sent_at);
        if left == Some(0) {
            return Err(Denial::TimeUp);
        }
        match (self.paused(), actor) {
            (Some(Pause::Asked), _) | (Some(Pause::Away), Actor::Computer) => {
                return Err(Denial::Paused);
            }
            _ => {}
        }
        let mut history = self.line.replayed();
        let mv = history.read_move(text, &[Notation::English]).map_err(Denial::Illegal)?;
        let increment = self.players[mover].clock.map_or(0, |clock| clock.increment_ms);
        let left = left.map(|left| left.saturating_add(increment));
        let mut events = vec![Event::Moved { uci: mv.to_string(), at: now, left }];
        history.push(mv);
        events.extend(
            self.outcome_on_the_board(&history).map(|outcome| Event::Ended { outcome, at: now }),
        );
        Ok(events)
    }

    fn open(&self, actor: &Actor, side: Side, now: Millis) -> Decision {
        if self.setup.strict {
            return Err(Denial::TournamentRules);
        }
        if self.setup.challenge.is_some() {
            return Err(Denial::ChallengeRules);
        }
        let seat = self.seat_of(side);
        match (self.vacant[seat], self.seats_of(actor)[seat]) {
            (true, _) => Ok(Vec::new()),
            (false, false) => Err(Denial::SeatTaken),
            (false, true) if self.outcome.is_some() => Err(Denial::GameOver),
            (false, true) => Ok(vec![Event::Opened { seat, at: now }]),
        }
    }

    fn quit(&self, seat: Seat, now: Millis) -> Vec<Event> {
        if !self.is_shared() || self.vacant[seat.other()] || self.left[seat] {
            return Vec::new();
        }
        let ending = || self.flag(now).unwrap_or(self.loss(seat, Status::Resignation, now));
        self.outcome.is_none().then(ending).into_iter().chain([Event::Left { seat }]).collect()
    }

    /// Whoever had the chair at the start sits down again.
    fn reseat(&self, seat: Seat, now: Millis) -> Event {
        let mut player = self.setup.players[seat].clone();
        if player.holder.household != self.setup.owner {
            player = Player::default();
        }
        player.holder =
            Holder { household: self.setup.owner.clone(), token_hash: None, ..player.holder };
        Event::Seated { seat, player: player.into(), at: now }
    }

    fn adjudicate(&self, ruling: Option<Ruling>, at: Millis) -> Option<Event> {
        let outcome = ruling.map(|ruling| {
            let (status, winner) = match ruling {
                Ruling::Win(side) => (Status::Adjudication, Some(self.seat_of(side))),
                Ruling::Draw => (Status::Adjudication, None),
                Ruling::DoubleForfeit => (Status::DoubleForfeit, None),
            };
            Outcome { status, winner, forfeit: None }
        });
        let is_hers =
            matches!(self.status(), Status::Playing | Status::Adjudication | Status::DoubleForfeit);
        (is_hers && outcome != self.outcome).then_some(match outcome {
            Some(outcome) => Event::Ended { outcome, at },
            None => Event::TookBack { plies: 0, at },
        })
    }

    fn flag(&self, now: Millis) -> Option<Event> {
        let seat = self.seat_to_move();
        let fallen = self.outcome.is_none() && self.clocks.left(seat, now) == Some(0);
        fallen.then(|| self.loss(seat, Status::OutOfTime, now))
    }

    /// A loss, or a draw when the other side could never mate.
    pub(crate) fn loss(&self, loser: Seat, status: Status, now: Millis) -> Event {
        let winner =
            Some(loser.other()).filter(|&seat| self.position().could_ever_mate(self.side_of(seat)));
        Event::Ended { outcome: Outcome { status, winner, forfeit: Some(loser) }, at: now }
    }

    fn vacant_seats(&self) -> impl Iterator<Item = Seat> {
        Seat::BOTH.into_iter().filter(|&seat| self.vacant[seat])
    }

    fn seats_of(&self, actor: &Actor) -> BySeat<bool> {
        let is_computer = |seat| self.players[seat].is_computer();
        match actor {
            Actor::Holder { holder, .. } => self.seats_held_by(holder),
            Actor::Table { .. } => BySeat::from_fn(|seat| !is_computer(seat) && !self.vacant[seat]),
            Actor::Computer => BySeat::from_fn(is_computer),
            Actor::Referee => BySeat::default(),
        }
    }

    fn speaker(&self, actor: &Actor) -> Result<Speaker, Denial> {
        let seats = self.seats_of(actor);
        let chosen = match actor {
            Actor::Holder { side, .. } | Actor::Table { side } => {
                side.map(|side| self.seat_of(side))
            }
            Actor::Computer | Actor::Referee => None,
        };
        let to_move = self.seat_to_move();
        let seat = chosen.unwrap_or(if seats[to_move] { to_move } else { to_move.other() });
        let speaker = Speaker { seat, holds_both: seats[seat.other()] };
        if seats[seat] { Ok(speaker) } else { Err(Denial::NoSeat) }
    }
}

impl Change {
    fn is_move(&self, text: &str) -> bool {
        let Change::Move { mv, san } = self else { return false };
        let bare = |san: &'_ str| san.trim().trim_end_matches(['+', '#']).to_owned();
        mv.to_string().eq_ignore_ascii_case(text.trim()) || bare(san) == bare(text)
    }
}
