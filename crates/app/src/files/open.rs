//! Opening a PGN or FEN file, and picking a game from it.
//!
//! Sending a file answers the same query as asking about it later, so a page whose file has been
//! forgotten, or that reaches another server, gets its answer in one more request.

use std::sync::Arc;

use anneau_words::Phrase;
use serde::Deserialize;
use sha2::{Digest, Sha256};
use utoipa::IntoParams;

use crate::app::App;
use crate::caller::Caller;
use crate::error::{Error, Result};
use crate::limits::{FILE_BYTES, GAMES_PER_PAGE, GUEST_FILE_BYTES};
use crate::records::{Contents, Reader, Search, Selection, too_large};
use crate::upload::Upload;
use crate::wire::FileView;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct FileQuery {
    /// Words that a game's players, event, site, date or opening must hold.
    search: Option<String>,
    /// Only the broken games.
    broken: Option<bool>,
    /// From 1.
    page: Option<usize>,
    /// This game, from 1, instead of a list.
    game: Option<usize>,
    /// The letters of that game, if it can be read two ways: one of its `readings`.
    letters: Option<String>,
    /// Also the file's text, to mend.
    text: Option<bool>,
}

impl App {
    /// Reads a PGN or FEN file in any encoding, compressed or not. It stays in memory for a while, and is never stored.
    pub async fn open_file(
        &self,
        caller: &Caller,
        upload: Upload,
        query: FileQuery,
    ) -> Result<FileView> {
        let (app, reader) = (self.clone(), self.reader(caller)?);
        let most = if caller.is_host() { FILE_BYTES } else { GUEST_FILE_BYTES };
        let mut room =
            self.files.reserve(upload.room_needed(most).ok_or_else(|| too_large(most))?)?;
        let bytes = upload.receive(&*self.host, most).await?.ok_or_else(|| too_large(most))?;
        if anneau_unpack::is_compressed(&bytes) {
            drop(room);
            room = self.files.reserve(most)?;
        }
        let read = move || {
            let _room = room;
            let id = format!("{:.26x}", Sha256::digest(&bytes));
            let contents = match app.files.get(&reader, &id, app.host.elapsed()) {
                Some(contents) => contents,
                None => {
                    let contents = Arc::new(Contents::read(&bytes, most)?);
                    app.files.add(&reader, &id, contents.clone(), app.host.elapsed());
                    contents
                }
            };
            answer(id, &contents, &query)
        };
        self.host.run_aside(read).await?
    }

    /// Asks about a file that this player has opened, unless it has been forgotten.
    pub async fn read_file(
        &self,
        caller: &Caller,
        id: String,
        query: FileQuery,
    ) -> Result<FileView> {
        let contents = self.files.get(&self.reader(caller)?, &id, self.host.elapsed());
        let contents =
            contents.ok_or_else(|| Error::NotFound(Phrase::new("error-file-forgotten")))?;
        self.host.run_aside(move || answer(id, &contents, &query)).await?
    }

    fn reader(&self, caller: &Caller) -> Result<Reader> {
        let player = caller.card_player().or(caller.player.as_ref());
        Ok((self.home_of(caller)?.clone(), player.cloned()))
    }
}

fn answer(id: String, contents: &Contents, query: &FileQuery) -> Result<FileView> {
    let index = match contents {
        Contents::Position(setup) => {
            return Ok(FileView { id, position: Some(setup.to_string()), ..FileView::default() });
        }
        Contents::Games(index) => index,
    };
    let text = index.short_text();
    let mut view = FileView {
        id,
        total: index.total(),
        broken: index.broken().count(),
        first_broken: index.broken().next(),
        mendable: text.is_some(),
        text: text
            .filter(|_| query.text == Some(true))
            .map(|text| text.replace("\r\n", "\n").replace('\r', "\n")),
        ..FileView::default()
    };
    if let Some(number) = query.game {
        view.game = Some(index.game(number, query.letters.as_deref())?);
    } else {
        let selection = Selection {
            search: Search::new(query.search.as_deref()),
            only_broken: query.broken == Some(true),
            page: query.page.unwrap_or(1),
        };
        (view.found, view.entries) = index.select(&selection);
        view.pages = view.found.div_ceil(GAMES_PER_PAGE);
    }
    Ok(view)
}
