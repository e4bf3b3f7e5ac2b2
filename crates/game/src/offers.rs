//! Resigning, claiming, and everything that needs both players to agree.

use anneau_rules::Side;

use crate::decide::{Decision, Speaker};
use crate::game::Change;
use crate::{Action, Denial, Event, Game, Millis, Offer, OfferKind, Outcome, Pause, Seat, Status};

/// Bounds the size of one game. Moving and resigning stay possible beyond it.
const MOST_ACTIONS: u32 = 5000;

impl Game {
    /// Whether that army's player would get something by asking now.
    pub fn allows(&self, side: Side, action: &Action) -> bool {
        let seat = self.seat_of(side);
        let holds_both = !self.is_shared() && !self.players[seat.other()].is_computer();
        let decision = self.decide_action(Speaker { seat, holds_both }, self.version(), action, 0);
        decision.is_ok_and(|events| !events.is_empty())
    }

    pub(crate) fn decide_action(
        &self,
        speaker: Speaker,
        version: u32,
        action: &Action,
        now: Millis,
    ) -> Decision {
        if self.setup.strict
            && matches!(
                action,
                Action::TakeBack
                    | Action::Swap
                    | Action::Pause
                    | Action::Rematch { .. }
                    | Action::SetCoach(_)
            )
        {
            return Err(Denial::TournamentRules);
        }
        if self.setup.challenge.is_some() && matches!(action, Action::Swap | Action::Rematch { .. })
        {
            return Err(Denial::ChallengeRules);
        }
        if self.already_done(speaker.seat, version, action) {
            return Ok(Vec::new());
        }
        self.check_version(version, action)?;
        if self.flag_at().is_some_and(|flag_at| flag_at <= now) {
            return Err(Denial::TimeUp);
        }
        if self.actions >= MOST_ACTIONS && !matches!(action, Action::Resign | Action::Resume) {
            return Err(Denial::TooManyActions);
        }
        let seat = speaker.seat;
        let propose =
            |kind, next_game| self.propose(speaker, Offer { kind, by: seat, next_game }, now);
        let event = match action {
            Action::Resign => {
                self.check_playing()?;
                self.loss(seat, Status::Resignation, now)
            }
            Action::ClaimDraw => return self.claim(speaker, now),
            Action::OfferDraw => propose(OfferKind::Draw, None)?,
            Action::TakeBack => propose(OfferKind::TakeBack, None)?,
            Action::Swap => propose(OfferKind::Swap, None)?,
            Action::Pause => propose(OfferKind::Pause, None)?,
            Action::Rematch { next_game } => propose(OfferKind::Rematch, Some(next_game.clone()))?,
            Action::Accept(kind) => {
                let is_theirs = |offer: &&Offer| offer.by != seat || speaker.holds_both;
                let offer = self.offer().filter(|offer| offer.kind == *kind).filter(is_theirs);
                self.carry_out(offer.ok_or(Denial::NoSuchOffer)?, false, now)?
            }
            Action::Decline => Event::Declined,
            Action::Resume => Event::Resumed { at: now },
            Action::SetCoach(coach) => Event::Coached { seat, coach: *coach },
        };
        Ok(vec![event])
    }

    /// Whether this is a command sent again, whose first answer was lost.
    fn already_done(&self, seat: Seat, version: u32, action: &Action) -> bool {
        let change = self.changes.get(version as usize);
        let granted = |kind| match kind {
            OfferKind::Draw => self.status() == Status::Agreement,
            OfferKind::TakeBack => change == Some(&Change::TakeBack),
            OfferKind::Swap => change == Some(&Change::Swap),
            OfferKind::Pause => self.paused() == Some(Pause::Asked),
            OfferKind::Rematch => self.rematch.is_some(),
        };
        let pending =
            |kind| self.offer().is_some_and(|offer| (offer.kind, offer.by) == (kind, seat));
        let asked = |kind| granted(kind) || pending(kind);
        match action {
            Action::Resign => self.outcome.is_some_and(|outcome| {
                outcome.status == Status::Resignation && outcome.forfeit == Some(seat)
            }),
            Action::ClaimDraw => {
                matches!(self.status(), Status::FiftyMoves | Status::ThreefoldRepetition)
            }
            Action::OfferDraw => asked(OfferKind::Draw),
            Action::TakeBack => asked(OfferKind::TakeBack),
            Action::Swap => asked(OfferKind::Swap),
            Action::Pause => asked(OfferKind::Pause),
            Action::Rematch { .. } => asked(OfferKind::Rematch),
            Action::Accept(kind) => granted(*kind),
            Action::Decline => self.offer.is_none(),
            Action::Resume => self.paused().is_none(),
            Action::SetCoach(coach) => self.players[seat].coach == *coach,
        }
    }

