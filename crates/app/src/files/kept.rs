//! Imported games that a player keeps, comments and all.

use anneau_rules::Notation;
use anneau_rules::pgn::{self, Reader};
use anneau_store::KeptRow;
use anneau_words::{Phrase, explain};
use serde::Serialize;
use utoipa::ToSchema;

use crate::app::App;
use crate::caller::{Caller, hash};
use crate::error::{Error, Result};
use crate::limits::{self, KEPT_BYTES, KEPT_GAME_BYTES, KEPT_GAMES};
use crate::upload::Upload;
use crate::wire::{RecordSummary, RecordView};

#[derive(Serialize, ToSchema)]
pub struct KeptGame {
    id: String,
    summary: RecordSummary,
}

impl App {
    /// Keeps one game, given as PGN. The same game again changes nothing.
    pub async fn keep_game(&self, caller: &Caller, upload: Upload) -> Result<KeptGame> {
        let player = self.named_player(caller).await?.id;
        let bytes =
            upload.receive(&*self.host, KEPT_GAME_BYTES).await?.ok_or_else(limits::too_large)?;
        let RecordView { summary, pgn, .. } =
            self.host.run_aside(move || only_game(&bytes)).await??;
        if serde_json::Value::from(&*pgn).to_string().len() > KEPT_GAME_BYTES {
            return Err(limits::too_much_to_keep());
        }
        let id = format!("{:.26}", hash(&pgn));
        let mut others = self.store.kept_games(&player).await?;
        others.retain(|row| row.id != id);
        let bytes: usize = others.iter().map(|row| row.pgn.len()).sum();
        if others.len() >= KEPT_GAMES || bytes + pgn.len() > KEPT_BYTES {
            return Err(Error::Invalid(Phrase::new("error-kept-full")));
        }
        self.store
            .keep_games(&player, &[KeptRow { id: id.clone(), pgn, kept_at: self.host.date() }])
            .await?;
        Ok(KeptGame { id, summary })
    }

    /// The latest first.
    pub async fn list_kept_games(&self, caller: &Caller) -> Result<Vec<KeptGame>> {
        let player = self.named_player(caller).await?.id;
        let rows = self.store.kept_games(&player).await?;
        let in_brief = |row: KeptRow| {
            Some(KeptGame {
                summary: RecordSummary::of(stored_game(&row.pgn)?.as_ref()),
                id: row.id,
            })
        };
        self.host.run_aside(move || rows.into_iter().filter_map(in_brief).collect()).await
    }

    pub async fn read_kept_game(&self, caller: &Caller, id: &str) -> Result<RecordView> {
        let player = self.named_player(caller).await?.id;
        let text = self.store.kept_game(&player, checked(id)?).await?;
        let view = move || {
            RecordView::of(text.as_deref().and_then(stored_game).ok_or_else(no_such_game)?.as_ref())
        };
        self.host.run_aside(view).await?
    }

    pub async fn delete_kept_game(&self, caller: &Caller, id: &str) -> Result<()> {
        let player = self.named_player(caller).await?.id;
        Ok(self.store.delete_kept_game(&player, checked(id)?).await?)
    }
}

fn only_game(bytes: &[u8]) -> Result<RecordView> {
    let mut games = Reader::new(bytes);
    match (games.next(), games.next()) {
        (Some(Ok(game)), None) => RecordView::of(Ok(&game)),
        (Some(Err(error)), _) => Err(Error::explained(explain::pgn_error(&error))),
        _ => Err(Error::Invalid(Phrase::new("error-kept-one-game"))),
    }
}

/// We wrote it, so its letters are English beyond doubt.
fn stored_game(text: &str) -> Option<Result<pgn::Game, pgn::Error>> {
    Reader::with_letters(text.as_bytes(), Some(Notation::English)).next()
}

fn checked(id: &str) -> Result<&str> {
    if limits::is_id(id) { Ok(id) } else { Err(no_such_game()) }
}

fn no_such_game() -> Error {
    Error::NotFound(Phrase::new("error-no-such-game"))
}
