//! The application with no server: a database in memory, and a clock that the test turns.

mod challenges;
mod host;
mod hosts;
mod opponents;
mod practice;
mod table;

use std::sync::Arc;

use anneau_app::wire::{GameView, MoveRequest};
use anneau_app::{App, Caller, Options};
use anneau_game::{GameId, PlayerId};
use anneau_store::Store;
use host::TestHost;
use serde::de::DeserializeOwned;
use serde_json::Value;

struct Home {
    host: Arc<TestHost>,
    store: Store,
    app: App,
    /// The host, naming no player.
    adult: Caller,
}

impl Home {
    async fn new(seed: u64) -> Home {
        Home::with(seed, Options::default()).await
    }

    async fn with(seed: u64, options: Options) -> Home {
        let host = TestHost::new(seed);
        let store = Store::in_memory(host.clone()).await.unwrap();
        let app = App::start(store.clone(), host.clone(), options).await.unwrap();
        Home { adult: app.local_caller("test").await.unwrap(), host, store, app }
    }

    /// The player of that name, and a caller who speaks for her.
    async fn player(&self, name: &str) -> (PlayerId, Caller) {
        let id = self.app.profile_called(&self.adult, name).await.unwrap().id;
        (id.clone(), self.adult.clone().speaking_for(id))
    }

    async fn new_game(&self, caller: &Caller, wish: Value) -> GameId {
        self.app.create_game(caller, request(wish)).await.unwrap().id
    }

    async fn play(&self, caller: &Caller, id: &GameId, moves: &str) -> GameView {
        let mut view = self.app.view_game(caller, id).await.unwrap();
        for text in moves.split_whitespace() {
            let request = MoveRequest { version: view.state.version, text: text.into() };
            view = self.app.play_move(caller, id, request).await.unwrap();
        }
        view
    }
}

/// A request, from the JSON that a page would send.
fn request<T: DeserializeOwned>(json: Value) -> T {
    serde_json::from_value(json).unwrap()
}