    /// A move that crosses a resignation on the network must not void it. But what changes the
    /// board is meant for one exact position, and nothing reaches across a take-back or a swap.
    fn check_version(&self, version: u32, action: &Action) -> Result<(), Denial> {
        let since = self.changes.get(version as usize..).ok_or(Denial::StaleVersion)?;
        let exact = matches!(
            action,
            Action::TakeBack | Action::Swap | Action::Accept(OfferKind::TakeBack | OfferKind::Swap)
        );
        let harmless = |change: &Change| !exact && matches!(change, Change::Move { .. });
        if since.iter().all(harmless) { Ok(()) } else { Err(Denial::StaleVersion) }
    }

    fn check_playing(&self) -> Result<(), Denial> {
        if self.outcome.is_some() { Err(Denial::GameOver) } else { Ok(()) }
    }

    /// Over the board a player claims with her own move, before any reply (FIDE 9.2.1.1 and
    /// 9.3.1). Here the reply may come at once, so the claim lasts until she moves again.
    fn claim(&self, speaker: Speaker, now: Millis) -> Decision {
        self.check_playing()?;
        if let Some(claim) = self.line.claims().next() {
            return Ok(vec![draw(claim, now)]);
        }
        let answered = matches!(self.changes[..], [.., Change::Move { .. }, Change::Move { .. }]);
        if !answered || speaker.holds_both || speaker.seat != self.seat_to_move() {
            return Err(Denial::NothingToClaim);
        }
        let mut before_reply = self.line.replayed();
        before_reply.undo();
        let claim = before_reply.claims().into_iter().next().ok_or(Denial::NothingToClaim)?;
        Ok(vec![Event::TookBack { plies: 1, at: now }, draw(claim.into(), now)])
    }

    fn propose(&self, speaker: Speaker, offer: Offer, now: Millis) -> Result<Event, Denial> {
        if self.left.0.contains(&true) {
            return Err(Denial::PlayerLeft);
        }
        if let Some(theirs) = self.offer().filter(|theirs| theirs.kind == offer.kind) {
            return self.carry_out(theirs, false, now);
        }
        let effect = self.carry_out(&offer, speaker.holds_both, now)?;
        let other = speaker.seat.other();
        let (computer, vacant) = (self.players[other].is_computer(), self.vacant[other]);
        match offer.kind {
            OfferKind::Draw if computer && !self.setup.concedes => Err(Denial::ComputerPlaysOn),
            OfferKind::Draw | OfferKind::Rematch if vacant => Err(Denial::NobodyThere),
            OfferKind::Draw if self.moves().len() < 2 => Err(Denial::TooEarlyForDraw),
            kind if kind != OfferKind::Draw && (speaker.holds_both || computer || vacant) => {
                Ok(effect)
            }
            _ if self.offer.is_some() => Err(Denial::OfferPending),
            _ => Ok(Event::Offered(offer)),
        }
    }

    /// The event that grants an offer. On one device a take-back undoes the last move, whoever
    /// made it; otherwise it goes back to the turn of whoever asked. After an ending that no move
    /// made, it only undoes that ending.
    fn carry_out(&self, offer: &Offer, one_device: bool, now: Millis) -> Result<Event, Denial> {
        match offer.kind {
            OfferKind::TakeBack if self.rematch.is_some() => Err(Denial::GameOver),
            OfferKind::TakeBack
                if self.outcome.is_some_and(|end| !end.status.is_on_the_board()) =>
            {
                Ok(Event::TookBack { plies: 0, at: now })
            }
            OfferKind::TakeBack => {
                let plies = if one_device || offer.by != self.seat_to_move() { 1 } else { 2 };
                if plies > self.moves().len() {
                    return Err(Denial::NothingToTakeBack);
                }
                Ok(Event::TookBack { plies, at: now })
            }
            OfferKind::Rematch => {
                let game = offer.next_game.clone().filter(|_| self.outcome.is_some());
                Ok(Event::Rematched { game: game.ok_or(Denial::NotOver)? })
            }
            _ if self.outcome.is_some() => Err(Denial::GameOver),
            OfferKind::Draw => Ok(draw(Status::Agreement, now)),
            OfferKind::Swap => Ok(Event::Swapped { at: now }),
            OfferKind::Pause if self.has_clocks() => {
                Ok(Event::Paused { why: Pause::Asked, at: now })
            }
            OfferKind::Pause => Err(Denial::NoClock),
        }
    }
}

fn draw(status: Status, now: Millis) -> Event {
    Event::Ended { outcome: Outcome { status, winner: None, forfeit: None }, at: now }
}
