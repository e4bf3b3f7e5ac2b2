//! The games that a player keeps, comments and all: from a file, or from her own study.

use anneau_game::PlayerId;
use anneau_openings::Opening;
use anneau_rules::pgn::{Game, Reader};
use anneau_store::KeptRow;
use anneau_words::{Phrase, explain};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::app::App;
use crate::caller::{Caller, hash};
use crate::error::{Error, Result};
use crate::limits::{self, IMPORTED_KEPT_BYTES, KEPT_BYTES, KEPT_GAME_BYTES, KEPT_GAMES};
use crate::records::{Keywords, Search, our_game};
use crate::upload::Upload;
use crate::wire::{RecordSummary, RecordView};

#[derive(Serialize, ToSchema)]
pub struct KeptGame {
    id: String,
    summary: RecordSummary,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct KeptQuery {
    /// Words that a game's name, players, event, site, date or opening must hold.
    search: Option<String>,
}

impl App {
    /// Keeps one game, given as PGN. The same game again changes nothing.
    pub async fn keep_game(&self, caller: &Caller, upload: Upload) -> Result<KeptGame> {
        let player = self.named_player(caller).await?.id;
        let bytes =
            upload.receive(&*self.host, KEPT_GAME_BYTES).await?.ok_or_else(limits::too_large)?;
        let game = self.host.run_aside(move || only_game(&bytes)).await??;
        let text = game.to_string();
        let id = self.id_for_keeping(&player, &game, &text).await?;
        self.store_kept(&player, &id, &text).await?;
        Ok(KeptGame { id, summary: RecordSummary::of(Ok(&game)) })
    }

    /// The latest first.
    pub async fn list_kept_games(
        &self,
        caller: &Caller,
        query: KeptQuery,
    ) -> Result<Vec<KeptGame>> {
        let player = self.named_player(caller).await?.id;
        let (rows, search) =
            (self.store.kept_games(&player).await?, Search::new(query.search.as_deref()));
        let in_brief = move |row: KeptRow| {
            let game = our_game(&row.pgn).ok()?;
            let fits = search.finds(&Keywords::new(&game.tags, Opening::of_record(&game)));
            fits.then(|| KeptGame { id: row.id, summary: RecordSummary::of(Ok(&game)) })
        };
        self.host.run_aside(move || rows.into_iter().filter_map(in_brief).collect()).await
    }

    pub async fn read_kept_game(&self, caller: &Caller, id: &str) -> Result<RecordView> {
        let text = self.kept_text(&self.named_player(caller).await?.id, id).await?;
        let view = self.host.run_aside(move || RecordView::of(our_game(&text)?)).await??;
        Ok(RecordView { kept_id: Some(id.into()), ..view })
    }

    pub async fn delete_kept_game(&self, caller: &Caller, id: &str) -> Result<()> {
        let player = self.named_player(caller).await?.id;
        Ok(self.store.delete_kept_game(&player, checked(id)?).await?)
    }

    pub(crate) async fn kept_text(&self, player: &PlayerId, id: &str) -> Result<String> {
        self.store
            .kept_game(player, checked(id)?)
            .await?
            .map(|row| row.pgn)
            .ok_or_else(no_such_game)
    }

    /// The same game always has the same id, unless she has since written on the copy that has it
    /// something else than what is `to_keep`.
    pub(crate) async fn id_for_keeping(
        &self,
        player: &PlayerId,
        game: &Game,
        to_keep: &str,
    ) -> Result<String> {
        let mut bare = game.clone();
        anneau_openings::remove_tags(&mut bare);
        let (text, whole, mut copy) = (bare.to_string(), game.to_string(), 0);
        loop {
            let id = format!("{:.26}", hash(&format!("{text}{}", "\n".repeat(copy))));
            match self.store.kept_game(player, &id).await? {
                Some(held) if ![&text, &whole, to_keep].contains(&&*held.pgn) => copy += 1,
                _ => return Ok(id),
            }
        }
    }

    pub(crate) async fn store_kept(&self, player: &PlayerId, id: &str, pgn: &str) -> Result<()> {
        if serde_json::Value::from(pgn).to_string().len() > KEPT_GAME_BYTES {
            return Err(limits::too_much_to_keep());
        }
        let ((count, length), held) =
            (self.store.kept_size(player).await?, self.store.kept_game(player, id).await?);
        // Files may have brought her past the limits. She can still write on the games that she has.
        let is_full = match held {
            Some(_) => length > IMPORTED_KEPT_BYTES + KEPT_BYTES,
            None => count >= KEPT_GAMES || length + pgn.len() > KEPT_BYTES,
        };
        if is_full && held.as_ref().is_none_or(|held| held.pgn.len() < pgn.len()) {
            return Err(Error::Invalid(Phrase::new("error-kept-full")));
        }
        // The store keeps the later of two, and another device's clock may have dated the last one.
        let kept_at = self.host.date().max(held.map_or(0, |held| held.kept_at.saturating_add(1)));
        let row = KeptRow { id: id.into(), pgn: pgn.into(), kept_at };
        Ok(self.store.keep_games(player, &[row]).await?)
    }
}

/// Refused if it could not be shown.
fn only_game(bytes: &[u8]) -> Result<Game> {
    let mut games = Reader::new(bytes);
    match (games.next(), games.next()) {
        (Some(Ok(game)), None) => RecordView::of(game.clone()).map(|_| game),
        (Some(Err(error)), _) => Err(Error::explained(explain::pgn_error(&error))),
        _ => Err(Error::Invalid(Phrase::new("error-kept-one-game"))),
    }
}

fn checked(id: &str) -> Result<&str> {
    if limits::is_id(id) { Ok(id) } else { Err(no_such_game()) }
}

fn no_such_game() -> Error {
    Error::NotFound(Phrase::new("error-no-such-game"))
}
