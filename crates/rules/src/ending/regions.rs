//! Every square that each piece could ever stand on, overestimated.
//!
//! Each piece begins as a wall on its square. Regions then grow, and walls fall, until nothing
//! changes. No sequence of legal moves can leave the result, whoever moves and in whatever order.

use crate::{Bitboard, Board, Piece, Role, Side, Square, attacks};

pub(super) struct Roamer {
    pub piece: Piece,
    home: Square,
    pub region: Bitboard,
    /// Every square that it could attack from its region.
    pub attacks: Bitboard,
    can_be_captured: bool,
}

pub(super) struct Regions {
    roamers: Vec<Roamer>,
    /// The squares of pieces that can neither move nor be captured.
    pub walls: Bitboard,
}

/// What one army could do to the other, as far as is known yet.
#[derive(Clone, Copy, Default)]
struct Reach {
    /// Where its pieces, the king aside, could stand.
    stands: Bitboard,
    /// Where it could capture.
    captures: Bitboard,
    /// The squares that its walls attack for ever, with nothing able to come between.
    forbids: Bitboard,
    /// Its pawns that stay on their file for ever.
    file_bound: Bitboard,
}

impl Regions {
    /// `None` if a pawn might promote, since anything could follow.
    pub(super) fn of(board: &Board) -> Option<Regions> {
        let roamer = |(home, piece): (Square, Piece)| Roamer {
            piece,
            home,
            region: home.bit(),
            attacks: Bitboard::EMPTY,
            can_be_captured: false,
        };
        let roamers = board.iter().map(roamer).collect();
        let mut regions = Regions { roamers, walls: board.occupied() };
        while regions.grow()? {}
        Some(regions)
    }

    pub(super) fn army(&self, side: Side) -> impl Iterator<Item = &Roamer> + Clone {
        self.roamers.iter().filter(move |roamer| roamer.piece.side == side)
    }

    /// Returns whether anything changed.
    fn grow(&mut self) -> Option<bool> {
        let reaches = Side::ALL.map(|side| self.reach(side));
        let mut changed = false;
        for roamer in &mut self.roamers {
            let before = (roamer.region, roamer.attacks, roamer.can_be_captured);
            let enemy = &reaches[(!roamer.piece.side).index()];
            match roamer.piece.role {
                Role::Pawn => roamer.advance(self.walls, enemy)?,
                Role::King => roamer.roam(self.walls, self.walls | enemy.forbids),
                _ => roamer.roam(self.walls, self.walls),
            }
            roamer.can_be_captured |=
                roamer.piece.role != Role::King && (roamer.region & enemy.captures).any();
            if roamer.can_be_captured || roamer.region.several() {
                self.walls &= !roamer.home.bit();
            }
            changed |= before != (roamer.region, roamer.attacks, roamer.can_be_captured);
        }
        Some(changed)
    }

    fn reach(&self, side: Side) -> Reach {
        let mut reach = Reach::default();
        for roamer in self.army(side) {
            if roamer.piece.role == Role::King {
                reach.captures |= roamer.attacks & !self.forbidden_by(!side);
            } else {
                reach.stands |= roamer.region;
                reach.captures |= roamer.attacks;
            }
            if roamer.piece.role == Role::Pawn && !roamer.can_be_captured && roamer.keeps_file() {
                reach.file_bound |= roamer.home.bit();
            }
        }
        Reach { forbids: self.forbidden_by(side), ..reach }
    }

    fn forbidden_by(&self, side: Side) -> Bitboard {
        let walls = self.army(side).filter(|roamer| self.walls.contains(roamer.home));
        walls.fold(Bitboard::EMPTY, |all, wall| {
            all | attacks::of(wall.piece, wall.home, Bitboard::ALL)
        })
    }
}

impl Roamer {
    fn keeps_file(&self) -> bool {
        (self.region & !Bitboard::file(self.home.file())).is_empty()
    }

    /// A wall that it attacks is not entered yet: that wall falls first, if it is an enemy's.
    fn roam(&mut self, walls: Bitboard, closed: Bitboard) {
        let mut fresh = self.region;
        while fresh.any() {
            for from in fresh {
                self.attacks |= attacks::of(self.piece, from, walls);
            }
            fresh = self.attacks & !closed & !self.region;
            self.region |= fresh;
        }
    }

    /// En passant needs no case of its own: the square passed is in the victim's region.
    fn advance(&mut self, walls: Bitboard, enemy: &Reach) -> Option<()> {
        let side = self.piece.side;
        loop {
            self.attacks = attacks::pawns(side, self.region);
            // Two pawns that face each other on a file, and never leave it, never cross.
            let facing = if self.keeps_file() { enemy.file_bound } else { Bitboard::EMPTY };
            let pushes = self.region.forward(side) & !walls & !facing;
            let fresh = (pushes | (self.attacks & enemy.stands)) & !self.region;
            if fresh.is_empty() {
                return Some(());
            }
            if (fresh & Bitboard::END_RANKS).any() {
                return None;
            }
            self.region |= fresh;
        }
    }
}
