//! The parts of the search that can be switched off, so that a match can show what each gains.

/// How a search differs from the product's, in such a match.
#[derive(Clone, Copy, Debug, Default)]
pub struct Trial {
    /// One bit for each technique.
    left_out: u32,
    /// A node takes a microsecond, so that games on a clock are the same on a busy machine.
    pub(super) node_clock: bool,
}

impl Trial {
    /// A search whose clock counts nodes.
    pub fn without(techniques: impl Iterator<Item = Technique>) -> Trial {
        let left_out = techniques.fold(0, |bits, technique| bits | 1 << technique as u32);
        Trial { left_out, node_clock: true }
    }

    #[inline(always)]
    pub(super) fn uses(self, technique: Technique) -> bool {
        self.left_out & 1 << technique as u32 == 0
    }
}

macro_rules! techniques {
    ($($(#[$doc:meta])* $name:ident,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Technique { $($(#[$doc])* $name,)+ }

        impl Technique {
            pub const ALL: &[Technique] = &[$(Technique::$name),+];
        }
    };
}

techniques! {
    /// Values in the transposition table end a node.
    TableCutoffs,
    /// Each depth starts with a narrow window round the last score.
    Aspiration,
    /// A node whose evaluation is far above beta ends at once.
    ReverseFutility,
    /// A node ends if passing the turn still beats beta.
    NullMove,
    /// Near the leaves, late quiet moves and those that cannot reach alpha are skipped.
    QuietPruning,
    /// Moves that lose material in the exchange are skipped near the leaves and in quiescence.
    ExchangePruning,
    /// Late moves are first searched less deep.
    LateMoveReductions,
    /// Round a king with hardly a square, sacrifices and quiet threats are not pruned.
    KingHunt,
    /// Moves are ordered by how they fared before: alone, and after the same last moves.
    Histories,
    /// Checks, and moves that flee a cheaper attacker, are tried early.
    ThreatOrdering,
    /// The evaluation is corrected by its past errors in similar positions.
    Correction,
    /// A search on a clock ends between two depths, not at a set moment.
    FlexibleTime,
    /// A move that raised the evaluation is tried earlier next time.
    EvaluationHistory,
}
