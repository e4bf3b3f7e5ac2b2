//! Solves endings with at most one piece for each army, and one pawn.
//!
//! Silver attacks. It has won once it has mated, promoted safely, or has a piece against a lone
//! king. Each material has a table, with the pawn on one square. For each placement of the other
//! men it holds a set of squares for the bronze king, so all 64 of his places are solved at once.

use anneau_rules::Side::{Bronze, Silver};
use anneau_rules::{Bitboard, Board, Piece, Role, Side, Square, attacks};

use crate::lessons::goals::mate_table::around;

/// Bits for a distance, which stays under 64 moves.
const PLANES: usize = 6;
const SIDES: [Side; 3] = [Silver, Silver, Bronze];

/// The squares of the silver king, the silver piece and the bronze piece.
type Men = [Square; 3];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Material {
    /// In the order of [`Men`].
    roles: [Option<Role>; 3],
    /// On its last rank, a pawn stands for the queen that it has just become.
    pawn: Option<(Side, Square)>,
}

impl Material {
    /// `None` when the board holds more than a table can.
    pub(super) fn of(board: &Board) -> Option<(Material, Men)> {
        let pawns = board.role(Role::Pawn);
        let pieces = Side::ALL.map(|side| board.side(side) & !pawns & !board.role(Role::King));
        if pawns.several() || pieces.iter().any(|pieces| pieces.several()) {
            return None;
        }
        let men = [board.king(Silver), pieces[0].first(), pieces[1].first()];
        let pawn = pawns.first().and_then(|at| Some((board.piece_at(at)?.side, at)));
        let roles = men.map(|square| board.role_at(square?));
        Some((Material { roles, pawn }, men.map(|square| square.unwrap_or(Square::A1))))
    }

    fn without(mut self, man: usize) -> Material {
        self.roles[man] = None;
        self
    }

    fn with_pawn(self, square: Option<Square>) -> Material {
        Material { pawn: self.pawn.zip(square).map(|((side, _), square)| (side, square)), ..self }
    }

    fn promoted(self) -> Option<Side> {
        self.pawn.filter(|&(side, at)| at.relative(side).rank() == 7).map(|(side, _)| side)
    }

    /// Whether silver, to move, has won already.
    fn is_decisive(self) -> bool {
        let lone_king = self.roles[2].is_none() && self.pawn.is_none_or(|pawn| pawn.0 == Silver);
        self.promoted() == Some(Silver) || lone_king && self.roles[1].is_some()
    }
}

struct Table {
    material: Material,
    /// What each man's square is multiplied by in an index; 0 for one that is absent.
    strides: [usize; 3],
    /// The tables after the silver piece, the bronze piece or the pawn is taken.
    without: [usize; 3],
    /// The pawn's moves: where to, and the table after.
    pushes: Vec<(Square, usize)>,
    takes: Vec<(Square, usize)>,
    /// Silver to move: where the bronze king is not known to lose.
    safe: Vec<Bitboard>,
    /// Bronze to move: where he could lose, and where he does.
    losable: Vec<Bitboard>,
    lost: Vec<Bitboard>,
    /// The moves that silver still needs in `lost`, a bit in each plane.
    distance: Vec<[Bitboard; PLANES]>,
}

impl Table {
    #[inline(always)]
    fn index(&self, men: &Men) -> usize {
        let [king, ours, theirs] = self.strides;
        men[0].index() * king + men[1].index() * ours + men[2].index() * theirs
    }

    /// The men at an index, and all that is occupied. `None` when two stand on one square.
    #[inline(always)]
    fn men(&self, index: usize) -> Option<(Men, Bitboard)> {
        let mut men = [Square::A1; 3];
        let mut occupied = self.pawn();
        for (man, stride) in self.strides.into_iter().enumerate().filter(|(_, stride)| *stride > 0)
        {
            men[man] = Square::from_index((index >> stride.trailing_zeros()) % 64);
            if occupied.contains(men[man]) {
                return None;
            }
            occupied |= men[man].bit();
        }
        Some((men, occupied))
    }

    #[inline(always)]
    fn pawn(&self) -> Bitboard {
        self.material.pawn.map_or(Bitboard::EMPTY, |(_, at)| at.bit())
    }

