//! The puzzles found so far, and those still wanted: each theme is spread over the bands of grade.

use std::collections::{BTreeMap, HashSet};

use anneau_coach::puzzle::Theme;
use fastrand::Rng;

use crate::draft::{Draft, Objective};
use crate::grade::Grader;
use crate::tags::themes;

/// Where each band of grades starts.
pub(crate) const BANDS: [u16; 6] = [0, 700, 1000, 1300, 1600, 1900];

/// How often one puzzle is grafted in one run.
const GRAFTS: u8 = 6;
const HARDEST: usize = BANDS.len() - 1;
const ENOUGH_HARDEST: usize = 950;

pub(crate) fn band(rating: u16) -> usize {
    BANDS.partition_point(|&start| start <= rating) - 1
}

/// How many puzzles of a main theme each band takes. Beginners need the most.
fn room(theme: Theme) -> [usize; 6] {
    match theme {
        Theme::MateIn1 => [600, 350, 120, 20, 0, 0],
        Theme::HangingPiece => [450, 200, 80, 30, 10, 10],
        Theme::Material => [250, 200, 80, 30, 10, 10],
        Theme::MateIn2 | Theme::Fork => [250, 300, 250, 160, 120, 100],
        Theme::Mate | Theme::Combination => [30, 80, 140, 200, 250, 300],
        Theme::Pin | Theme::Skewer | Theme::DiscoveredAttack | Theme::BackRankMate => {
            [120, 150, 130, 110, 100, 100]
        }
        _ => [70, 70, 70, 70, 80, 90],
    }
}

/// The searches made for one theme alone stop at this many.
fn enough(theme: Theme) -> usize {
    match theme {
        Theme::DefensiveMove | Theme::PawnEndgame | Theme::RookEndgame => 240,
        Theme::Pin | Theme::Skewer | Theme::DiscoveredAttack => 260,
        _ => 150,
    }
}

pub(crate) struct Stock {
    grader: Grader,
    counts: BTreeMap<Theme, [usize; 6]>,
    positions: HashSet<u64>,
    /// For each theme, the puzzles that may still be grafted, and how many more times.
    tricks: BTreeMap<Theme, Vec<(Draft, u8)>>,
    /// Each new puzzle is written to standard output at once.
    pub prints: bool,
}

impl Stock {
    pub(crate) fn new(grader: Grader) -> Stock {
        let (counts, tricks) = (BTreeMap::new(), BTreeMap::new());
        Stock { grader, counts, positions: HashSet::new(), tricks, prints: false }
    }

    fn count(&self, theme: Theme) -> [usize; 6] {
        self.counts.get(&theme).copied().unwrap_or_default()
    }

    pub(crate) fn needs(&self, theme: Theme) -> bool {
        self.count(theme).iter().sum::<usize>() < enough(theme)
    }

    fn needs_hardest(&self) -> bool {
        self.counts.values().map(|counts| counts[HARDEST]).sum::<usize>() < ENOUGH_HARDEST
    }

    fn place(&self, draft: &Draft) -> Option<(Theme, usize)> {
        let (theme, band) = (themes(draft).main(), band(self.grader.rating(draft)));
        let has_room = self.count(theme)[band] < room(theme)[band]
            || self.needs(theme)
            || band == HARDEST && self.needs_hardest();
        has_room.then_some((theme, band))
    }

    pub(crate) fn wants(&self, draft: &Draft) -> bool {
        self.place(draft).is_some()
    }

    pub(crate) fn add(&mut self, draft: &Draft) -> bool {
        let Some((theme, band)) = self.place(draft) else { return false };
        if !self.positions.insert(draft.position().hash()) {
            return false;
        }
        self.counts.entry(theme).or_default()[band] += 1;
        let is_rare = (Theme::DefendMate..=Theme::AnastasiaMate).contains(&theme);
        let grafts = match theme {
            _ if band == HARDEST && draft.aim == Objective::Mate => Some((Theme::Mate, 1)),
            Theme::SmotheredMate | Theme::ArabianMate | Theme::AnastasiaMate => {
                Some((theme, 2 * GRAFTS))
            }
            _ => is_rare.then_some((theme, GRAFTS)),
        };
        // A graft is not grafted again. It has no past, so it stands at move 1.
        if let Some((kind, times)) = grafts.filter(|_| draft.start.fullmove_number() > 1) {
            self.tricks.entry(kind).or_default().push((draft.clone().for_silver(), times));
        }
        if self.prints {
            println!("{draft}");
        }
        true
    }

    /// A puzzle to graft for each theme that is still short, and a mate for the hardest band.
    pub(crate) fn tricks(&self, dice: &mut Rng) -> Vec<(Theme, usize, Draft)> {
        let is_short =
            |theme| if theme == Theme::Mate { self.needs_hardest() } else { self.needs(theme) };
        let short = self.tricks.iter().filter(|(theme, it)| is_short(**theme) && !it.is_empty());
        let drawn = short.map(|(&theme, tricks)| (theme, dice.usize(..tricks.len()), tricks));
        drawn.map(|(theme, index, tricks)| (theme, index, tricks[index].0.clone())).collect()
    }

    pub(crate) fn count_graft(&mut self, theme: Theme, index: usize) {
        let tricks = self.tricks.entry(theme).or_default();
        tricks[index].1 -= 1;
        tricks.retain(|(_, times)| *times > 0);
    }

    pub(crate) fn report(&self) {
        let mut all = [0; 6];
        for (theme, counts) in &self.counts {
            eprintln!("{:18}{:6} {counts:?}", theme.code(), counts.iter().sum::<usize>());
            all.iter_mut().zip(counts).for_each(|(sum, count)| *sum += count);
        }
        eprintln!("{:18}{:6} {all:?}", "all", all.iter().sum::<usize>());
    }
}
