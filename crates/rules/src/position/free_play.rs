//! Playing on a placement that is no real position, as lessons do.

use crate::{Bitboard, CastlingRights, Position, Refusal, Role, Setup, Square, UciMove};

impl Setup {
    /// The set-up after a move, or why it is refused.
    ///
    /// A playable set-up follows every rule. Any other has no castling, and a king may not be left
    /// in check only if his army has exactly one.
    ///
    /// ```
    /// use anneau_rules::{Reason, Setup, Square, UciMove};
    ///
    /// let lone_rook = Setup::from_fen("8/8/8/8/8/8/8/R7 w - -")?;
    /// assert_eq!(lone_rook.legal_moves().len(), 14);
    /// let refusal = lone_rook.play(UciMove::new(Square::A1, Square::B2)).unwrap_err();
    /// assert_eq!(refusal.reason, Reason::WrongShape);
    /// # Ok::<(), anneau_rules::FenError>(())
    /// ```
    pub fn play(&self, attempt: UciMove) -> Result<Setup, Refusal> {
        if let Ok(position) = Position::from_setup(self) {
            let next = position.play(position.resolve(attempt)?);
            return Ok(Setup { en_passant: next.passed, ..next.setup() });
        }
        let passed = self.supported_en_passant();
        if let Some((reason, squares)) = self.board.fault(self.turn, attempt, passed) {
            return Err(Refusal::new(reason, attempt, squares));
        }
        let UciMove { from, to, promotion } = attempt;
        let is_pawn = self.board.role_at(from) == Some(Role::Pawn);
        let mut board = self.board;
        let captured = board.move_piece(from, to, promotion);
        if is_pawn && passed == Some(to) {
            board.remove(Square::new(to.file(), from.rank()));
        }
        let resets_clock = is_pawn || captured.is_some();
        Ok(Setup {
            board,
            turn: !self.turn,
            castling: CastlingRights::NONE,
            en_passant: crate::attacks::between(from, to).single().filter(|_| is_pawn),
            halfmove_clock: if resets_clock { 0 } else { self.halfmove_clock.saturating_add(1) },
            fullmove_number: self.fullmove_number.saturating_add(self.turn.pick(0, 1)),
        })
    }

    /// Every move that [`Setup::play`] accepts.
    pub fn legal_moves(&self) -> Vec<UciMove> {
        if let Ok(position) = Position::from_setup(self) {
            return position.legal_moves().iter().map(|mv| mv.uci()).collect();
        }
        let passed = self.supported_en_passant();
        let mut moves = Vec::new();
        for from in self.board.side(self.turn) {
            let is_pawn = self.board.role_at(from) == Some(Role::Pawn);
            for to in self.board.targets(from) | passed.map_or(Bitboard::EMPTY, Square::bit) {
                if is_pawn && to.relative(self.turn).rank() == 7 {
                    moves.extend(Role::PROMOTIONS.map(|role| UciMove {
                        from,
                        to,
                        promotion: Some(role),
                    }));
                } else {
                    moves.push(UciMove::new(from, to));
                }
            }
        }
        moves.retain(|&attempt| self.board.fault(self.turn, attempt, passed).is_none());
        moves
    }
}