    /// What an army's piece and pawn attack.
    fn sight(&self, side: Side, men: &Men, occupied: Bitboard) -> (Bitboard, Bitboard) {
        let man = side.pick(1, 2);
        let piece = self.material.roles[man].map_or(Bitboard::EMPTY, |role| {
            attacks::of(Piece::new(side, role), men[man], occupied)
        });
        let pawn = self.material.pawn.filter(|pawn| pawn.0 == side);
        (piece, pawn.map_or(Bitboard::EMPTY, |(_, at)| attacks::pawns(side, at.bit())))
    }
}

/// The tables of one material and of all that it can become.
pub(super) struct Solution(Vec<Table>);

impl Solution {
    pub(super) fn new(material: Material) -> Solution {
        let mut solution = Solution(Vec::new());
        solution.add(material);
        solution.each(|_| true, Solution::mark_legal);
        solution.each(|_| true, Solution::mark_losable);
        for table in solution.0.iter_mut().filter(|table| table.material.is_decisive()) {
            table.safe.fill(Bitboard::EMPTY);
        }
        // A table is done once it and all that it leads to have stopped changing.
        let mut changing = vec![true; solution.0.len()];
        for moves in 0..1 << PLANES {
            let busy = |table: usize| changing[table];
            let mut changed = solution.each(busy, |it, at| it.mark_lost(at, moves));
            solution.each(busy, Solution::mark_won);
            for (i, table) in solution.0.iter().enumerate() {
                let next = table.pushes.iter().chain(&table.takes).map(|&(_, next)| next);
                changed[i] |= next.chain(table.without).any(|next| changed[next]) || moves == 0;
            }
            changing = changed;
        }
        solution
    }

    /// Adds a table after those that it leads to, and gives its number.
    fn add(&mut self, material: Material) -> usize {
        if let Some(known) = self.0.iter().position(|table| table.material == material) {
            return known;
        }
        let (mut pushes, mut takes) = (Vec::new(), Vec::new());
        if let Some((side, at)) = material.pawn.filter(|_| material.promoted().is_none()) {
            let step = at.bit().forward(side);
            let leap = if at.relative(side).rank() == 1 { step.forward(side) } else { step };
            for to in step | leap {
                pushes.push((to, self.add(material.with_pawn(Some(to)))));
            }
            let victim = side.pick(2, 1);
            for to in
                attacks::pawn(side, at).into_iter().filter(|_| material.roles[victim].is_some())
            {
                takes.push((to, self.add(material.without(victim).with_pawn(Some(to)))));
            }
        }
        let smaller = [material.without(1), material.without(2), material.with_pawn(None)];
        let smaller = smaller.map(|next| (next != material).then(|| self.add(next)));
        let without = smaller.map(|table| table.unwrap_or(self.0.len()));
        let mut size = 1;
        let strides = material.roles.map(|role| {
            let stride = role.map_or(0, |_| size);
            size *= role.map_or(1, |_| 64);
            stride
        });
        let [safe, losable, lost] = [(); 3].map(|()| vec![Bitboard::EMPTY; size]);
        let distance = vec![[Bitboard::EMPTY; PLANES]; size];
        self.0.push(Table {
            material,
            strides,
            without,
            pushes,
            takes,
            safe,
            losable,
            lost,
            distance,
        });
        self.0.len() - 1
    }

    /// Visits each placement of some tables, and says in which ones a visit changed something.
    fn each(
        &mut self,
        wanted: impl Fn(usize) -> bool,
        visit: impl Fn(&mut Self, Entry) -> bool,
    ) -> Vec<bool> {
        let mut changed = vec![false; self.0.len()];
        for table in (0..self.0.len()).filter(|&table| wanted(table)) {
            for index in 0..self.0[table].safe.len() {
                if let Some((men, occupied)) = self.0[table].men(index) {
                    changed[table] |= visit(self, Entry { table, index, men, occupied });
                }
            }
        }
        changed
    }

    fn mark_legal(&mut self, Entry { table, index, men, occupied }: Entry) -> bool {
        let table = &mut self.0[table];
        let (piece, pawn) = table.sight(Silver, &men, occupied);
        table.safe[index] = !(occupied | attacks::king(men[0]) | piece | pawn);
        true
    }

    fn mark_losable(&mut self, at: Entry) -> bool {
        let (table, king) = (&self.0[at.table], at.men[0]);
        let legal = match table.sight(Bronze, &at.men, at.occupied) {
            (_, pawn) if pawn.contains(king) => Bitboard::EMPTY,
            (piece, _) if piece.contains(king) => attacks::between(at.men[2], king),
            _ => Bitboard::ALL,
        } & !(at.occupied | attacks::king(king));
        let is_not_stalemate = !table.safe[at.index] | self.escapes(&at);
        self.0[at.table].losable[at.index] = legal & is_not_stalemate;
        true
    }

