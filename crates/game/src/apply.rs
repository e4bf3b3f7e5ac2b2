//! Folds events into a game.

use std::sync::Arc;

use crate::game::Change;
use crate::{Event, Game, Holder, Millis, OfferKind, Pause, Status};

/// The events do not fit the game: they come from a damaged database or an edited file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ImpossibleEvent;

impl Game {
    pub fn apply(&mut self, events: &[Event]) -> Result<(), ImpossibleEvent> {
        for event in events {
            let at = moment(event);
            at.inspect(|&at| self.clocks.stop(at));
            self.apply_one(event)?;
            if let Some(at) = at
                && self.outcome.is_none()
                && !self.vacant.0.contains(&true)
            {
                self.clocks.start(self.seat_to_move(), at);
            }
            // Pages come and go all the time, which must not use up the players' actions.
            self.actions += u32::from(!matches!(
                event,
                Event::Moved { .. }
                    | Event::Paused { why: Pause::Away, .. }
                    | Event::Resumed { .. }
            ));
        }
        Ok(())
    }

    fn apply_one(&mut self, event: &Event) -> Result<(), ImpossibleEvent> {
        match event {
            Event::Moved { uci, left, .. } => self.play(uci, *left)?,
            Event::TookBack { plies, .. } => {
                if *plies > self.moves().len() {
                    return Err(ImpossibleEvent);
                }
                (0..*plies).for_each(|_| self.line.undo());
                if *plies > 0 || self.status() == Status::OutOfTime {
                    self.clocks.take_back(*plies);
                }
                self.changes.push(Change::TakeBack);
                (self.outcome, self.offer) = (None, None);
            }
            Event::Swapped { .. } => {
                self.silver = self.silver.other();
                self.changes.push(Change::Swap);
                self.offer = None;
            }
            Event::Offered(offer) => self.offer = Some(offer.clone()),
            Event::Declined => self.offer = None,
            Event::Ended { outcome, .. } => {
                (self.outcome, self.offer, self.clocks.paused) = (Some(*outcome), None, None);
            }
            Event::Paused { why, .. } => {
                self.clocks.paused = Some(*why);
                self.offer.take_if(|offer| offer.kind == OfferKind::Pause);
            }
            Event::Resumed { .. } => self.clocks.paused = None,
            Event::Opened { seat, .. } => {
                let player = &mut self.players[*seat];
                (player.name, player.profile) = (String::new(), None);
                player.holder = Holder::default();
                (self.vacant[*seat], self.offer, self.clocks.paused) = (true, None, None);
            }
            Event::Seated { seat, player, .. } => {
                let chair = &mut self.players[*seat];
                (chair.name, chair.profile) = (player.name.clone(), player.profile.clone());
                chair.holder = player.holder.clone();
                self.vacant[*seat] = false;
            }
            Event::Coached { seat, coach } => self.players[*seat].coach = *coach,
            Event::Rematched { game } => (self.rematch, self.offer) = (Some(game.clone()), None),
            Event::RematchDropped => self.rematch = None,
            Event::Left { seat } => (self.left[*seat], self.offer) = (true, None),
            Event::Forgotten { profile } => {
                let at_the_start = &mut Arc::make_mut(&mut self.setup).players.0;
                let everyone = self.players.0.iter_mut().chain(at_the_start);
                everyone.for_each(|player| player.forget(profile));
            }
        }
        Ok(())
    }

    fn play(&mut self, uci: &str, left: Option<u32>) -> Result<(), ImpossibleEvent> {
        let mv = self.position().parse_uci(uci).ok().filter(|_| self.outcome.is_none());
        let (mv, mover) = (mv.ok_or(ImpossibleEvent)?, self.seat_to_move());
        self.line.play(mv);
        let san = self.line.sans().last().copied().unwrap_or_default();
        self.changes.push(Change::Move { mv, san });
        self.clocks.end_turn(mover, left);
        self.clocks.paused = None;
        // As over the board, a draw is offered with one's own move, and a reply declines it.
        self.offer.take_if(|offer| offer.kind != OfferKind::Draw || offer.by != mover);
        Ok(())
    }
}

/// The time of an event that touches the clocks.
fn moment(event: &Event) -> Option<Millis> {
    match event {
        Event::Moved { at, .. }
        | Event::TookBack { at, .. }
        | Event::Swapped { at }
        | Event::Ended { at, .. }
        | Event::Paused { at, .. }
        | Event::Resumed { at }
        | Event::Opened { at, .. }
        | Event::Seated { at, .. } => Some(*at),
        Event::Offered(_)
        | Event::Declined
        | Event::Coached { .. }
        | Event::Rematched { .. }
        | Event::RematchDropped
        | Event::Left { .. }
        | Event::Forgotten { .. } => None,
    }
}
