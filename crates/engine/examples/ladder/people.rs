//! Games between rated people.

use std::fs::File;
use std::path::PathBuf;

use anneau_rules::History;
use anneau_rules::pgn::Reader;

use crate::Fallible;

pub(crate) struct RatedGame {
    pub history: History,
    /// Silver's, then bronze's.
    pub ratings: [Option<u16>; 2],
}

impl RatedGame {
    /// Each ply whose player has a rating, with that rating.
    pub(crate) fn rated_plies(&self) -> impl Iterator<Item = (usize, u16)> {
        let ratings = self.history.plies().map(|(before, _)| self.ratings[before.turn().index()]);
        ratings.enumerate().filter_map(|(ply, rating)| Some((ply, rating?)))
    }

    /// The game as it stood before a ply.
    pub(crate) fn before(&self, ply: usize) -> History {
        let mut history = History::new(*self.history.start());
        self.history.moves()[..ply].iter().for_each(|&mv| history.push(mv));
        history
    }
}

/// Broken games are reported and left out.
pub(crate) fn read(files: &[PathBuf]) -> Fallible<Vec<RatedGame>> {
    let mut games = Vec::new();
    for path in files {
        let file = File::open(path).map_err(|error| format!("{}: {error}", path.display()))?;
        let report = |error: &_| eprintln!("{}: {error}", path.display());
        for game in Reader::new(file).filter_map(|game| game.inspect_err(report).ok()) {
            let mut history = History::new(game.start);
            game.main_line().map_while(|mv| mv).for_each(|mv| history.push(mv));
            let ratings = ["WhiteElo", "BlackElo"].map(|tag| game.tags.get(tag)?.parse().ok());
            games.push(RatedGame { history, ratings });
        }
    }
    if games.iter().all(|game| game.rated_plies().next().is_none()) {
        return Err("no game with moves and a WhiteElo or BlackElo tag was given".into());
    }
    Ok(games)
}
