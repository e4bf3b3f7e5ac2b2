//! Material, and each piece's square, freedom and bearing on the enemy king.

use anneau_rules::{Bitboard, Role, Square, attacks};

use super::army::{Army, Reach};
use super::geometry::*;
use super::king::zone;
use super::ledger::Ledger;
use super::tables::*;

/// Weighs our pieces, charges `enemy` with the danger that they make, and returns our attacks.
#[inline(always)]
pub(super) fn weigh<L: Ledger>(us: &Army, them: &Army, ledger: &mut L, enemy: &mut L) -> Reach {
    material(us, ledger);
    ledger.note(KING_SQUARES, square_index(us.king));

    let occupied = us.all | them.all;
    let their_pawn_attacks = beside(down(them.pawns));
    let stuck_pawns = us.pawns & (down(occupied) | ranks(1, 1));
    let mut survey = Survey {
        us,
        them,
        safe: !(their_pawn_attacks | stuck_pawns | us.king.bit()),
        holes: ranks(3, 5) & !beside(below(them.pawns)),
        target: zone(them.king),
        reach: Reach::of_king_and_pawns(us),
        ledger,
        enemy,
    };
    for square in us.knights {
        survey.knight(square);
    }
    // A slider sees through a piece that would move along the same line.
    for square in us.bishops {
        survey.bishop(square, attacks::bishop(square, occupied ^ us.queens ^ them.queens));
    }
    for square in us.rooks {
        survey.rook(square, attacks::rook(square, occupied ^ us.queens ^ us.rooks));
    }
    for square in us.queens {
        survey.queen(square, attacks::queen(square, occupied));
    }
    survey.reach
}

#[inline(always)]
fn material(us: &Army, ledger: &mut impl Ledger) {
    let pawns = count(us.pawns);
    ledger.add(MATERIAL, 0, pawns);
    for (piece, &set) in us.by_role()[1..].iter().enumerate() {
        ledger.add(MATERIAL, piece + 1, count(set));
        ledger.add(PIECE_WITH_PAWNS, piece, count(set) * (pawns - 5));
    }
    ledger.note_if(has_bishop_pair(us), BISHOP_PAIR, 0);
    ledger.note_if(count(us.knights) > 1, TWIN_PIECES, 0);
    ledger.note_if(count(us.rooks) > 1, TWIN_PIECES, 1);
}

#[inline(always)]
pub(super) fn has_bishop_pair(army: &Army) -> bool {
    army.bishops.first().is_some_and(|one| (army.bishops & !colour_of(one)).any())
}

#[inline(always)]
fn square_index(square: Square) -> usize {
    rank_index(square) * 4 + from_edge(file_index(square))
}

struct Survey<'a, L> {
    us: &'a Army,
    them: &'a Army,
    /// The squares that count towards mobility.
    safe: Bitboard,
    /// The advanced squares that no enemy pawn can ever attack.
    holes: Bitboard,
    /// The squares round the enemy king.
    target: Bitboard,
    reach: Reach,
    ledger: &'a mut L,
    enemy: &'a mut L,
}

impl<L: Ledger> Survey<'_, L> {
    #[inline(always)]
    fn piece(&mut self, role: Role, tables: [Table; 2], square: Square, attacked: Bitboard) {
        let piece = role as usize - 1;
        let [squares, mobility] = tables;
        self.reach.add(role, attacked);
        self.ledger.note(squares, square_index(square));
        self.ledger.note(mobility, count(attacked & self.safe) as usize);
        self.ledger.add(FORWARD_MOBILITY, piece, count(attacked & self.safe & ranks(4, 7)));
        self.ledger.add(OWN_KING_DISTANCE, piece, distance(square, self.us.king) - 3);
        self.ledger.add(ENEMY_KING_DISTANCE, piece, distance(square, self.them.king) - 5);
        self.enemy.note_if((attacked & self.target).any(), DANGER_ATTACKER, piece);
        self.enemy.add(DANGER_ATTACKS, piece, count(attacked & attacks::king(self.them.king)));
    }

    #[inline(always)]
    fn minor(&mut self, kind: usize, square: Square) {
        let guarded = self.reach.by(Role::Pawn).contains(square);
        let pawns = self.us.pawns | self.them.pawns;
        self.ledger.note_if(self.holes.contains(square), OUTPOST, 2 * kind + usize::from(guarded));
        self.ledger.note_if(down(pawns).contains(square), MINOR_BEHIND_PAWN, kind);
    }

    #[inline(always)]
    fn knight(&mut self, square: Square) {
        let attacked = attacks::knight(square);
        self.piece(Role::Knight, [KNIGHT_SQUARES, KNIGHT_MOBILITY], square, attacked);
        self.minor(0, square);
        let outposts = self.holes & self.reach.by(Role::Pawn) & !self.us.all;
        self.ledger.note_if((attacked & outposts).any(), KNIGHT_NEAR_OUTPOST, 0);
    }

    #[inline(always)]
    fn bishop(&mut self, square: Square, attacked: Bitboard) {
        self.piece(Role::Bishop, [BISHOP_SQUARES, BISHOP_MOBILITY], square, attacked);
        self.minor(1, square);
        let on_colour = self.us.pawns & colour_of(square);
        let blocked = down(self.us.pawns | self.them.all);
        self.ledger.add(BISHOP_PAWNS, 0, count(on_colour & !blocked));
        self.ledger.add(BISHOP_PAWNS, 1, count(on_colour & blocked));
        let past_pieces = attacks::bishop(square, self.us.pawns | self.them.pawns);
        self.ledger.note_if(count(past_pieces & CENTRE) > 1, BISHOP_SEES_CENTRE, 0);
    }

    #[inline(always)]
    fn rook(&mut self, square: Square, attacked: Bitboard) {
        self.piece(Role::Rook, [ROOK_SQUARES, ROOK_MOBILITY], square, attacked);
        let (us, file) = (self.us, file_of(square));
        self.ledger.note_if((attacked & us.rooks).any(), ROOKS_CONNECTED, 0);
        if (us.pawns & file).is_empty() {
            self.ledger.note(ROOK_FILE, usize::from((self.them.pawns & file).any()));
            return;
        }
        self.ledger.note_if((us.pawns & file & down(self.them.all)).any(), ROOK_FILE, 2);
        let king_file = file_index(us.king);
        let cornered = (king_file < 4) == (file_index(square) < king_file);
        let at_home = rank_index(us.king) == 0 && us.castles.is_empty();
        let cramped = count(attacked & self.safe) <= 3;
        self.ledger.note_if(cornered && at_home && cramped, ROOK_TRAPPED, 0);
    }

    #[inline(always)]
    fn queen(&mut self, square: Square, attacked: Bitboard) {
        self.piece(Role::Queen, [QUEEN_SQUARES, QUEEN_MOBILITY], square, attacked);
        let behind_screens = (self.us.all | self.them.all) & !attacked;
        let snipers = attacks::rook(square, behind_screens) & self.them.rooks
            | attacks::bishop(square, behind_screens) & self.them.bishops;
        self.ledger.note_if((snipers & !attacked).any(), QUEEN_EXPOSED, 0);
    }
}
