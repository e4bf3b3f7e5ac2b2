//! The openings to choose from, and how a player has fared in each.

use std::cmp::Reverse;

use anneau_game::PlayerId;
use anneau_openings::{Opening, OpeningName};
use anneau_rules::pgn::Tags;
use anneau_rules::{self as rules, History, Notation};
use anneau_store::{ListPage, Owner};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::app::App;
use crate::caller::Caller;
use crate::error::Result;
use crate::records::{Keywords, Search};
use crate::wire::Side;

const LISTED: usize = 24;
/// Results are of a player's latest finished games.
const COUNTED_GAMES: u32 = 200;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct OpeningQuery {
    /// Words of a name in either language, or a code. With none, the main families.
    search: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct OpeningList {
    found: usize,
    /// The first of them, shortest first.
    openings: Vec<OpeningView>,
}

#[derive(Serialize, ToSchema)]
struct OpeningView {
    name: OpeningName,
    fen: String,
    /// In UCI.
    moves: Vec<String>,
    /// The same moves in English SAN.
    sans: Vec<String>,
}

/// A player's games with one army in one family of openings.
#[derive(Serialize, ToSchema)]
pub struct OpeningResults {
    opening: OpeningView,
    army: Side,
    won: u32,
    drawn: u32,
    lost: u32,
}

impl OpeningView {
    fn new(opening: &Opening, name: OpeningName) -> OpeningView {
        let mut history = History::default();
        opening.moves.iter().for_each(|mv| history.push(*mv));
        OpeningView {
            name,
            fen: history.position().fen(),
            moves: opening.moves.iter().map(ToString::to_string).collect(),
            sans: history.plies().map(|(before, mv)| before.san(mv, Notation::English)).collect(),
        }
    }

    fn of_family(family: &Opening) -> OpeningView {
        OpeningView::new(family, family.family_names())
    }
}

impl App {
    pub async fn list_openings(&self, query: OpeningQuery) -> Result<OpeningList> {
        let list = move || {
            let search = Search::new(query.search.as_deref());
            if search.is_empty() {
                let openings =
                    Opening::families().into_iter().take(LISTED).map(OpeningView::of_family);
                return OpeningList { found: LISTED, openings: openings.collect() };
            }
            let fits = |opening: &&'static Opening| {
                search.finds(&Keywords::new(&Tags::default(), Some(opening)))
            };
            let mut found: Vec<_> = Opening::all().iter().filter(fits).collect();
            found.sort_by_cached_key(|opening| (!fits(&opening.family()), opening.moves.len()));
            let shown =
                found.iter().take(LISTED).map(|opening| OpeningView::new(opening, opening.names()));
            OpeningList { found: found.len(), openings: shown.collect() }
        };
        self.host.run_aside(list).await
    }

    /// The most played first.
    pub async fn results_by_opening(
        &self,
        caller: &Caller,
        id: &PlayerId,
    ) -> Result<Vec<OpeningResults>> {
        let player = self.player(caller, id).await?.id;
        let page = ListPage {
            owner: Owner::Player(&player),
            finished: Some(true),
            after: None,
            limit: COUNTED_GAMES,
        };
        let mut tallies: Vec<((&Opening, rules::Side), [u32; 3])> = Vec::new();
        for listed in self.store.list_games(page).await? {
            let stored = self.game(&listed.id).await?;
            let game = &stored.game;
            let mut armies = rules::Side::ALL
                .into_iter()
                .filter(|side| game.player(*side).profile.as_ref() == Some(&player));
            // A game against herself is no result.
            let (Some(army), None) = (armies.next(), armies.next()) else { continue };
            let Some(opening) = Opening::of(game.history().positions()) else { continue };
            let key = (opening.family(), army);
            let place = tallies.iter().position(|(held, _)| *held == key).unwrap_or_else(|| {
                tallies.push((key, [0; 3]));
                tallies.len() - 1
            });
            let result = match game.winner() {
                Some(winner) if winner == army => 0,
                None if game.status() != anneau_game::Status::DoubleForfeit => 1,
                _ => 2,
            };
            tallies[place].1[result] += 1;
        }
        tallies.sort_by_key(|(_, counts)| Reverse(counts.iter().sum::<u32>()));
        let results =
            tallies.into_iter().map(|((family, army), [won, drawn, lost])| OpeningResults {
                opening: OpeningView::of_family(family),
                army: army.into(),
                won,
                drawn,
                lost,
            });
        Ok(results.collect())
    }
}
