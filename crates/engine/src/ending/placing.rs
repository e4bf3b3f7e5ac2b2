//! Every man but the defender's king, whose squares are handled all at once as a bitboard.
//!
//! Silver is the army that tries to win, and moves up the board.

use anneau_rules::{Bitboard, Piece, Position, Role, Side, Square, attacks};

const PROMOTIONS: [Role; 4] = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight];

#[derive(Clone, Copy)]
struct Man {
    piece: Piece,
    square: Square,
}

#[derive(Clone, Copy)]
pub(super) struct Placing {
    king: Square,
    men: [Option<Man>; 2],
}

/// The men and the pawns' squares: what one table covers.
pub(super) type Material = [usize; 2];

/// A move of a man. It is possible unless the defender's king stands on `crossed`.
pub(super) struct Step {
    pub(super) next: Placing,
    pub(super) crossed: Bitboard,
    /// What follows if a pawn's double step is taken en passant.
    pub(super) en_passant: Option<Placing>,
}

impl Placing {
    pub(super) fn of(position: &Position, attacker: Side) -> Placing {
        let others = position.board().iter().filter(|(_, piece)| piece.role != Role::King);
        let mut men = others.map(|(square, piece)| {
            let side = if piece.side == attacker { Side::Silver } else { Side::Bronze };
            Man { piece: Piece::new(side, piece.role), square: square.relative(attacker) }
        });
        let king = position.king(attacker).relative(attacker);
        Placing { king, men: [men.next(), men.next()] }.sorted()
    }

    fn sorted(mut self) -> Placing {
        let [first, second] = self.material();
        if first > second {
            self.men.swap(0, 1);
        }
        self
    }

    pub(super) fn material(&self) -> Material {
        self.men.map(|man| {
            man.map_or(usize::MAX, |Man { piece, square }| {
                let place = if piece.role == Role::Pawn { square.index() } else { 0 };
                (piece.side.index() * 6 + piece.role.index()) * 64 + place
            })
        })
    }

