//! The parts of the search that can be switched off, so that a match can show what each gains.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Technique {
    /// Values in the transposition table end a node.
    TableCutoffs,
    /// Each depth starts with a narrow window round the last score.
    Aspiration,
    /// A node whose evaluation is far above beta ends at once.
    ReverseFutility,
    /// A node ends if passing the turn still beats beta.
    NullMove,
    /// A node with no stored move is searched less deep.
    UnknownNodeReduction,
    /// Near the leaves, late quiet moves and those that cannot reach alpha are skipped.
    QuietPruning,
    /// Moves that lose material in the exchange are skipped near the leaves and in quiescence.
    ExchangePruning,
    /// Late moves are first searched less deep.
    LateMoveReductions,
    /// A move much better than all others is searched deeper.
    SingularExtension,
    /// A check is searched deeper.
    CheckExtension,
    /// Moves are ordered by how they fared before: alone, and after the same last moves.
    Histories,
    /// The evaluation is corrected by its past errors in similar positions.
    Correction,
}

impl Technique {
    pub const ALL: [Technique; 12] = [
        Technique::TableCutoffs,
        Technique::Aspiration,
        Technique::ReverseFutility,
        Technique::NullMove,
        Technique::UnknownNodeReduction,
        Technique::QuietPruning,
        Technique::ExchangePruning,
        Technique::LateMoveReductions,
        Technique::SingularExtension,
        Technique::CheckExtension,
        Technique::Histories,
        Technique::Correction,
    ];
}
