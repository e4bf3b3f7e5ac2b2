//! A class's homework, tries and tournaments, on their way to its file and back.

use std::collections::{BTreeMap, HashMap, HashSet};

use anneau_game::{GameId, HouseholdId, MARK_LENGTH, PlayerId, mark};
use anneau_store::{ClubRecord, Filed, Profile, Try};
use anneau_words::Phrase;
use serde::{Deserialize, Serialize};

use super::homework::NewHomework;
use super::seats::game_between;
use super::tournament::KeptTournament;
use super::tournaments::MOST_ROUNDS;
use crate::app::App;
use crate::error::{Error, Result};
use crate::limits;
use crate::players::Chairs;

/// Far more records than a class makes, since files are merged.
const MOST: usize = 2000;
/// Those who have left keep their entries.
const MOST_ENTRIES: usize = 2 * limits::PROFILES_PER_HOUSEHOLD;
/// For a computer whose clock is fast.
const DAY_MS: i64 = 24 * 60 * 60 * 1000;
const TRY_TEXT_BYTES: usize = 500;

/// It names a player by her chair in the file, and anything else by its mark.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SavedClub {
    homework: Vec<Saved<NewHomework>>,
    tournaments: Vec<Saved<KeptTournament>>,
    tries: BTreeMap<PlayerId, Vec<Try>>,
    /// Games that a board has opened and nobody has begun. They stay out of the file.
    #[serde(skip)]
    pub(crate) unplayed: HashSet<GameId>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Saved<T> {
    mark: String,
    created_at: i64,
    value: T,
}

impl<T> Saved<T> {
    fn has_mark(&self) -> bool {
        self.mark.len() == MARK_LENGTH && limits::is_id(&format!("{:0<26}", self.mark))
    }
}

impl SavedClub {
    pub(crate) fn check(&self) -> Result<()> {
        let is_plain = |text: &&String| text.len() <= TRY_TEXT_BYTES && !text.contains('\0');
        let is_sound_try = |it: &Try| [&it.topic, &it.fen, &it.played].iter().all(is_plain);
        let is_sound = self.homework.len().max(self.tournaments.len()) <= MOST
            && self.homework.iter().all(|it| it.has_mark() && it.value.is_sound())
            && self.tournaments.iter().all(|it| it.has_mark() && it.value.is_sound())
            && self.tries.values().flatten().all(is_sound_try);
        if is_sound { Ok(()) } else { Err(Error::Invalid(Phrase::new("error-broken-class-file"))) }
    }
}

impl KeptTournament {
    fn is_sound(&self) -> bool {
        let anyone = Profile::new("anyone".into(), &anneau_game::HOST, "");
        limits::required_name(&self.name).is_ok()
            && (2..=MOST_ENTRIES).contains(&self.players.len())
            && self.games.iter().map(|game| &game.id).collect::<HashSet<_>>().len()
                == self.games.len()
            && self.play.players == self.players.len()
            && (self.play.rounds.len()..=MOST_ROUNDS).contains(&self.planned_rounds)
            && self.play.is_sound()
            && game_between([&anyone, &anyone], self.clock, true).is_ok()
    }

    /// Gives each entry the id that she has at the other end. One who stays behind, erased or
    /// moved, keeps her place with no name.
    fn reseat(&mut self, chairs: &Chairs, nobody: impl Fn() -> PlayerId) {
        for player in &mut self.players {
            *player = chairs.get(player).map_or_else(&nobody, |(id, _)| id.clone());
        }
    }

