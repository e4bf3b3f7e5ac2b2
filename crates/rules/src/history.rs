//! A position with its past.

use crate::{
    CastlingLoss, Claim, Move, Notation, Position, Reason, Refusal, San, Status, UciMove, Wing,
};

/// A game so far: where it began, its moves, and every position on the way.
///
/// ```
/// use anneau_rules::{Claim, History};
///
/// let mut game = History::default();
/// for text in ["g1f3", "g8f6", "f3g1", "f6g8"].repeat(2) {
///     game.push(game.parse_uci(text)?);
/// }
/// assert_eq!(game.claims(), [Claim::ThreefoldRepetition]);
/// game.undo();
/// assert_eq!(game.repetitions(), 2);
/// # Ok::<(), anneau_rules::Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    /// One more than `moves`.
    positions: Vec<Position>,
    moves: Vec<Move>,
}

impl History {
    /// A game that begins in that position.
    pub fn new(start: Position) -> History {
        History { positions: vec![start], moves: Vec::new() }
    }

    /// The position as it stands.
    pub fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// The position where the game began.
    pub fn start(&self) -> &Position {
        &self.positions[0]
    }

    /// Every position, from the first to the present one.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// Every move played.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Each move with the position in which it was played.
    pub fn plies(&self) -> impl DoubleEndedIterator<Item = (&Position, Move)> + ExactSizeIterator {
        self.positions.iter().zip(self.moves.iter().copied())
    }

    /// Plays a move that is legal in the present position, even past an automatic draw.
    pub fn push(&mut self, mv: Move) {
        debug_assert!(self.position().is_legal(mv), "{mv} is illegal in {}", self.position());
        self.positions.push(self.position().play(mv));
        self.moves.push(mv);
    }

    /// Takes the last move back.
    pub fn undo(&mut self) -> Option<Move> {
        let mv = self.moves.pop()?;
        self.positions.pop();
        Some(mv)
    }

    /// How many times the present position has stood, this time included.
    pub fn repetitions(&self) -> usize {
        let now = self.position();
        let reversible = self.positions.iter().rev().take(now.halfmove_clock() as usize + 1);
        reversible.step_by(2).filter(|earlier| earlier.repeats(now)).count()
    }

    /// Whether the game goes on, or how it ended.
    pub fn status(&self) -> Status {
        match self.position().status() {
            Status::Playing if self.repetitions() >= 5 => Status::FivefoldRepetition,
            status => status,
        }
    }

    /// The draws that hold in the position as it stands. Checkmate outranks them.
    pub fn claims(&self) -> Vec<Claim> {
        let claims = [
            (Claim::FiftyMoves, self.position().halfmove_clock() >= 100),
            (Claim::ThreefoldRepetition, self.repetitions() >= 3),
        ];
        let holding = claims.into_iter().filter(|&(_, holds)| holds && !self.status().is_over());
        holding.map(|(claim, _)| claim).collect()
    }

    /// As [`Position::resolve`], knowing also whether the game is over and who moved for castling.
    pub fn resolve(&self, attempt: UciMove) -> Result<Move, Refusal> {
        self.with_past(self.position().resolve(attempt))
    }

    /// As [`Position::resolve_san`], with what [`History::resolve`] adds.
    pub fn resolve_san(&self, san: San) -> Result<Move, Refusal> {
        self.with_past(self.position().resolve_san(san))
    }

    /// As [`Position::parse_uci`], with what [`History::resolve`] adds.
    pub fn parse_uci(&self, text: &str) -> Result<Move, Refusal> {
        self.with_past(self.position().parse_uci(text))
    }

    /// As [`Position::read_move`], with what [`History::resolve`] adds.
    pub fn read_move(&self, text: &str, notations: &[Notation]) -> Result<Move, Refusal> {
        self.with_past(self.position().read_move(text, notations))
    }

    fn with_past(&self, judged: Result<Move, Refusal>) -> Result<Move, Refusal> {
        let status = self.status();
        if status.is_over() {
            return Err(Refusal::of_text(Reason::GameOver(status)));
        }
        judged.map_err(|mut refusal| {
            if let Reason::CastleMoved { wing, loss } = &mut refusal.reason {
                *loss = self.castling_loss(*wing);
            }
            refusal
        })
    }

    fn castling_loss(&self, wing: Wing) -> Option<CastlingLoss> {
        let side = self.position().turn();
        let (before, mv) = self.plies().rfind(|(before, _)| before.castling().has(side, wing))?;
        let loss = if before.turn() != side {
            CastlingLoss::RookCaptured
        } else if mv.castling().is_some() {
            CastlingLoss::Castled
        } else if mv.from() == before.king(side) {
            CastlingLoss::KingMoved
        } else {
            CastlingLoss::RookMoved
        };
        Some(loss(before.fullmove_number()))
    }
}

/// As [`History::push`], for each move.
impl Extend<Move> for History {
    fn extend<I: IntoIterator<Item = Move>>(&mut self, moves: I) {
        let moves = moves.into_iter();
        // With room for the move that is usually tried next.
        let room = moves.size_hint().0 + 1;
        self.positions.reserve(room);
        self.moves.reserve(room);
        moves.for_each(|mv| self.push(mv));
    }
}

impl Default for History {
    fn default() -> History {
        History::new(Position::start())
    }
}
