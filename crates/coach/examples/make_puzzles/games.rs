//! Puzzles from games that the model of human moves plays against itself.
//!
//! In a game already won many moves win, so the players take back their slips. Each position gives
//! many candidates: every move that could have been played there is tried as a lead-in.

use std::collections::HashSet;

use anneau_coach::motif::in_danger;
use anneau_coach::puzzle::{Theme, mates_within};
use anneau_engine::ladder::appeal;
use anneau_engine::{Limits, Score, Searcher, see};
use anneau_rules::{History, Move, Position};
use fastrand::Rng;

use crate::draft::{Draft, Objective, lead, positions};
use crate::endings::bare_board;
use crate::forcing::{quiet_line, winning_line};
use crate::prove::{LONGEST_MATE, Trial, WINNING};
use crate::stock::Stock;
use crate::tags::themes;

const LONGEST_GAME: usize = 100;
const PLIES_APART: usize = 16;
/// The share of likely moves that the engine glances at, for the tricks that no screen sees.
const GLANCES: f32 = 0.1;
const GLANCE_NODES: u64 = 900;
/// Only this many of the likeliest moves are tried as lead-ins.
const LEAD_INS: usize = 16;

struct Miner<'a> {
    searcher: &'a mut Searcher,
    stock: &'a mut Stock,
    /// The first moves already tried in this game: a chance often stands for many plies.
    tried: HashSet<(Move, Option<Theme>)>,
    /// The themes of the last few moves' puzzles, which another would look too much like.
    found: Vec<Theme>,
}

/// Plays one game.
pub(crate) fn mine(dice: &mut Rng, searcher: &mut Searcher, stock: &mut Stock) {
    let mut miner = Miner { searcher, stock, tried: HashSet::new(), found: Vec::new() };
    let (rating, mut game) = (dice.u16(900..2300), History::default());
    // Beginners need bare boards, which few games last long enough to reach.
    let bare = dice.bool().then(|| bare_board(dice)).flatten();
    let plies = bare.map_or(LONGEST_GAME, |_| LONGEST_GAME / 4);
    game = bare.map_or(game, History::new);
    while game.moves().len() < plies && !game.status().is_over() {
        let (start, mover) = (*game.position(), game.position().turn());
        if game.moves().len().is_multiple_of(PLIES_APART) {
            miner.found.clear();
        }
        let mut choices = appeal(&game, rating);
        // Adding Gumbel noise and sorting draws the moves in turn, each by its odds.
        choices.iter_mut().for_each(|(_, odds)| *odds -= (-dice.f32().max(1e-9).ln()).ln());
        choices.sort_by(|a, b| b.1.total_cmp(&a.1));
        let (behind, mut safe) = (lead(&start, !mover), Vec::new());
        if behind.abs() > 4 && !start.is_check() && in_danger(start.board(), !mover).is_empty() {
            return;
        }
        let lead_ins = if bare.is_none() && game.moves().len() < 8 { 3 } else { LEAD_INS };
        for (rank, &(lead_in, _)) in choices.iter().take(lead_ins).enumerate() {
            let position = start.play(lead_in);
            let wanted = behind.max(-1) + 2;
            let bold = if rank < 3 { 3 } else { 2 };
            let line = winning_line(&position, wanted, 0);
            let is_plain = line.is_some();
            match line.or_else(|| winning_line(&position, wanted, bold)) {
                Some(_) if is_plain && rank > 2 && !start.is_capture(lead_in) => {}
                Some(line) if behind <= 2 || game.moves().len() % 4 == 0 => {
                    miner.follow(start, lead_in, &line, None);
                }
                Some(_) => {}
                None => safe.push(lead_in),
            }
        }
        for (rank, &lead_in) in safe.iter().enumerate().filter(|_| behind.abs() <= 1) {
            let position = start.play(lead_in);
            if let Some(line) = quiet_line(&position, behind + 2) {
                miner.follow(start, lead_in, &line, None);
            } else if rank < 2 && game.moves().len() >= 8 && dice.f32() < GLANCES {
                miner.glance(start, lead_in);
            }
            miner.defend(dice, start, lead_in);
        }
        let played = safe.first().copied().unwrap_or(choices[0].0);
        game.push(played);
    }
}

impl Miner<'_> {
    fn needs(&self, theme: Theme) -> bool {
        !self.found.contains(&theme) && self.stock.needs(theme)
    }

    fn keep(&mut self, draft: Option<Draft>) {
        let Some(draft) = draft else { return };
        let theme = themes(&draft).main();
        if !self.found.contains(&theme) && self.stock.add(&draft) {
            self.found.push(theme);
        }
    }

    fn glance(&mut self, start: Position, lead_in: Move) {
        let analysis =
            self.searcher.search_position(&start.play(lead_in), &Limits::nodes(GLANCE_NODES));
        if let Some(line) = analysis.lines.first().filter(|it| it.score.centipawns() >= WINNING) {
            self.follow(start, lead_in, &line.moves, Some(line.score));
        }
    }

    /// Looks into a line that seems to win.
    fn follow(&mut self, start: Position, lead_in: Move, line: &[Move], score: Option<Score>) {
        let position = start.play(lead_in);
        // A move that is nearly forced asks nothing of the player.
        if position.count_legal_moves() < 4 {
            return;
        }
        let (stock, found) = (&*self.stock, &self.found);
        let is_wanted = |it: &Draft| !found.contains(&themes(it).main()) && stock.wants(it);
        let mut trial = Trial { searcher: self.searcher, start, lead_in };
        let mates = positions(&position, line)[line.len()].is_checkmate() && line.len() % 2 == 1;
        let guess =
            if mates { Some(trial.draft(line, Objective::Mate)) } else { trial.up_to_gain(line) };
        if guess.is_none() && score.is_none() {
            return;
        }
        let theme = guess.as_ref().map(|guess| themes(guess).main());
        if theme.is_some_and(|theme| found.contains(&theme))
            || !self.tried.insert((line[0], theme))
            || guess.is_some_and(|guess| !is_wanted(&guess))
        {
            return;
        }
        let draft = match score {
            Some(Score::Mate(moves)) if moves as usize > LONGEST_MATE => None,
            Some(Score::Mate(moves)) => trial.mate(moves as usize),
            _ if mates && line.len() < 2 * LONGEST_MATE => trial.mate(line.len().div_ceil(2)),
            _ => trial.gain(is_wanted),
        };
        self.keep(draft);
    }

    /// Looks for the one answer to a move that threatens mate, or two pieces at once.
    fn defend(&mut self, dice: &mut Rng, start: Position, lead_in: Move) {
        let position = start.play(lead_in);
        if start.is_capture(lead_in) || position.count_legal_moves() < 3 {
            return;
        }
        let threats = in_danger(position.board(), position.turn());
        let is_promising = match position.play_null() {
            Some(idle) if mates_within(&idle, 1) => self.needs(Theme::DefendMate),
            _ => {
                let serious = threats.iter().filter(|threat| threat.gain >= 2).count();
                self.needs(Theme::DefensiveMove)
                    && (serious >= 2 || serious == 1 && dice.u8(..40) == 0)
            }
        };
        if is_promising && self.tried.insert((lead_in, None)) {
            let draft =
                Trial { searcher: self.searcher, start, lead_in }.only_moves(Objective::Hold, 1);
            let takes_prize = |it: &Draft| see(&position, it.solution[0]) > 0;
            self.keep(draft.filter(|it| !takes_prize(it)));
        }
    }
}
