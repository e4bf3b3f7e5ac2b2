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
use std::ops::RangeInclusive;

use anneau_coach::puzzle::{Puzzle, Theme};
use anneau_engine::ladder::Manner;
use anneau_engine::{Limits, Line, Score, Searcher};
use anneau_rules::{History, Move, Position};

const QUOTAS: [(Theme, usize); 9] = [
    (Theme::MateIn1, 280),
    (Theme::MateIn2, 180),
    (Theme::Mate, 60),
    (Theme::HangingPiece, 170),
    (Theme::Fork, 180),
    (Theme::Pin, 80),
    (Theme::Skewer, 70),
    (Theme::DiscoveredAttack, 70),
    (Theme::Material, 80),
];
const MOST_GAMES: u64 = 5_000;
const LONGEST_GAME: usize = 140;
const TAKE_BACKS: u64 = 40;
const GLANCE_NODES: u64 = 800;
/// In centipawns: a lead that a careless move only evens out.
const AHEAD: RangeInclusive<i32> = 20..=400;
const OPENING_PLIES: usize = 14;
const MOST_SLIPS: usize = 6;

fn main() {
    let mut wanted = BTreeMap::from(QUOTAS);
    let (mut puzzles, mut ids) = (Vec::new(), HashSet::new());
    let mut searcher = Searcher::new(8);
    let games = std::env::args().nth(1).and_then(|games| games.parse().ok()).unwrap_or(MOST_GAMES);
    for seed in 0..games {
        for puzzle in puzzles_of_game(seed, &mut searcher, &wanted) {
            if ids.insert(puzzle.id().to_owned()) {
                wanted.entry(puzzle.theme).and_modify(|left| *left -= 1);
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

/// Plays a game between two equals from 600 to 1300, and gives at most one puzzle of each wanted
/// theme, so that no two look alike.
///
/// In a game already won, many moves win, so the players take their first bad slips back. Tricks
/// are rare: the slips that a player who is a little ahead might have made are tried as well.
fn puzzles_of_game(seed: u64, searcher: &mut Searcher, wanted: &BTreeMap<Theme, usize>) -> Vec<Puzzle> {
    let player = Manner::at_rating(600 + (seed % 8) as u16 * 100);
    let (mut game, mut found, mut taken_back) = (History::default(), Vec::<Puzzle>::new(), 0);
    let is_new = |found: &[Puzzle], theme| {
        wanted.contains_key(&theme) && found.iter().all(|puzzle| puzzle.theme != theme)
    };
    while game.moves().len() < LONGEST_GAME
        && !game.status().is_over()
        && let Some(played) = player.choose(&game, seed << 8 | taken_back)
    {
        let start = *game.position();
        game.push(played);
        let Some(line) = glance(searcher, game.position()) else { break };
        found.extend(puzzle_after(searcher, &start, played, &line, |theme| is_new(&found, theme)));
        let lead = line.score.centipawns();
        if lead >= win::WINNING && taken_back < TAKE_BACKS {
            game.undo();
            taken_back += 1;
        } else if lead >= win::WINNING && !wanted.keys().any(|theme| theme.is_mate()) {
            break;
        } else if AHEAD.contains(&lead) && game.moves().len() >= OPENING_PLIES {
            let ahead = game.position();
            for slip in slips::slips(ahead, |theme| is_new(&found, theme)).into_iter().take(MOST_SLIPS) {
                let Some(line) = glance(searcher, &ahead.play(slip)) else { continue };
                found.extend(puzzle_after(searcher, ahead, slip, &line, |theme| is_new(&found, theme)));
            }
        }
    }
    found
}

fn glance(searcher: &mut Searcher, position: &Position) -> Option<Line> {
    searcher.search_position(position, &Limits::nodes(GLANCE_NODES)).lines.into_iter().next()
}

fn puzzle_after(
    searcher: &mut Searcher,
    start: &Position,
    slip: Move,
    glance: &Line,
    is_wanted: impl Fn(Theme) -> bool,
) -> Option<Puzzle> {
    // A move that is nearly forced asks nothing of the player.
    let position = Some(start.play(slip)).filter(|position| position.count_legal_moves() >= 4)?;
    let (solution, theme) = match glance.score {
        Score::Mate(moves @ 1..=3) if is_wanted(Theme::of_mate(moves as usize)) => {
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
