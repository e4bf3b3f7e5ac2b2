//! The engine's best lines, deeper and deeper for as long as somebody looks.

use anneau_coach::expected_score;
use anneau_engine::{Limits, Score, Searcher, Signals};
use anneau_rules::{History, Move, Position, Side};
use futures_util::stream::{self, BoxStream};
use futures_util::{StreamExt, future};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::app::App;
use crate::error::{Error, Result};
use crate::host::{Priority, Task};
use crate::limits;
use crate::wire::MoveView;

const LINES: usize = 3;
const SHOWN_PLIES: usize = 10;
/// Each is a search of its own, so that a computer's move never waits long for a thinker.
const NODES: [u64; 5] = [8_000, 60_000, 300_000, 1_200_000, 4_000_000];

/// A position, with the moves that led to it.
#[derive(Deserialize, ToSchema)]
pub struct StudiedLine {
    /// The usual start when left out.
    fen: Option<String>,
    /// In UCI. They may go on past an automatic draw, as recorded games do.
    moves: Vec<String>,
}

#[derive(Serialize, ToSchema)]
pub struct AnalysisView {
    /// In half-moves.
    depth: u32,
    /// Silver's expected score, from 0 to 1.
    chances: f32,
    /// Best first. None when there is no move to play.
    lines: Vec<EngineLine>,
}

/// Scores are silver's.
#[derive(Serialize, ToSchema)]
struct EngineLine {
    #[schema(required)]
    centipawns: Option<i32>,
    /// In that many moves; negative when bronze mates.
    #[schema(required)]
    mate: Option<i32>,
    chances: f32,
    moves: Vec<MoveView>,
}

impl StudiedLine {
    pub(super) fn history(&self) -> Result<History> {
        limits::check_moves(&self.moves)?;
        let start = self.fen.as_deref().map(Position::from_fen).transpose()?;
        let mut history = History::new(start.unwrap_or_default());
        for text in &self.moves {
            let position = history.position();
            history.push(
                position.parse_uci(text).map_err(|why| Error::refused(position, text, &why))?,
            );
        }
        Ok(history)
    }
}

impl App {
    /// Dropping the stream stops the search.
    pub fn analyse(&self, line: &StudiedLine) -> Result<BoxStream<'static, AnalysisView>> {
        let (host, history) = (self.host.clone(), line.history()?);
        let position = *history.position();
        let rounds = if position.count_legal_moves() == 0 { 1 } else { NODES.len() };
        let searches = stream::iter(NODES)
            .take(rounds)
            .then(move |nodes| host.run(&Analyse(history.clone(), nodes)));
        let views = searches.scan((), move |(), found| {
            future::ready(
                found.ok().map(|(depth, lines)| AnalysisView::new(&position, depth, lines)),
            )
        });
        Ok(views.boxed())
    }
}

impl AnalysisView {
    fn new(position: &Position, depth: u32, found: Vec<(Score, Vec<Move>)>) -> AnalysisView {
        let sign = position.turn().pick(1, -1);
        let for_silver =
            |chances: f32| if position.turn() == Side::Silver { chances } else { 1.0 - chances };
        let line = |(score, moves): (Score, Vec<Move>)| {
            let views = moves.into_iter().take(SHOWN_PLIES).scan(*position, |at, mv| {
                Some(MoveView::new(&std::mem::replace(at, at.play(mv)), mv))
            });
            let (centipawns, mate) = match score {
                Score::Centipawns(value) => (Some(sign * value), None),
                Score::Mate(moves) => (None, Some(sign * moves)),
            };
            EngineLine {
                centipawns,
                mate,
                chances: for_silver(expected_score(score)),
                moves: views.collect(),
            }
        };
        let lines: Vec<_> = found.into_iter().map(line).collect();
        let ended = if position.is_check() { for_silver(0.0) } else { 0.5 };
        AnalysisView { depth, chances: lines.first().map_or(ended, |best| best.chances), lines }
    }
}

/// With a table in proportion to the search: clearing a large one would delay the first lines.
pub(super) fn search(
    history: &History,
    nodes: u64,
    lines: usize,
    signals: &dyn Signals,
) -> anneau_engine::Analysis {
    let mut searcher = Searcher::new((nodes / 250_000).clamp(1, 16) as usize);
    searcher.search_with(history, &Limits { lines, ..Limits::nodes(nodes) }, signals, &mut |_| ())
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Analyse(History, u64);

impl Task for Analyse {
    const KIND: &'static str = "analysis";
    const PRIORITY: Priority = Priority::Review;
    type Output = (u32, Vec<(Score, Vec<Move>)>);

    fn run(self, signals: &dyn Signals) -> Self::Output {
        let found = search(&self.0, self.1, LINES, signals);
        (found.depth, found.lines.into_iter().map(|line| (line.score, line.moves)).collect())
    }
}