    fn men(&self, side: Side) -> impl Iterator<Item = (usize, Man)> + '_ {
        (0..2).filter_map(move |at| Some((at, self.men[at].filter(|it| it.piece.side == side)?)))
    }

    fn pieces(&self) -> impl Iterator<Item = &Man> {
        self.men.iter().flatten().filter(|man| man.piece.role != Role::Pawn)
    }

    fn has_pawn(&self) -> bool {
        self.men.iter().flatten().any(|man| man.piece.role == Role::Pawn)
    }

    fn occupied(&self) -> Bitboard {
        self.men.iter().flatten().fold(self.king.bit(), |all, man| all | man.square.bit())
    }

    pub(super) fn table_size(&self) -> usize {
        (if self.has_pawn() { 64 } else { 16 }) << (6 * self.pieces().count())
    }

    /// Its place in the table, and how the board is mirrored there. With no pawn, the attacker's
    /// king is kept to one quarter of the board.
    pub(super) fn slot(&self) -> (usize, Mirror) {
        let (file, rank) = (usize::from(self.king.file()), usize::from(self.king.rank()));
        let (king, mirror) = match self.has_pawn() {
            true => (self.king.index(), 0),
            false => (rank.min(7 - rank) * 4 + file.min(7 - file), file / 4 * 7 + rank / 4 * 56),
        };
        let index = self.pieces().fold(king, |index, man| index << 6 | man.square.index() ^ mirror);
        (index, Mirror(mirror))
    }

    /// The placing of the same material at a place in the table, unless two men share a square.
    pub(super) fn at(mut self, mut index: usize) -> Option<Placing> {
        for man in self.men.iter_mut().rev().flatten().filter(|it| it.piece.role != Role::Pawn) {
            man.square = Square::from_index(index & 63);
            index >>= 6;
        }
        let king = if self.has_pawn() { index } else { index / 4 * 8 + index % 4 };
        self.king = Square::from_index(king);
        let count = 1 + self.men.iter().flatten().count() as u32;
        (self.occupied().count() == count).then_some(self)
    }

    pub(super) fn attacked(&self) -> Bitboard {
        let reach = |(_, man): (usize, Man)| attacks::of(man.piece, man.square, self.occupied());
        self.men(Side::Silver).map(reach).fold(attacks::king(self.king), |all, one| all | one)
    }

    /// Where the defender's king may stand on the attacker's turn.
    pub(super) fn unattacked(&self) -> Bitboard {
        !(self.occupied() | self.attacked())
    }

    /// Where he may stand on his own turn: the attacker's king must not be in check.
    pub(super) fn room(&self) -> Bitboard {
        let checks = |(_, man): &(usize, Man)| {
            attacks::of(man.piece, man.square, self.occupied()).contains(self.king)
        };
        let room = !(self.occupied() | attacks::king(self.king));
        let checkers = self.men(Side::Bronze).filter(checks);
        checkers.fold(room, |room, (_, man)| room & attacks::between(man.square, self.king))
    }

    /// The attacker's men that the defender's king may take, and what is left then.
    pub(super) fn loose_men(&self) -> impl Iterator<Item = (Square, Placing)> + '_ {
        let loose = self.men(Side::Silver).filter(|(_, it)| !self.attacked().contains(it.square));
        loose.map(|(_, man)| (man.square, self.without(man.square).sorted()))
    }

    fn without(mut self, square: Square) -> Placing {
        self.men = self.men.map(|man| man.filter(|man| man.square != square));
        self
    }

    /// The moves that stay in the table, with the squares they cross. Each can be played back.
    pub(super) fn quiet_steps(&self, side: Side, mut visit: impl FnMut(&Placing, Bitboard)) {
        let occupied = self.occupied();
        if side == Side::Silver {
            for king in attacks::king(self.king) & !occupied {
                visit(&Placing { king, ..*self }, Bitboard::EMPTY);
            }
        }
        for (at, man) in self.men(side).filter(|(_, man)| man.piece.role != Role::Pawn) {
            for square in attacks::of(man.piece, man.square, occupied) & !occupied {
                let mut next = *self;
                next.men[at] = Some(Man { square, ..man });
                visit(&next, attacks::between(man.square, square));
            }
        }
    }

    /// The captures and the pawn moves, which lead to other tables.
    pub(super) fn final_steps(&self, side: Side, mut visit: impl FnMut(Step)) {
        let occupied = self.occupied();
        let enemies: Bitboard = self.men(!side).map(|(_, man)| man.square).collect();
        if side == Side::Silver {
            for king in attacks::king(self.king) & enemies {
                let next = Placing { king, ..self.without(king).sorted() };
                visit(Step { next, crossed: Bitboard::EMPTY, en_passant: None });
            }
        }
        for (at, man) in self.men(side) {
            let is_pawn = man.piece.role == Role::Pawn;
            let mut targets = attacks::of(man.piece, man.square, occupied) & enemies;
            if is_pawn {
                let one = man.square.bit().forward(side) & !occupied;
                let two = (one & Bitboard::rank(2).relative(side)).forward(side) & !occupied;
                targets |= one | two;
            }
            for square in targets {
                let crossed = attacks::between(man.square, square);
                let promotes = is_pawn && square.relative(side).rank() == 7;
                let roles = if promotes { &PROMOTIONS[..] } else { &[man.piece.role] };
                for &role in roles {
                    let mut next = self.without(square);
                    next.men[at] = Some(Man { piece: Piece::new(side, role), square });
                    let en_passant = crossed.first().filter(|_| is_pawn);
                    let en_passant = en_passant.and_then(|passed| next.taken_on(passed, at));
                    visit(Step { next: next.sorted(), crossed, en_passant });
                }
            }
        }
    }

    /// After the other man, if an enemy pawn, takes the pawn that has just crossed `passed`.
    fn taken_on(&self, passed: Square, pawn: usize) -> Option<Placing> {
        let (pawn, taker) = (self.men[pawn]?, self.men[1 - pawn]?);
        let can_take = taker.piece == Piece::new(!pawn.piece.side, Role::Pawn)
            && attacks::pawn(taker.piece.side, taker.square).contains(passed);
        can_take.then_some(Placing { men: [Some(Man { square: passed, ..taker }), None], ..*self })
    }
}

/// What turns a square's index into its mirror image's.
#[derive(Clone, Copy)]
pub(super) struct Mirror(usize);

impl Mirror {
    pub(super) fn of(self, Bitboard(set): Bitboard) -> Bitboard {
        Bitboard(match self.0 {
            0 => set,
            7 => set.reverse_bits().swap_bytes(),
            56 => set.swap_bytes(),
            _ => set.reverse_bits(),
        })
    }
}
