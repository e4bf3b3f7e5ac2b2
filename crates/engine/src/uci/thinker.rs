//! The side of a session that holds the engine, and obeys commands one after another.

use std::fmt::Write;
use std::time::Duration;

use anneau_rules::History;

use super::Output;
use super::command::Go;
use super::options::{Options, Setting};
use super::ticket::Ticket;
use crate::ladder::Manner;
use crate::{Analysis, Limits, Score, ScoredLine, Searcher, Signals, Time};

/// Plies searched beyond a mate's own length before `go mate` gives up.
const MATE_SEARCH_MARGIN: u32 = 20;

pub(super) struct Thinker<'a, 'w> {
    pub(super) output: &'a Output<'w>,
    options: Options,
    searcher: Searcher,
    /// None after a position that was refused: a move for the previous one would mislead.
    pub(super) game: Option<History>,
}

impl<'a, 'w> Thinker<'a, 'w> {
    pub(super) fn new(output: &'a Output<'w>) -> Thinker<'a, 'w> {
        let options = Options::new();
        let searcher = Searcher::new(options.get(Setting::Hash) as usize);
        Thinker { output, options, searcher, game: Some(History::default()) }
    }

    pub(super) fn new_game(&mut self) {
        self.searcher.clear();
    }

    pub(super) fn set_option(&mut self, name: &str, value: &str) {
        let changed = self.options.set(name, value);
        match changed.map(|setting| (setting, self.options.get(setting) as usize)) {
            Ok((Setting::Hash, megabytes)) => self.searcher.set_hash(megabytes),
            Ok((Setting::Threads, threads)) => self.searcher.set_threads(threads),
            Ok((Setting::ClearHash, _)) => self.searcher.clear(),
            Ok(_) => {}
            Err(fault) => self.output.complain(&fault),
        }
    }

    pub(super) fn go(&mut self, ticket: &Ticket) {
        ticket.go.faults.iter().for_each(|fault| self.output.complain(fault));
        let analysis = self.think(ticket);
        ticket.wait_to_answer();
        self.output.send(&match analysis.lines.first().map(|line| &line.moves[..]) {
            Some([best, reply, ..]) => format!("bestmove {best} ponder {reply}"),
            Some([best]) => format!("bestmove {best}"),
            _ => "bestmove 0000".into(),
        });
    }

    fn think(&mut self, ticket: &Ticket) -> Analysis {
        let Some(game) = &self.game else {
            self.output.complain("go: the last position was refused");
            return Analysis::default();
        };
        if game.position().legal_moves().is_empty() {
            let score = if game.position().is_check() { "mate 0" } else { "cp 0" };
            self.output.send(&format!("info depth 0 score {score}"));
            return Analysis::default();
        }
        let limits = self.limits(game, &ticket.go);
        if self.options.get(Setting::LimitStrength) != 0 && limits.root_moves.is_empty() {
            return self.play_like_a_person(game, &limits, ticket);
        }
        let mut reported = Analysis::default();
        let mut report = |analysis: &Analysis| {
            if *analysis != reported {
                self.output.send(&info(analysis, ticket.elapsed()));
                reported.clone_from(analysis);
            }
            let sought = ticket.go.mate.map(|moves| Score::Mate(moves.clamp(1, 200) as i32));
            if self.output.is_closed() || sought.is_some() && analysis.score() >= sought {
                ticket.stop();
            }
        };
        let analysis = self.searcher.search_with(game, &limits, ticket, &mut report);
        report(&analysis);
        analysis
    }

    fn play_like_a_person(&self, game: &History, limits: &Limits, ticket: &Ticket) -> Analysis {
        let seed = match self.options.get(Setting::Seed) {
            // The clock's nanoseconds are the only chance that a session is handed.
            0 => ticket.elapsed().subsec_nanos(),
            seed => seed,
        };
        let manner = Manner::at_rating(self.options.get(Setting::Elo) as u16);
        let chosen = manner.choose_with(game, seed.into(), limits, ticket);
        let line = |mv| ScoredLine { moves: vec![mv], score: Score::Centipawns(0) };
        Analysis { lines: chosen.map(line).into_iter().collect(), ..Analysis::default() }
    }

    fn limits(&self, game: &History, go: &Go) -> Limits {
        let position = game.position();
        let turn = position.turn().index();
        let clock = go.clocks[turn].or(go.clocks[1 - turn]).map(|remaining| Time::Clock {
            remaining,
            increment: go.increments[turn],
            moves_to_go: go.moves_to_go,
            overhead: Duration::from_millis(self.options.get(Setting::MoveOverhead).into()),
        });
        let for_mate =
            go.mate.map(|moves| moves.saturating_mul(2).saturating_add(MATE_SEARCH_MARGIN));
        let garbled = (!go.faults.is_empty() && !go.is_limited() && !go.infinite).then_some(1);
        let legal = |&attempt| {
            let mv = position.find_move(attempt);
            if mv.is_none() {
                self.output.complain(&format!("go: {attempt} is not legal in {position}"));
            }
            mv
        };
        Limits {
            depth: go.depth.or(for_mate).or(garbled),
            nodes: go.nodes,
            time: go.move_time.map(Time::Fixed).or(clock).filter(|_| !go.infinite),
            lines: self.options.get(Setting::MultiPv) as usize,
            root_moves: go.search_moves.iter().filter_map(legal).collect(),
        }
    }
}

/// One `info` line for each line of play.
fn info(analysis: &Analysis, elapsed: Duration) -> String {
    let Analysis { depth, selective_depth, nodes, .. } = analysis;
    let speed = u128::from(*nodes) * 1_000_000 / elapsed.as_micros().max(1000);
    let lines = (1..).zip(&analysis.lines).map(|(rank, line)| {
        let score = match line.score {
            Score::Centipawns(centipawns) => format!("cp {centipawns}"),
            Score::Mate(moves) => format!("mate {moves}"),
        };
        let mut text = format!(
            "info depth {depth} seldepth {selective_depth} multipv {rank} score {score} \
             nodes {nodes} nps {speed} time {} pv",
            elapsed.as_millis()
        );
        for mv in &line.moves {
            let _ = write!(text, " {mv}");
        }
        text
    });
    lines.collect::<Vec<_>>().join("\n")
}
