//! Exact distances to mate against a lone king, for a queen, a rook or two rooks.
//!
//! A table is built backward from the mates on first use. For each placement of the attackers it
//! holds a set of squares for the lone king, so all 64 of his places are solved at once. Losing a
//! piece counts as failing, as it does in the lessons.

use std::sync::LazyLock;

use anneau_rules::{Bitboard, Board, Piece, Role, Side, Square, attacks};

/// The moves that the other army still needs, when it is the turn of the lone king of `defender`.
/// `None` when he escapes, or the attackers have no table.
pub(super) fn moves_to_mate(board: &Board, defender: Side) -> Option<usize> {
    static QUEEN: LazyLock<Table> = LazyLock::new(|| Table::build(Role::Queen, 1));
    static ROOK: LazyLock<Table> = LazyLock::new(|| Table::build(Role::Rook, 1));
    static TWO_ROOKS: LazyLock<Table> = LazyLock::new(|| Table::build(Role::Rook, 2));

    let helpers = board.side(!defender) & !board.role(Role::King);
    let pieces = [helpers.first()?, helpers.last()?];
    let table: &Table = match (helpers.count(), pieces.map(|square| board.role_at(square))) {
        (1, [Some(Role::Queen), _]) => &QUEEN,
        (1, [Some(Role::Rook), _]) => &ROOK,
        (2, [Some(Role::Rook), Some(Role::Rook)]) => &TWO_ROOKS,
        _ => return None,
    };
    let army = Army { king: board.king(!defender)?, pieces };
    let lone_king = board.king(defender)?;
    table.lost.iter().position(|level| table.read(level, army).contains(lone_king))
}

/// Where the attackers stand. A single piece is named twice.
#[derive(Clone, Copy)]
struct Army {
    king: Square,
    pieces: [Square; 2],
}

struct Table {
    role: Role,
    count: usize,
    /// `lost[n][army]`: where the lone king, having to move, is mated within `n` more moves.
    lost: Vec<Vec<Bitboard>>,
}

/// The squares a king's step away from any of these.
pub(super) fn around(squares: Bitboard) -> Bitboard {
    let beside = squares.toward_a() | squares.toward_h();
    let band = squares | beside;
    beside | band.forward(Side::Silver) | band.forward(Side::Bronze)
}

impl Table {
    fn build(role: Role, count: usize) -> Table {
        let mut table = Table { role, count, lost: Vec::new() };
        let size = 16 << (6 * count);
        let mut level = vec![Bitboard::EMPTY; size];
        loop {
            let next: Vec<_> = (0..size).map(|i| table.next_lost(&level, table.army(i))).collect();
            if next == level {
                return table;
            }
            table.lost.push(next.clone());
            level = next;
        }
    }

    /// Only armies with their king between a1 and d4 are stored; the others are mirror images.
    fn army(&self, index: usize) -> Army {
        let king = (index >> (6 * self.count)) as u8;
        let pieces = [index >> (6 * (self.count - 1)), index].map(|i| Square::from_index(i % 64));
        Army { king: Square::new(king % 4, king / 4), pieces }
    }

    fn read(&self, level: &[Bitboard], army: Army) -> Bitboard {
        let (flip_files, flip_ranks) = (army.king.file() > 3, army.king.rank() > 3);
        let mirror = if flip_files { 7 } else { 0 } | if flip_ranks { 56 } else { 0 };
        let king = army.king.index() ^ mirror;
        let index = (army.pieces[..self.count].iter())
            .fold(king / 8 * 4 + king % 8, |index, piece| index * 64 + (piece.index() ^ mirror));
        let bits = level[index].0;
        let bits = if flip_files { bits.reverse_bits().swap_bytes() } else { bits };
        Bitboard(if flip_ranks { bits.swap_bytes() } else { bits })
    }

    /// The lone king's losing squares, given those that lose one move sooner.
    fn next_lost(&self, sooner: &[Bitboard], army: Army) -> Bitboard {
        let occupied = army.king.bit() | army.pieces[0].bit() | army.pieces[1].bit();
        if occupied.count() as usize <= self.count {
            return Bitboard::EMPTY;
        }
        let king_steps = attacks::king(army.king);
        let mut checks = Bitboard::EMPTY;
        let mut doomed = Bitboard::EMPTY;
        for king in king_steps & !occupied {
            doomed |= self.read(sooner, Army { king, ..army });
        }
        for (i, &from) in army.pieces[..self.count].iter().enumerate() {
            let reach = attacks::of(Piece::new(Side::Silver, self.role), from, occupied);
            checks |= reach;
            for to in reach & !occupied {
                let mut moved = army;
                moved.pieces[i] = to;
                doomed |= self.read(sooner, moved);
            }
        }
        let open = !(checks | king_steps);
        let refuges = open & (!doomed | occupied);
        let is_not_stalemate = around(open) | checks;
        !(occupied | king_steps) & is_not_stalemate & !around(refuges)
    }
}

#[cfg(test)]
mod tests {
    use anneau_rules::{Position, Setup};

    use super::*;

    /// The published longest mates, with the attacker to move: 10 moves and 16.
    #[test]
    fn the_longest_mates_are_the_known_ones() {
        for (role, longest) in [(Role::Queen, 10), (Role::Rook, 16)] {
            assert_eq!(Table::build(role, 1).lost.len() - 1, longest);
        }
    }

    /// What the distance must be, from the real move generator and the distances two plies on.
    fn by_definition(position: &Position) -> Option<usize> {
        let mut longest = position.is_checkmate().then_some(0);
        for mv in position.legal_moves() {
            if position.is_capture(mv) {
                return None;
            }
            let next = position.play(mv);
            let distance = |&mv| moves_to_mate(next.play(mv).board(), Side::Bronze);
            let quickest = next.legal_moves().iter().filter_map(distance).min()?;
            longest = longest.max(Some(quickest + 1));
        }
        longest
    }

    #[test]
    fn distances_agree_with_the_move_generator() {
        let mut checked = 0;
        for roles in [&[Role::Queen][..], &[Role::Rook], &[Role::Rook, Role::Rook]] {
            let helpers = roles.iter().map(|&role| Piece::new(Side::Silver, role));
            let pieces: Vec<_> = Side::ALL
                .map(|side| Piece::new(side, Role::King))
                .into_iter()
                .chain(helpers)
                .collect();
            // A prime stride spreads the samples over all placements.
            for code in (0..2000).map(|sample: usize| sample * 1_000_003) {
                let mut board = Board::EMPTY;
                for (i, &piece) in pieces.iter().enumerate() {
                    board.put(Square::from_index((code >> (6 * i)) % 64), piece);
                }
                let setup = Setup {
                    castling: anneau_rules::CastlingRights::NONE,
                    ..Setup::new(board, Side::Bronze)
                };
                let Ok(position) = Position::from_setup(&setup) else { continue };
                if board.occupied().count() as usize == pieces.len() {
                    assert_eq!(
                        moves_to_mate(&board, Side::Bronze),
                        by_definition(&position),
                        "{position}"
                    );
                    checked += 1;
                }
            }
        }
        assert!(checked > 4000, "{checked}");
    }
}
