//! Picks an opponent's move: what a person would think of, checked by a short search.

use anneau_rules::{History, Move, Position, Role};

use super::dice::{Dice, exp};
use super::model::appeal;
use super::model::tactics::{lead, material};
use super::{Manner, Rung};
use crate::limits::Unattended;
use crate::{Limits, Score, Searcher, Signals};

/// How many of the likeliest moves get a second look.
const CANDIDATES: usize = 5;
/// The rungs that only search would otherwise open every game alike.
const VARIED_PLIES: u32 = 8;
const OPENING: Manner = Manner { rating: 2200, temperature: 0.9, nodes: 60_000, care: 40.0 };
/// Enough to mate with a rook.
const FINISHING_NODES: u64 = 15_000;
/// Plies with no capture or pawn move, after which a winning side is shuffling.
const SHUFFLING: u32 = 12;

impl Manner {
    /// Its move, the same for the same game and seed. `None` when there is no legal move.
    pub fn choose(self, game: &History, seed: u64) -> Option<Move> {
        self.choose_with(game, seed, &Limits::default(), &Unattended)
    }

    /// Like [`choose`](Manner::choose), but it searches less if it is stopped, or meets the time,
    /// depth or nodes of `bounds`.
    pub fn choose_with(
        self,
        game: &History,
        seed: u64,
        bounds: &Limits,
        signals: &dyn Signals,
    ) -> Option<Move> {
        let position = game.position();
        let search = |limits: Limits| {
            // A fresh table, so that the move owes nothing to earlier searches.
            let megabytes = limits.nodes.map_or(1, |nodes| (nodes / 100_000).max(1));
            let nodes = limits.nodes.into_iter().chain(bounds.nodes).min();
            let limits = Limits { nodes, time: bounds.time, depth: bounds.depth, ..limits };
            Searcher::new(megabytes as usize).search_with(game, &limits, signals, &mut |_| ())
        };
        let is_opening = position.fullmove_number() <= VARIED_PLIES / 2
            && position.board().occupied().count() >= 28;
        let manner = if self.care.is_infinite() && is_opening { OPENING } else { self };
        let finishes = self.rating > Rung::FIRST.manner().rating;
        let manner = if finishes && is_won_ending(position) { manner.sobered() } else { manner };
        if manner.care.is_infinite() || finishes && must_finish(position) {
            return search(Limits::nodes(self.nodes.max(FINISHING_NODES))).best_move();
        }

        let mut odds = appeal(game, manner.rating);
        if finishes && lead(position) >= 3 {
            keep_playing_for_the_win(game, &mut odds);
        }
        odds.iter_mut().for_each(|(_, odds)| *odds /= manner.temperature);
        if manner.nodes > 0 && odds.len() > 1 {
            let root_moves = odds.iter().take(CANDIDATES).map(|&(mv, _)| mv).collect();
            let limits = Limits { lines: CANDIDATES, root_moves, ..Limits::nodes(manner.nodes) };
            let lines = search(limits).lines;
            let best = lines.first().map_or(0.0, |line| prospects(line.score));
            // A move that was not looked at is taken for somewhat worse than all that were.
            let unseen = lines.last().map_or(0.0, |line| prospects(line.score)) - 0.1;
            for (mv, odds) in &mut odds {
                let line = lines.iter().find(|line| line.moves[0] == *mv);
                *odds -= manner.care * (best - line.map_or(unseen, |line| prospects(line.score)));
            }
        }
        let ply = game.moves().len() as u64;
        Dice::new(seed ^ position.hash().wrapping_add(ply)).draw(&odds)
    }

    /// Careful enough not to hand a won ending back.
    fn sobered(self) -> Manner {
        Manner { nodes: self.nodes.max(600), care: self.care.max(12.0), ..self }
    }
}

