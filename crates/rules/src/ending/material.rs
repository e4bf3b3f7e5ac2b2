//! Armies too small to mate, wherever their pieces stand.

use crate::{Bitboard, Board, Role, Side};

impl Board {
    /// Whether the pieces of `side` could mate in some placement, with the other army's help.
    #[inline]
    pub fn has_mating_material(&self, side: Side) -> bool {
        let kings = self.role(Role::King);
        let (ours, theirs) = (self.side(side) & !kings, self.side(!side) & !kings);
        let (pawns, knights) = (self.role(Role::Pawn), self.role(Role::Knight));
        if (ours & (pawns | self.straight_sliders())).any() {
            return true;
        }
        if (ours & knights).any() {
            // A lone knight needs an enemy piece to wall the king in, and a queen would take it.
            return ours.several() || (theirs & !self.role(Role::Queen)).any();
        }
        // Bishops of one colour need a neighbour of the king that cannot step into the check.
        let bishops = self.role(Role::Bishop);
        let both_colours = (bishops & Bitboard::LIGHT).any() && (bishops & !Bitboard::LIGHT).any();
        ours.any() && (both_colours || (pawns | knights).any())
    }

    /// Whether neither army has the pieces to mate. It is the quick part of
    /// [`Position::is_dead`](crate::Position::is_dead), fit for a search.
    #[inline]
    pub fn is_insufficient_material(&self) -> bool {
        !self.has_mating_material(Side::Silver) && !self.has_mating_material(Side::Bronze)
    }
}
