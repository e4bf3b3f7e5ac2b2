//! Any game on the analysis board. Its first edit makes it one of the player's kept games.

use anneau_game::{GameId, PlayerId, Status};
use anneau_rules::Side;
use anneau_rules::pgn::Game;
use anneau_store::StoredGame;
use anneau_words::Phrase;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::analysis::StudiedLine;
use super::edit::Edit;
use crate::app::App;
use crate::caller::{Caller, hash};
use crate::error::{Error, Result};
use crate::records::our_game;
use crate::wire::RecordView;

#[derive(Deserialize, ToSchema)]
pub struct RecordRequest {
    #[serde(flatten)]
    line: StudiedLine,
    /// The players' names.
    silver: Option<String>,
    bronze: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
#[schema(as = EditSource)]
enum Source {
    Kept(String),
    /// A finished game, played here.
    Game(GameId),
    /// A game that is not kept yet.
    Pgn(String),
}

#[derive(Deserialize, ToSchema)]
pub struct EditRequest {
    source: Source,
    /// That of the record on show. If the game has changed since, the edit is refused.
    revision: String,
    /// Its index in the record's `nodes`.
    node: usize,
    edit: Edit,
}

#[derive(Serialize, ToSchema)]
pub struct Edited {
    record: RecordView,
    /// Where the edit leads, in the new `nodes`.
    node: usize,
}

impl App {
    /// Some moves as a record. Nothing is stored.
    pub async fn record_of_moves(&self, request: RecordRequest) -> Result<RecordView> {
        let view = move || {
            let history = request.line.history()?;
            let mut game = Game::new(*history.start(), history.moves().iter().copied());
            for (tag, name) in [("White", request.silver), ("Black", request.bronze)] {
                name.into_iter().for_each(|name| game.tags.set(tag, name));
            }
            RecordView::of(game)
        };
        self.host.run_aside(view).await?
    }

    /// A game played here, with the player's notes on it if she has made some.
    pub async fn game_record(&self, caller: &Caller, id: &GameId) -> Result<RecordView> {
        let stored = self.game(id).await?;
        let (game, kept_id) = match caller.has_key() {
            true => self.study_of(caller, &self.named_player(caller).await?.id, &stored).await?,
            false => (self.recorded(caller, &stored)?, None),
        };
        let being_played = stored.game.status() == Status::Playing;
        let view = self.host.run_aside(move || RecordView::of(game)).await??;
        Ok(RecordView { kept_id, being_played, ..view })
    }

    pub async fn edit_game(&self, caller: &Caller, request: EditRequest) -> Result<Edited> {
        let player = self.named_player(caller).await?.id;
        let EditRequest { source, revision, node, edit } = request;
        let (mut others, mut revision) = (Vec::new(), Some(revision));
        let (id, game) = match source {
            Source::Kept(id) => {
                let text = self.kept_text(&player, &id).await?;
                (Some(id), self.host.run_aside(move || our_game(&text)).await??)
            }
            Source::Game(id) => {
                let stored = self.game(&id).await?;
                if stored.game.status() == Status::Playing {
                    return Err(Error::Conflict(Phrase::new("error-study-being-played")));
                }
                others = other_players(&stored, &player);
                (Some(study_id(&stored)), self.study_of(caller, &player, &stored).await?.0)
            }
            Source::Pgn(text) => {
                revision = None;
                (None, self.host.run_aside(move || our_game(&text)).await??)
            }
        };
        let change = move || {
            if revision.is_some_and(|seen| seen != RecordView::revision_of(game.clone())) {
                return Err(Error::Conflict(Phrase::new("error-study-changed")));
            }
            let (changed, node) = edit.apply(game.clone(), node)?;
            // Read back, so that what is shown is what will open.
            let mut changed = our_game(&changed.to_string())?;
            let record = RecordView::of(changed.clone())?;
            for (tag, name) in others {
                if changed.tags.get(tag) == Some(&name) {
                    changed.tags.remove(tag);
                }
            }
            Ok((game, record, node, changed.to_string()))
        };
        let (before, record, node, text) = self.host.run_aside(change).await??;
        let id = match id {
            Some(id) => id,
            None => self.id_for_keeping(&player, &before, &text).await?,
        };
        self.store_kept(&player, &id, &text).await?;
        Ok(Edited { record: RecordView { kept_id: Some(id), ..record }, node })
    }

    /// The player's copy of a game and its id, or else the game itself.
    async fn study_of(
        &self,
        caller: &Caller,
        player: &PlayerId,
        stored: &StoredGame,
    ) -> Result<(Game, Option<String>)> {
        let id = study_id(stored);
        let mut game = match self.kept_text(player, &id).await {
            Ok(text) => self.host.run_aside(move || our_game(&text)).await??,
            Err(Error::NotFound(_)) => return Ok((self.recorded(caller, stored)?, None)),
            Err(error) => return Err(error),
        };
        for (tag, name) in other_players(stored, player) {
            if game.tags.get(tag) == Some("?") {
                game.tags.set(tag, name);
            }
        }
        Ok((game, Some(id)))
    }
}

/// A game that is reopened and ends otherwise is another study. Its mark, unlike its id, is the
/// same wherever a file takes it.
fn study_id(stored: &StoredGame) -> String {
    let moves: String = stored.game.moves().iter().map(ToString::to_string).collect();
    format!(
        "{:.26}",
        hash(&format!("{} {} {moves}", stored.id.mark(), stored.game.status() == Status::Playing))
    )
}

/// The tags that name another player. Her copy leaves them out, so that erasing him leaves no name.
fn other_players(stored: &StoredGame, player: &PlayerId) -> Vec<(&'static str, String)> {
    let players = Side::ALL.map(|side| (side.pick("White", "Black"), stored.game.player(side)));
    let others = players.into_iter().filter(|(_, other)| {
        !other.name.is_empty() && other.profile.as_ref().is_some_and(|id| id != player)
    });
    others.map(|(tag, other)| (tag, other.name.clone())).collect()
}