/// Nearly a rook ahead, against one piece at most.
fn is_won_ending(position: &Position) -> bool {
    let (board, them) = (position.board(), !position.turn());
    lead(position) >= 4 && (board.side(them) & !board.role(Role::Pawn)).count() <= 2
}

/// The game is won, and either only the mate is left or nothing has happened for a while.
fn must_finish(position: &Position) -> bool {
    let them = !position.turn();
    let their_pawns = position.board().pieces(them, Role::Pawn).count() as i32;
    let their_pieces = material(position, them) - their_pawns;
    lead(position) >= 5 && their_pieces == 0 && their_pawns <= 2
        || lead(position) >= 3 && position.halfmove_clock() >= SHUFFLING
        || lead(position) >= 1 && material(position, them) == 0
}

/// Drops the moves that stalemate or repeat a position, unless nothing else is left.
fn keep_playing_for_the_win(game: &History, odds: &mut Vec<(Move, f32)>) {
    let plays_on = |&(mv, _): &(Move, f32)| {
        let after = game.position().play(mv);
        !after.is_stalemate() && !game.positions().iter().any(|earlier| earlier.repeats(&after))
    };
    if odds.iter().any(plays_on) {
        odds.retain(plays_on);
    }
}

/// The expected score, with a slight slope kept where the game is decided.
fn prospects(score: Score) -> f32 {
    let centipawns = f64::from(score.centipawns().clamp(-2_000, 2_000));
    (1.0 / (1.0 + exp(-centipawns / 272.0)) + centipawns / 10_000.0) as f32
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    fn play(fen: &str, manners: [Manner; 2], seed: u64, plies: usize) -> History {
        let mut game = History::new(fen.parse().unwrap());
        while game.moves().len() < plies
            && game.claims().is_empty()
            && let Some(mv) = manners[game.position().turn().index()].choose(&game, seed)
        {
            assert!(game.position().is_legal(mv));
            game.push(mv);
        }
        game
    }

    fn rung(id: &str) -> Manner {
        Rung::from_id(id).unwrap().manner()
    }

    #[test]
    fn a_seed_repeats_a_game_and_other_seeds_vary_the_opening() {
        let start = Position::start().fen();
        for id in ["hobbit", "orc", "gandalf"] {
            let opening = |seed| format!("{:?}", play(&start, [rung(id); 2], seed, 4).moves());
            assert_eq!(opening(1), opening(1));
            assert!((0..6).map(opening).collect::<BTreeSet<_>>().len() >= 3, "{id}");
        }
    }

    #[test]
    fn rungs_above_the_first_mate_a_bare_king() {
        for fen in ["8/8/8/4k3/8/8/8/3QK3 w - - 0 1", "8/8/8/4k3/8/8/8/R3K3 w - - 0 1"] {
            let game = play(fen, [rung("goblin"), rung("aragorn")], 1, 100);
            assert!(game.position().is_checkmate(), "{fen}");
        }
    }

    #[test]
    fn a_higher_rung_beats_the_first() {
        let start = Position::start().fen();
        let wins = |seed: &u64| {
            let end = *play(&start, [rung("hobbit"), rung("orc")], *seed, 300).position();
            end.is_checkmate() && end.turn() == anneau_rules::Side::Silver
        };
        assert!((0..6).filter(wins).count() >= 5);
    }

    #[test]
    fn the_model_expects_a_loose_queen_to_be_taken() {
        let mut game = History::default();
        for text in ["e2e4", "d7d5", "d1g4"] {
            game.push(
                game.position().find_move(anneau_rules::UciMove::parse(text).unwrap()).unwrap(),
            );
        }
        assert_eq!(appeal(&game, 800)[0].0.to_string(), "c8g4");
    }

    #[test]
    fn there_is_no_move_once_mated() {
        let mated = History::new("R5k1/5ppp/8/8/8/8/8/6K1 b - - 0 1".parse().unwrap());
        assert!(Rung::all().all(|rung| rung.manner().choose(&mated, 0).is_none()));
    }
}
