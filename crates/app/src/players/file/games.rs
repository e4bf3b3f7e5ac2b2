//! A game on its way out of a database, and on its way into another.

use std::collections::HashMap;

use anneau_game::{
    Event, Holder, HouseholdId, Offer, Pause, Player, PlayerId, Seat, rewrite_players,
};
use anneau_store::GameRecord;
use serde_json::value::RawValue;

use crate::host::Host;
use crate::limits;

/// More events than a game can reach by playing.
const LONGEST_GAME: usize = 40_000;

/// For each player who travels, what stands for her at the other end, and her name if it changes.
pub(crate) type Chairs = HashMap<PlayerId, (PlayerId, Option<String>)>;

/// Only its mark is left of its id.
pub(super) fn for_a_file(
    mut record: GameRecord,
    chairs: &Chairs,
) -> serde_json::Result<Box<RawValue>> {
    hand_over(&mut record, chairs, None);
    record.id = record.id.mark().into();
    serde_json::value::to_raw_value(&record)
}

/// Gives both chairs to one household, or to none, and drops all that names a game or a player
/// which stays behind.
fn hand_over(record: &mut GameRecord, chairs: &Chairs, household: Option<&HouseholdId>) {
    rewrite_players(&mut record.setup, &mut record.events, |player| {
        let (profile, name) =
            player.profile.as_ref().and_then(|id| chairs.get(id)).cloned().unzip();
        player.profile = profile;
        if let Some(name) = name.flatten() {
            player.name = name;
        }
        player.holder =
            Holder { household: household.cloned(), token_hash: None, ..Holder::default() };
    });
    record.setup.owner = household.cloned();
    for event in record.events.iter_mut().flatten() {
        if let Event::Offered(Offer { next_game: Some(_), .. }) | Event::Rematched { .. } = event {
            *event = Event::Declined;
        }
    }
    for events in &mut record.events {
        events.retain(|event| !matches!(event, Event::Forgotten { .. } | Event::Left { .. }));
    }
    record.events.retain(|events| !events.is_empty());
}

/// Checks a game against the rules, and makes it a one-device game of this household.
pub(super) fn from_a_file(
    host: &dyn Host,
    text: &RawValue,
    chairs: &Chairs,
    household: &HouseholdId,
) -> Option<GameRecord> {
    let mut record: GameRecord = serde_json::from_str(text.get()).ok()?;
    hand_over(&mut record, chairs, Some(household));
    let mark = record.id.mark();
    record.id = format!("{mark}{}", &host.new_id()[anneau_game::MARK_LENGTH..]).into();
    // A date in the future would hold the game at the top of its list.
    record.played_at = record.played_at.clamp(0, host.date());
    record.created_at = record.created_at.clamp(0, record.played_at);
    let mut sound = limits::is_id(&record.id)
        && record.setup.challenge.as_deref().is_none_or(|land| limits::name(land).is_ok())
        && record.setup.moves.len() <= limits::MOVES
        && record.events.iter().map(Vec::len).sum::<usize>() <= LONGEST_GAME;
    rewrite_players(&mut record.setup, &mut record.events, |player| {
        let names = [&player.name].into_iter().chain(&player.opponent);
        sound &= names.into_iter().all(|name| limits::name(name).is_ok());
    });
    let game = sound.then(|| record.replay().ok()).flatten()?;
    // Its tournament stays behind, and nothing now forbids a pause or a take-back.
    record.setup.strict &= game.outcome().is_some();
    let holder = Holder::of(household);
    let mut last = Vec::new();
    for seat in Seat::BOTH.into_iter().filter(|&seat| game.is_vacant(seat)) {
        let player = Player { holder: holder.clone(), ..Player::default() }.into();
        last.push(Event::Seated { seat, player, at: 0 });
    }
    // Its clocks were read against another server's time. A pause at time zero charges nothing.
    if game.has_clocks() && game.outcome().is_none() && game.paused().is_none() {
        last.push(Event::Paused { why: Pause::Away, at: 0 });
    }
    record.events.extend((!last.is_empty()).then_some(last));
    Some(record)
}
