//! The board as one army sees it: always moving up, so that no term has a colour.

use anneau_rules::{Bitboard, Position, Role, Side, Square, Wing, attacks};

use super::geometry::{beside, count, flip, left, right, up};

#[derive(Clone, Copy)]
pub(super) struct Army {
    pub(super) pawns: Bitboard,
    pub(super) knights: Bitboard,
    pub(super) bishops: Bitboard,
    pub(super) rooks: Bitboard,
    pub(super) queens: Bitboard,
    pub(super) all: Bitboard,
    pub(super) king: Square,
    /// The squares where the king may still land by castling.
    pub(super) castles: Bitboard,
    pub(super) to_move: bool,
}

impl Army {
    /// Silver and bronze, each from its own side.
    #[inline(always)]
    pub(super) fn both(position: &Position) -> [Army; 2] {
        [Army::of(position, Side::Silver), Army::of(position, Side::Bronze).flipped()]
    }

    #[inline(always)]
    fn of(position: &Position, side: Side) -> Army {
        let board = position.board();
        let castle = |wing: Wing| {
            let allowed = position.castling().has(side, wing);
            if allowed { wing.king_move(side).1.bit() } else { Bitboard::EMPTY }
        };
        Army {
            pawns: board.pieces(side, Role::Pawn),
            knights: board.pieces(side, Role::Knight),
            bishops: board.pieces(side, Role::Bishop),
            rooks: board.pieces(side, Role::Rook),
            queens: board.pieces(side, Role::Queen),
            all: board.side(side),
            king: position.king(side),
            castles: castle(Wing::Short) | castle(Wing::Long),
            to_move: position.turn() == side,
        }
    }

    /// The army as its enemy sees it.
    #[inline(always)]
    pub(super) fn flipped(&self) -> Army {
        Army {
            pawns: flip(self.pawns),
            knights: flip(self.knights),
            bishops: flip(self.bishops),
            rooks: flip(self.rooks),
            queens: flip(self.queens),
            all: flip(self.all),
            king: self.king.relative(Side::Bronze),
            castles: flip(self.castles),
            to_move: self.to_move,
        }
    }

    /// From the pawns to the queens.
    #[inline(always)]
    pub(super) fn by_role(&self) -> [Bitboard; 5] {
        [self.pawns, self.knights, self.bishops, self.rooks, self.queens]
    }

    /// All but the king and the pawns.
    #[inline(always)]
    pub(super) fn pieces(&self) -> Bitboard {
        self.knights | self.bishops | self.rooks | self.queens
    }

    /// The pieces' worth in pawns, as taught to beginners.
    #[inline(always)]
    pub(super) fn force(&self) -> i32 {
        3 * count(self.knights | self.bishops) + 5 * count(self.rooks) + 9 * count(self.queens)
    }

    /// The army's part of the game's phase.
    #[inline(always)]
    pub(super) fn phase(&self) -> i32 {
        count(self.knights | self.bishops) + 2 * count(self.rooks) + 4 * count(self.queens)
    }
}

/// The squares that an army attacks.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    /// From the pawn to the king.
    pub(super) by_role: [Bitboard; 6],
    pub(super) once: Bitboard,
    pub(super) twice: Bitboard,
}

impl Reach {
    #[inline(always)]
    pub(super) fn of_king_and_pawns(army: &Army) -> Reach {
        let (pawns, king) = (beside(up(army.pawns)), attacks::king(army.king));
        let none = Bitboard::EMPTY;
        Reach {
            by_role: [pawns, none, none, none, none, king],
            once: pawns | king,
            twice: pawns & king | left(up(army.pawns)) & right(up(army.pawns)),
        }
    }

    #[inline(always)]
    pub(super) fn add(&mut self, role: Role, attacked: Bitboard) {
        self.by_role[role as usize] |= attacked;
        self.twice |= self.once & attacked;
        self.once |= attacked;
    }

    #[inline(always)]
    pub(super) fn by(&self, role: Role) -> Bitboard {
        self.by_role[role as usize]
    }

    #[inline(always)]
    pub(super) fn flipped(&self) -> Reach {
        let mut by_role = self.by_role;
        for attacked in &mut by_role {
            *attacked = flip(*attacked);
        }
        Reach { by_role, once: flip(self.once), twice: flip(self.twice) }
    }
}

/// Both armies and their attacks, from the side of the one being weighed.
pub(super) struct Field<'a> {
    pub(super) us: &'a Army,
    pub(super) them: &'a Army,
    pub(super) ours: &'a Reach,
    pub(super) theirs: &'a Reach,
    pub(super) occupied: Bitboard,
}