    /// Takes what a file's copy adds, unless the two went different ways.
    fn catch_up(&mut self, copy: KeptTournament, pupils: &[Profile]) {
        let is_pupil = |id: &PlayerId| pupils.iter().any(|pupil| pupil.id == *id);
        for (entry, theirs) in copy.players.iter().enumerate().take(self.players.len()) {
            // She was erased here, and the file brings her back.
            if !is_pupil(&self.players[entry]) && is_pupil(theirs) && !self.players.contains(theirs)
            {
                self.players[entry] = theirs.clone();
            }
        }
        let is_same = |(ours, theirs)| ours == theirs || !is_pupil(ours) || !is_pupil(theirs);
        let latecomers = copy.players.get(self.players.len()..).unwrap_or_default();
        if copy.play.continues(&self.play)
            && self.players.iter().zip(&copy.players).all(is_same)
            && latecomers.iter().all(|it| !self.players.contains(it))
        {
            self.players.extend_from_slice(latecomers);
            self.planned_rounds = self.planned_rounds.max(copy.planned_rounds);
            (self.play, self.called) = (copy.play, self.called.max(copy.called));
            self.adopt_games(copy.games);
        }
    }
}

impl App {
    pub(crate) async fn saved_club(
        &self,
        class: &HouseholdId,
        chairs: &Chairs,
    ) -> Result<SavedClub> {
        // A full disk is the very time to save a copy.
        let _ = self.take_results(class).await;
        let mut club = SavedClub {
            homework: self.saved_records(class).await?,
            tournaments: self.saved_records(class).await?,
            ..SavedClub::default()
        };
        for Saved { value: event, .. } in &mut club.tournaments {
            event.reseat(chairs, || "nobody".into());
            // A board that has no result gets a new game, as its pupils get new cards.
            for id in event.drop_awaited_games() {
                if self.game_if_kept(&id).await?.is_some_and(|game| game.moves().is_empty()) {
                    club.unplayed.insert(id);
                }
            }
            event.games.iter_mut().for_each(|game| game.id = game.id.mark().into());
        }
        for (pupil, (chair, _)) in chairs {
            club.tries.insert(chair.clone(), self.store.tries_since(pupil, 0).await?);
        }
        Ok(club)
    }

    async fn saved_records<T: ClubRecord>(&self, class: &HouseholdId) -> Result<Vec<Saved<T>>> {
        let saved = |Filed { id, created_at, value, .. }| Saved {
            mark: mark(&id).into(),
            created_at,
            value,
        };
        Ok(self.store.club_records(class).await?.into_iter().map(saved).collect())
    }

    /// Once its pupils and their games are here.
    pub(crate) async fn bring_club(
        &self,
        class: &HouseholdId,
        club: SavedClub,
        chairs: &Chairs,
    ) -> Result<()> {
        for homework in club.homework {
            self.store.file_unless_known(&self.filed_in(class, homework)).await?;
        }
        for (chair, mut tries) in club.tries {
            // Only her latest are kept, so tries from the future would push out the real ones.
            tries.retain(|it| it.at <= self.host.date() + DAY_MS);
            if let Some((pupil, _)) = chairs.get(&chair) {
                self.store.add_tries(pupil, &tries).await?;
            }
        }
        let (pupils, games) =
            (self.store.pupils(class).await?, self.store.games_of_household(class).await?);
        let games: HashMap<_, &GameId> = games.iter().map(|id| (id.mark(), id)).collect();
        for tournament in club.tournaments {
            let mut new = self.filed_in(class, tournament);
            new.value.reseat(chairs, || self.host.new_id().into());
            let mut played = std::mem::take(&mut new.value.games);
            played.retain_mut(|game| {
                games.get(game.id.mark()).map(|&id| game.id = id.clone()).is_some()
            });
            new.value.adopt_games(played);
            if let Some(id) = self.store.file_unless_known(&new).await? {
                let catch_up = |here: &mut KeptTournament| {
                    here.catch_up(new.value, &pupils);
                    Ok::<_, Error>(())
                };
                self.store.edit_record(&id, catch_up).await?;
            }
        }
        Ok(())
    }

    fn filed_in<T>(&self, class: &HouseholdId, saved: Saved<T>) -> Filed<T> {
        Filed {
            id: saved.mark + &self.host.new_id()[MARK_LENGTH..],
            household: class.clone(),
            created_at: saved.created_at.clamp(0, self.host.date()),
            value: saved.value,
        }
    }
}
