//! Makes the shipped puzzles from games between the ladder's opponents.
//!
//! `cargo run --release -p anneau-coach --example make_puzzles > crates/coach/data/puzzles.csv`
//!
//! Seeds and node budgets are fixed, so one version of the engine always makes the same file. An
//! argument sets how many games are played at most.

mod grade;
mod mate;
mod slips;
mod win;

use std::collections::{BTreeMap, HashSet};

use anneau_coach::puzzle::{Puzzle, Theme};
use anneau_engine::ladder::Manner;
use anneau_engine::{Limits, Score, ScoredLine, Searcher};
use anneau_rules::{History, Move, Position};

const QUOTAS: [(Theme, usize); 9] = [
    (Theme::MateIn1, 300),
    (Theme::MateIn2, 220),
    (Theme::Mate, 60),
    (Theme::HangingPiece, 200),
    (Theme::Fork, 180),
    (Theme::Pin, 80),
    (Theme::Skewer, 70),
    (Theme::DiscoveredAttack, 70),
    (Theme::Material, 120),
];
const MOST_GAMES: u64 = 700;
const LONGEST_GAME: usize = 140;
const TAKE_BACKS: u64 = 40;
const GLANCE_NODES: u64 = 800;
/// A lead, in centipawns.
const DECIDED: i32 = 300;
const OPENING_PLIES: usize = 14;
/// Between two puzzles of one theme in one game.
const MOVES_APART: u32 = 8;

fn main() {
    let mut wanted = BTreeMap::from(QUOTAS);
    let (mut puzzles, mut ids) = (Vec::new(), HashSet::new());
    let mut searcher = Searcher::new(8);
    let games = std::env::args().nth(1).and_then(|games| games.parse().ok()).unwrap_or(MOST_GAMES);
    for seed in 0..games {
        for puzzle in puzzles_of_game(seed, &mut searcher, &wanted) {
            if ids.insert(puzzle.id().to_owned()) {
                wanted.entry(puzzle.theme).and_modify(|left| *left = left.saturating_sub(1));
                puzzles.push(puzzle);
            }
        }
        wanted.retain(|_, left| *left > 0);
        if seed % 100 == 99 || wanted.is_empty() {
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

/// Plays a game between two equals from 600 to 1300, and gives its puzzles of the wanted themes.
///
/// In a game already won, many moves win, so the players take their first bad slips back. Tricks
/// are rare: the slips that a player who is not behind might have made are tried as well.
fn puzzles_of_game(
    seed: u64,
    searcher: &mut Searcher,
    wanted: &BTreeMap<Theme, usize>,
) -> Vec<Puzzle> {
    let player = Manner::at_rating(600 + (seed % 8) as u16 * 100);
    let (mut game, mut found, mut taken_back) = (History::default(), Vec::new(), 0);
    let is_new = |found: &[Puzzle], now: &Position, theme: Theme| {
        let looks_alike = |other: &Puzzle| {
            let is_recent = now.fullmove_number() < other.start().fullmove_number() + MOVES_APART;
            other.theme == theme && (is_recent || theme.is_mate() || theme == Theme::HangingPiece)
        };
        wanted.contains_key(&theme) && !found.iter().any(looks_alike)
    };
    while game.moves().len() < LONGEST_GAME
        && !game.status().is_over()
        && let Some(played) = player.choose(&game, seed << 8 | taken_back)
    {
        let start = *game.position();
        game.push(played);
        let now = *game.position();
        let Some(line) = glance(searcher, &now) else { break };
        found.extend(puzzle_after(searcher, &start, played, &line, |it| is_new(&found, &now, it)));
        let lead = line.score.centipawns();
        if lead >= DECIDED && taken_back < TAKE_BACKS {
            game.undo();
            taken_back += 1;
        } else if lead >= DECIDED && !wanted.keys().any(|theme| theme.is_mate()) {
            break;
        } else if (-100..DECIDED).contains(&lead) && game.moves().len() >= OPENING_PLIES {
            for slip in slips::slips(&now, |it| is_new(&found, &now, it)) {
                let Some(line) = glance(searcher, &now.play(slip)) else { continue };
                found.extend(puzzle_after(searcher, &now, slip, &line, |it| {
                    is_new(&found, &now, it)
                }));
            }
        }
    }
    found
}

fn glance(searcher: &mut Searcher, position: &Position) -> Option<ScoredLine> {
    searcher.search_position(position, &Limits::nodes(GLANCE_NODES)).lines.into_iter().next()
}

fn puzzle_after(
    searcher: &mut Searcher,
    start: &Position,
    slip: Move,
    glance: &ScoredLine,
    is_wanted: impl Fn(Theme) -> bool,
) -> Option<Puzzle> {
    // A move that is nearly forced asks nothing of the player.
    let position = Some(start.play(slip)).filter(|position| position.count_legal_moves() >= 4)?;
    let (solution, theme) = match glance.score {
        Score::Mate(moves @ 1..=3) if is_wanted(Theme::of_mate(moves as usize)) => {
            // The proof is slow, and a search finds most second solutions at once.
            let limits = Limits { lines: 2, ..Limits::nodes(5 * GLANCE_NODES) };
            let second = searcher.search_position(&position, &limits).lines.into_iter().nth(1);
            second.filter(|second| second.score < glance.score)?;
            (mate::only_solution(&position, moves as usize)?, Theme::Mate)
        }
        Score::Centipawns(win::WINNING..) => {
            win::only_solution(searcher, start, slip, &glance.moves, is_wanted)?
        }
        _ => return None,
    };
    let moves: Vec<_> = [slip].iter().chain(&solution).map(Move::to_string).collect();
    let mut puzzle = Puzzle::parse(&start.fen(), &moves.join(" "), 0, theme).ok()?;
    puzzle.rating = grade::rating(&puzzle);
    Some(puzzle)
}
