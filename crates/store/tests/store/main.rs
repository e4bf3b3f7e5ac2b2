//! The same tests on SQLite and, under `scripts/with-postgres`, on PostgreSQL.

mod backups;
mod disk;
mod file;
mod first_release;
mod games;
mod players;
mod schema;
mod time;
mod world;

use anneau_game::{Action, Actor, Command, Game, GameId, GameSetup, Holder, Player};
use anneau_store::{
    Database, ListPage, Member, Owner, Profile, Store, StoreError, StoredGame, random_id,
};
use anneau_testkit::Scratch;
use world::TestWorld;

const TABLE: Actor = Actor::Table { side: None };

fn database(scratch: &Scratch) -> Database {
    Database::new(&scratch.place)
}

async fn open(scratch: &Scratch) -> Store {
    Store::open(&database(scratch)).await.unwrap()
}

async fn add_player(store: &Store, household: &str, name: &str) -> Profile {
    let profile = Profile::new(random_id().into(), &household.into(), name);
    let add = |members: &mut Vec<Member>| {
        members.push(Member::new(profile.clone()));
        Ok::<_, StoreError>(())
    };
    store.edit_household(&profile.household, add).await.unwrap();
    profile
}

/// Made by silver's household.
fn between(silver: &Profile, bronze: &Profile) -> GameSetup {
    let player = |profile: &Profile| Player {
        profile: Some(profile.id.clone()),
        holder: Holder::of(&profile.household),
        ..Player::named(&profile.name)
    };
    let owner = Some(silver.household.clone());
    GameSetup { owner, ..GameSetup::between(player(silver), player(bronze)) }
}

fn at_home() -> GameSetup {
    GameSetup { owner: Some("home".into()), ..GameSetup::default() }
}

async fn create(store: &Store, setup: GameSetup) -> StoredGame {
    store.create_game(Game::new(setup).unwrap()).await.unwrap()
}

fn moving(version: u32, text: &str) -> Command {
    Command::Move { version, text: text.into(), lag: 0 }
}

async fn play(store: &Store, stored: &mut StoredGame, moves: &str) {
    for text in moves.split(' ') {
        let command = moving(stored.game.version(), text);
        store.submit(stored, &TABLE, &command, 0).await.unwrap().unwrap();
    }
}

async fn act(store: &Store, stored: &mut StoredGame, action: Action) {
    let command = Command::Act { version: stored.game.version(), action };
    store.submit(stored, &TABLE, &command, 0).await.unwrap().unwrap();
}

async fn stored_moves(store: &Store, id: &GameId) -> String {
    store.load_game(id).await.unwrap().unwrap().game.line().sans().join(" ")
}

async fn listed(store: &Store, owner: &str, finished: Option<bool>) -> Vec<GameId> {
    let owner = Owner::Household(&owner.into());
    let games = store.list_games(ListPage { owner, finished, after: None, limit: 100 }).await;
    games.unwrap().into_iter().map(|game| game.id).collect()
}