    fn mark_lost(&mut self, at: Entry, moves: usize) -> bool {
        let table = &self.0[at.table];
        let open = table.losable[at.index] & !table.lost[at.index];
        let new = if open.any() { open & !self.escapes(&at) } else { open };
        if new.any() {
            let table = &mut self.0[at.table];
            table.lost[at.index] |= new;
            for plane in (0..PLANES).filter(|plane| moves >> plane & 1 == 1) {
                table.distance[at.index][plane] |= new;
            }
        }
        new.any()
    }

    fn mark_won(&mut self, at: Entry) -> bool {
        if self.0[at.table].safe[at.index].any() {
            let won = self.reached(&at, Silver, |table| &table.lost);
            self.0[at.table].safe[at.index] &= !won;
        }
        false
    }

    /// Where the bronze king, to move, has a way to a safe position.
    #[inline(always)]
    fn escapes(&self, at: &Entry) -> Bitboard {
        let table = &self.0[at.table];
        let safe_after = |next: usize| self.0[next].safe[self.0[next].index(&at.men)];
        let mut refuges = table.safe[at.index];
        if table.strides[1] > 0 {
            refuges |= safe_after(table.without[0]) & at.men[1].bit();
        }
        if let Some((Silver, pawn)) = table.material.pawn {
            refuges |= safe_after(table.without[2]) & pawn.bit();
        }
        around(refuges) | self.reached(at, Bronze, |table| &table.safe)
    }

    /// The bronze king's squares for which some move of an army, his own aside, leads into `set`.
    #[inline(always)]
    fn reached(&self, at: &Entry, side: Side, set: impl Fn(&Table) -> &Vec<Bitboard>) -> Bitboard {
        let (table, victim) = (&self.0[at.table], side.pick(2, 1));
        let read = |next: usize, men: &Men| set(&self.0[next])[self.0[next].index(men)];
        let prey = (table.strides[victim] > 0).then_some(at.men[victim]);
        let enemy_pawn = table.material.pawn.filter(|pawn| pawn.0 != side).map(|pawn| pawn.1);
        // A new queen must be taken at once.
        let is_free = table.material.promoted().is_none() || side == Bronze;
        let mut found = Bitboard::EMPTY;
        for man in (0..3).filter(|&man| SIDES[man] == side) {
            let Some(role) = table.material.roles[man] else { continue };
            let (from, own, stride) = (at.men[man], set(table), table.strides[man]);
            let sight = attacks::of(Piece::new(side, role), from, at.occupied);
            let base = at.index - from.index() * stride;
            for to in if is_free { sight & !at.occupied } else { Bitboard::EMPTY } {
                found |= own[base + to.index() * stride] & !attacks::between(from, to);
            }
            for (target, next) in [(prey, victim - 1), (enemy_pawn, 2)] {
                let Some(to) = target.filter(|&to| sight.contains(to)) else { continue };
                let mut men = at.men;
                men[man] = to;
                found |= read(table.without[next], &men) & !attacks::between(from, to);
            }
        }
        if let Some((_, from)) = table.material.pawn.filter(|pawn| pawn.0 == side) {
            for &(to, next) in &table.pushes {
                let passed = attacks::between(from, to);
                if ((passed | to.bit()) & at.occupied).is_empty() {
                    found |= read(next, &at.men) & !passed;
                }
            }
            for &(_, next) in table.takes.iter().filter(|&&(to, _)| prey == Some(to)) {
                found |= read(next, &at.men);
            }
        }
        found
    }

    /// The moves that silver still needs, with bronze to move. `None` when bronze holds.
    pub(super) fn distance(&self, board: &Board) -> Option<usize> {
        let (material, men) = Material::of(board)?;
        let table = self.0.iter().find(|table| table.material == material)?;
        let (index, king) = (table.index(&men), board.king(Bronze)?);
        let bits = table.distance[index].iter().map(|plane| usize::from(plane.contains(king)));
        table.lost[index].contains(king).then(|| bits.rev().fold(0, |sum, bit| 2 * sum + bit))
    }
}

/// One placement in one table.
#[derive(Clone, Copy)]
struct Entry {
    table: usize,
    index: usize,
    men: Men,
    occupied: Bitboard,
}
