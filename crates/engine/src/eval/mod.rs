//! The static evaluation: a sum of named terms, each with a middlegame and an endgame weight.

mod army;
mod cache;
mod endgame;
pub(crate) mod geometry;
mod king;
mod king_and_pawn;
pub(crate) mod ledger;
pub(crate) mod pair;
mod passers;
mod pawns;
mod pieces;
pub(crate) mod tables;
mod threats;
pub(crate) mod weights;

use anneau_rules::{Position, accelerated};

use army::{Army, Field};
use cache::PawnCache;
use ledger::{Entries, FULL_PHASE, Ledger, Sums, balance, taper};

/// Judges a position without searching. The search knows the evaluation by this trait alone.
pub trait Evaluator: Send {
    /// Centipawns for the army to move. The same position always gets the same value.
    fn evaluate(&mut self, position: &Position) -> i32;
}

/// The engine's own evaluation.
pub(crate) struct HandWritten {
    cache: PawnCache,
}

impl HandWritten {
    pub(crate) fn new() -> HandWritten {
        HandWritten { cache: PawnCache::new() }
    }

    #[inline(always)]
    fn silver_lead(&mut self, position: &Position) -> i32 {
        let armies = Army::both(position);
        let enemies = enemies(&armies);
        if let Some(lead) = known_lead(&armies, &enemies) {
            return lead;
        }
        let mut sums = self.cache.sums(&armies, &enemies);
        weigh_all_but_pawns(&armies, &enemies, &mut sums);
        winnable(&armies, &enemies, balance(&sums, phase(&armies)))
    }
}

impl Evaluator for HandWritten {
    fn evaluate(&mut self, position: &Position) -> i32 {
        position.turn().pick(1, -1) * accelerated! { self.silver_lead(position) }
    }
}

/// A part of the evaluation that a coach could name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Term {
    Material,
    /// The squares on which the pieces stand.
    Placement,
    Mobility,
    /// Outposts, open files, good and bad bishops.
    PieceActivity,
    PawnStructure,
    PassedPawns,
    KingSafety,
    Threats,
    Space,
    /// The active king, drawn and won endings.
    Endgame,
    /// Having the move.
    Tempo,
}

impl Term {
    pub const ALL: [Term; 11] = [
        Term::Material,
        Term::Placement,
        Term::Mobility,
        Term::PieceActivity,
        Term::PawnStructure,
        Term::PassedPawns,
        Term::KingSafety,
        Term::Threats,
        Term::Space,
        Term::Endgame,
        Term::Tempo,
    ];
}

/// The static evaluation by term, in centipawns for the army to move. The parts add up to
/// [`Searcher::evaluate`](crate::Searcher::evaluate).
pub fn term_scores(position: &Position) -> [(Term, i32); Term::ALL.len()] {
    let trace = Trace::of(position);
    let sums = |term: Option<Term>| {
        trace.entries.each_ref().map(|entries| {
            let mut sums = Sums::default();
            for &(table, index, count) in entries {
                if term.is_none_or(|term| term == table.term()) {
                    sums.add(table, index, count);
                }
            }
            sums
        })
    };
    let mut scores = Term::ALL.map(|term| {
        let [silver, bronze] = sums(Some(term));
        (term, taper(silver.net() - bronze.net(), trace.phase))
    });
    let armies = Army::both(position);
    let weighed = || winnable(&armies, &enemies(&armies), balance(&sums(None), trace.phase));
    let whole = trace.known_lead.unwrap_or_else(weighed);
    scores[Term::Endgame as usize].1 += whole - scores.iter().map(|(_, lead)| lead).sum::<i32>();
    scores.map(|(term, lead)| (term, position.turn().pick(lead, -lead)))
}

/// All that the evaluation finds in a position, before any weight is applied.
pub struct Trace {
    /// Silver's, then bronze's.
    pub entries: [Entries; 2],
    pub phase: i32,
    /// Silver's lead in an ending that theory settles, where the weights play no part.
    pub known_lead: Option<i32>,
}

impl Trace {
    pub fn of(position: &Position) -> Trace {
        let armies = Army::both(position);
        let enemies = enemies(&armies);
        let mut entries = [Entries::with_capacity(128), Entries::with_capacity(128)];
        for side in 0..2 {
            pawns::weigh(&armies[side], &enemies[side], &mut entries[side]);
        }
        weigh_all_but_pawns(&armies, &enemies, &mut entries);
        Trace { entries, phase: phase(&armies), known_lead: known_lead(&armies, &enemies) }
    }
}

/// Each army's enemy, as that army sees it.
#[inline(always)]
fn enemies(armies: &[Army; 2]) -> [Army; 2] {
    [armies[1].flipped(), armies[0].flipped()]
}

#[inline(always)]
fn phase(armies: &[Army; 2]) -> i32 {
    (armies[0].phase() + armies[1].phase()).min(FULL_PHASE)
}

#[inline(always)]
fn known_lead(armies: &[Army; 2], enemies: &[Army; 2]) -> Option<i32> {
    let alone = |army: &Army| army.all == army.king.bit();
    if alone(&enemies[0]) {
        endgame::against_lone_king(&armies[0], &enemies[0])
    } else if alone(&enemies[1]) {
        endgame::against_lone_king(&armies[1], &enemies[1]).map(|lead| -lead)
    } else {
        None
    }
}

/// Silver's lead, or a trace of it where theory says that the leader cannot win.
#[inline(always)]
fn winnable(armies: &[Army; 2], enemies: &[Army; 2], lead: i32) -> i32 {
    let leader = usize::from(lead < 0);
    if endgame::cannot_win(&armies[leader], &enemies[leader]) { lead / 32 } else { lead }
}

#[inline(always)]
fn weigh_all_but_pawns<L: Ledger>(armies: &[Army; 2], enemies: &[Army; 2], ledgers: &mut [L; 2]) {
    let [silver, bronze] = ledgers;
    let reach = [
        pieces::weigh(&armies[0], &enemies[0], silver, bronze),
        pieces::weigh(&armies[1], &enemies[1], bronze, silver),
    ];
    for (side, ledger) in ledgers.iter_mut().enumerate() {
        let (us, them) = (&armies[side], &enemies[side]);
        let theirs = &reach[1 - side].flipped();
        let field = Field { us, them, ours: &reach[side], theirs, occupied: us.all | them.all };
        let passed = pawns::passed(us, them);
        king::weigh(&field, ledger);
        threats::weigh(&field, ledger);
        passers::weigh(&field, passed, ledger);
        endgame::weigh(us, them, passed, ledger);
        ledger.note_if(us.to_move, tables::TEMPO, 0);
    }
}
