//! Makes the shipped puzzles from games between the ladder's opponents.
//!
//! `cargo run --release -p anneau-coach --example make_puzzles > crates/coach/data/puzzles.csv`
//!
//! Seeds and node budgets are fixed, so one version of the engine always makes the same file.

mod grade;
mod mate;
mod win;

use std::collections::{BTreeMap, HashSet};

use anneau_coach::puzzle::{Puzzle, Theme};
use anneau_engine::ladder::Manner;
use anneau_engine::{Limits, Score, Searcher};
use anneau_rules::{History, Move, Position};

const QUOTAS: [(Theme, usize); 9] = [
    (Theme::MateIn1, 260),
    (Theme::MateIn2, 220),
    (Theme::Mate, 100),
    (Theme::HangingPiece, 170),
    (Theme::Fork, 190),
    (Theme::Pin, 80),
    (Theme::Skewer, 60),
    (Theme::DiscoveredAttack, 70),
    (Theme::Material, 100),
];
const MOST_GAMES: u64 = 5_000;
const LONGEST_GAME: usize = 140;
const GLANCE_NODES: u64 = 1_500;

fn main() {
    let mut wanted = BTreeMap::from(QUOTAS);
    let (mut puzzles, mut ids) = (Vec::new(), HashSet::new());
    let mut searcher = Searcher::new(8);
    for seed in 0..MOST_GAMES {
        for puzzle in puzzles_of(&play_game(seed), &mut searcher, &wanted) {
            if ids.insert(puzzle.id().to_owned()) {
                wanted.entry(puzzle.theme).and_modify(|left| *left -= 1);
                puzzles.push(puzzle);
            }
        }
        wanted.retain(|_, left| *left > 0);
        if seed % 200 == 0 || wanted.is_empty() {
            eprintln!("{} games, {} puzzles, still wanted: {wanted:?}", seed + 1, puzzles.len());
        }
        if wanted.is_empty() {
            break;
        }
    }
    puzzles.sort_by_key(|puzzle| puzzle.rating);
    println!("FEN,Moves,Rating,Themes");
    for puzzle in puzzles {
        let Puzzle { rating, theme, .. } = puzzle;
        println!("{},{},{rating},{}", puzzle.start(), puzzle.moves_text(), theme.code());
    }
}

/// Between evenly matched players from 600 to 1100, whose slips are a child's.
fn play_game(seed: u64) -> History {
    let player = Manner::at_rating(600 + (seed % 6) as u16 * 100);
    let mut game = History::default();
    while game.moves().len() < LONGEST_GAME && !game.status().is_over() {
        let Some(mv) = player.choose(&game, seed) else { break };
        game.push(mv);
    }
    game
}

/// At most one puzzle of each wanted theme, so that no two look alike.
fn puzzles_of(game: &History, searcher: &mut Searcher, wanted: &BTreeMap<Theme, usize>) -> Vec<Puzzle> {
    let mut found: Vec<Puzzle> = Vec::new();
    for (start, slip) in game.plies().skip(6) {
        let position = start.play(slip);
        let is_wanted = |theme| wanted.contains_key(&theme) && found.iter().all(|p| p.theme != theme);
        // A move that is nearly forced asks nothing of the player.
        if position.count_legal_moves() < 4 {
            continue;
        }
        let glance = searcher.search_position(&position, &Limits::nodes(GLANCE_NODES));
        let solution = match glance.lines.first() {
            Some(line) => match line.score {
                Score::Mate(moves @ 1..=3) if is_wanted(Theme::of_mate(moves as usize)) => {
                    mate::only_solution(&position, moves as usize).map(|moves| (moves, Theme::Mate))
                }
                Score::Centipawns(win::WINNING..) => win::only_solution(searcher, start, slip, &line.moves, is_wanted),
                _ => None,
            },
            None => None,
        };
        found.extend(solution.and_then(|(moves, theme)| puzzle(start, slip, &moves, theme)));
    }
    found
}

fn puzzle(start: &Position, slip: Move, solution: &[Move], theme: Theme) -> Option<Puzzle> {
    let moves: Vec<_> = [slip].iter().chain(solution).map(Move::to_string).collect();
    let mut puzzle = Puzzle::parse(&start.fen(), &moves.join(" "), 0, theme).ok()?;
    puzzle.rating = grade::rating(&puzzle);
    Some(puzzle)
}
