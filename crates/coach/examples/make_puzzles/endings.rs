//! Puzzles from constructed positions: endings, and the stalemates that games too seldom reach.

use anneau_coach::motif::in_danger;
use anneau_coach::puzzle::Theme;
use anneau_engine::Searcher;
use anneau_engine::ladder::appeal;
use anneau_rules::{Board, History, Move, Piece, Position, Role, Setup, Side, Square, attacks};
use fastrand::Rng;

use crate::draft::{Draft, Objective, arranged};
use crate::forcing::{checks_for_ever, quiet_line};
use crate::prove::Trial;
use crate::stock::Stock;
use crate::tags::{offers_stalemate, themes};

/// The men beside the kings, and how many pairs of pawns block each other.
const ENDINGS: [(Theme, &str, usize); 14] = [
    (Theme::Opposition, "P", 0),
    (Theme::PawnSquare, "P", 0),
    (Theme::Opposition, "", 1),
    (Theme::Opposition, "P", 1),
    (Theme::PawnEndgame, "Pp", 0),
    (Theme::PawnEndgame, "Pp", 1),
    (Theme::PawnEndgame, "PPp", 1),
    (Theme::QueenEndgame, "Qp", 0),
    (Theme::QueenEndgame, "Qpp", 0),
    (Theme::QueenEndgame, "QqP", 0),
    (Theme::RookEndgame, "RrP", 0),
    (Theme::RookEndgame, "RrP", 0),
    (Theme::RookEndgame, "Rp", 0),
    (Theme::RookEndgame, "RrPp", 1),
];
const BARE: [&str; 8] = ["Qq", "Rr", "RNrb", "RBrn", "QNqb", "QRqr", "RRrr", "NBnb"];
/// The piece that pins, the one that is pinned, and the men that make the armies equal.
const PINNING: [(Role, Role, &str); 6] = [
    (Role::Bishop, Role::Knight, "Rrp"),
    (Role::Bishop, Role::Knight, "RNrbp"),
    (Role::Bishop, Role::Knight, "Nbp"),
    (Role::Rook, Role::Knight, "Brp"),
    (Role::Rook, Role::Knight, "RNrrp"),
    (Role::Rook, Role::Bishop, "Nrp"),
];
const OUTGUNNED: [&str; 4] = ["Qqr", "Qqrp", "Qqnp", "Qqbp"];
const DESPERADOES: [&str; 6] = ["Rq", "Rqp", "Qqr", "Rrpp", "Qqpp", "Rrb"];

pub(crate) fn mine(dice: &mut Rng, searcher: &mut Searcher, stock: &mut Stock) {
    let (theme, men, pairs) = ENDINGS[dice.usize(..ENDINGS.len())];
    if stock.needs(theme) {
        ending(dice, searcher, stock, men, pairs);
    }
    if stock.needs(Theme::Stalemate) {
        (0..300).find_map(|_| stalemate(dice, searcher, stock));
    }
    if stock.needs(Theme::PinAttack) {
        (0..300).find_map(|_| pinned(dice, searcher, stock));
    }
    if stock.needs(Theme::PerpetualCheck) {
        (0..30).find_map(|_| perpetual(dice, searcher, stock));
    }
}

/// Equal armies of a few men, with nothing to take.
pub(crate) fn bare_board(dice: &mut Rng) -> Option<Position> {
    let (men, pairs) = (BARE[dice.usize(..BARE.len())], dice.usize(..2));
    let start = (0..400).find_map(|_| sheltered(dice, men, pairs).filter(is_calm))?;
    Position::from_setup(&Setup { fullmove_number: 30, ..start.setup() }).ok()
}

fn is_calm(position: &Position) -> bool {
    let loses_piece = |side| in_danger(position.board(), side).iter().any(|it| it.gain > 1);
    !position.is_check() && !Side::ALL.into_iter().any(loses_piece)
}

fn pinned(dice: &mut Rng, searcher: &mut Searcher, stock: &mut Stock) -> Option<()> {
    let start = with_a_pin(dice).filter(|it| it.pinned().any() && is_calm(it))?;
    let lead_in = start.quiet_moves().into_iter().find(|&lead_in| {
        let position = start.play(lead_in);
        is_calm(&position) && quiet_line(&position, 2).is_some()
    })?;
    let holds = |it: &Draft| themes(it).main() == Theme::PinAttack;
    Trial { searcher, start, lead_in }.gain(holds).filter(holds).map(|it| stock.add(&it));
    Some(())
}

/// A bronze piece pinned to its king, and a silver pawn one step from attacking it.
fn with_a_pin(dice: &mut Rng) -> Option<Position> {
    let (by, victim, men) = PINNING[dice.usize(..PINNING.len())];
    let mut board = *scatter(dice, men, 3)?.board();
    let king = board.king(Side::Bronze).filter(|king| king.rank() >= 5)?;
    let pinner = Piece::new(Side::Silver, by);
    let from =
        dice.choice(attacks::of(pinner, king, board.occupied()).into_iter().collect::<Vec<_>>())?;
    let target = dice.choice(attacks::between(from, king).into_iter().collect::<Vec<_>>())?;
    let pawn = target.offset(if dice.bool() { 1 } else { -1 }, -2).filter(|it| it.rank() > 0)?;
    for (square, piece) in [
        (from, pinner),
        (target, Piece::new(Side::Bronze, victim)),
        (pawn, Piece::new(Side::Silver, Role::Pawn)),
    ] {
        board.put(square, piece).is_none().then_some(())?;
    }
    arranged(board, Side::Bronze)
}

fn perpetual(dice: &mut Rng, searcher: &mut Searcher, stock: &mut Stock) -> Option<()> {
    let men = OUTGUNNED[dice.usize(..OUTGUNNED.len())];
    let start = sheltered(dice, men, 1).filter(|it| it.turn() == Side::Bronze && is_calm(it))?;
    let is_saved = |&lead_in: &Move| {
        let position = start.play(lead_in);
        is_calm(&position) && checks_for_ever(&position, 4, &mut Vec::new())
    };
    let lead_in = start.quiet_moves().into_iter().find(is_saved)?;
    let draft = Trial { searcher, start, lead_in }.only_moves(Objective::Hold, 3);
    draft.filter(|it| themes(it).contains(Theme::PerpetualCheck)).map(|it| stock.add(&it));
    Some(())
}

/// As [`scatter`], with each king at home behind a few pawns.
fn sheltered(dice: &mut Rng, men: &str, pairs: usize) -> Option<Position> {
    let scattered = scatter(dice, men, pairs)?;
    let (mut board, pawns) = (*scattered.board(), dice.usize(1..=3));
    for side in Side::ALL {
        board.remove(scattered.king(side));
        let mut files = if dice.u8(..4) == 0 { [0, 1, 2] } else { [5, 6, 7] };
        dice.shuffle(&mut files);
        let shelter = files[..pawns].iter().map(|&file| (file, 1 + dice.u8(..4) / 3, Role::Pawn));
        for (file, rank, role) in
            shelter.collect::<Vec<_>>().into_iter().chain([(files[dice.usize(..3)], 0, Role::King)])
        {
            let square = Square::new(file, rank).relative(side);
            board.put(square, Piece::new(side, role)).is_none().then_some(())?;
        }
    }
    arranged(board, scattered.turn())
}

fn ending(dice: &mut Rng, searcher: &mut Searcher, stock: &mut Stock, men: &str, pairs: usize) {
    let Some(start) = (0..50).find_map(|_| scatter(dice, men, pairs).filter(is_calm)) else {
        return;
    };
    for (lead_in, _) in appeal(&History::new(start), 1500).into_iter().take(3) {
        let position = start.play(lead_in);
        let is_quiet = !start.is_capture(lead_in) && lead_in.promotion().is_none();
        if position.count_legal_moves() < 3 || !is_quiet || !position.noisy_moves().is_empty() {
            continue;
        }
        let mut trial = Trial { searcher, start, lead_in };
        if let Some(draft) =
            trial.likely_aim().and_then(|aim| trial.only_moves(aim, dice.usize(1..=4)))
        {
            stock.add(&draft);
            return;
        }
    }
}

fn stalemate(dice: &mut Rng, searcher: &mut Searcher, stock: &mut Stock) -> Option<()> {
    let (men, pairs) = (DESPERADOES[dice.usize(..DESPERADOES.len())], dice.usize(..3));
    let start = scatter(dice, men, pairs).filter(|it| it.turn() == Side::Bronze)?;
    let king = start.king(Side::Silver);
    if attacks::king(king).count() > 5 || start.is_check() {
        return None;
    }
    let lead_in = start.legal_moves().into_iter().find(|&lead_in| {
        let position = start.play(lead_in);
        let is_offer = |&mv: &Move| position.play(mv).is_check() && offers_stalemate(&position, mv);
        !position.is_check()
            && position.legal_targets(king).is_empty()
            && position.legal_moves().iter().any(is_offer)
    })?;
    let draft = Trial { searcher, start, lead_in }.only_moves(Objective::Hold, 1);
    draft.filter(|it| themes(it).contains(Theme::Stalemate)).map(|it| stock.add(&it));
    Some(())
}

/// The kings, these men and some blocked pawns, anywhere.
fn scatter(dice: &mut Rng, men: &str, pairs: usize) -> Option<Position> {
    let mut board = Board::EMPTY;
    let mut put = |square, piece| board.put(square, piece).is_none().then_some(());
    let mut last_pawn = None;
    for _ in 0..pairs {
        let (file, rank) = (dice.u8(..8), dice.u8(2..5));
        last_pawn = Some(Square::new(file, rank));
        put(Square::new(file, rank), Piece::new(Side::Silver, Role::Pawn))?;
        put(Square::new(file, rank + 1), Piece::new(Side::Bronze, Role::Pawn))?;
    }
    for piece in men.chars().chain(['K', 'k']).filter_map(Piece::from_letter) {
        // A pawn that faces a piece is worth a puzzle only when it is far advanced.
        let lowest = if men.contains(['Q', 'R']) && men.len() <= 3 { 4 } else { 1 };
        let rank = if piece.role == Role::Pawn { dice.u8(lowest..7) } else { dice.u8(..8) };
        let mut square = Square::new(dice.u8(..8), rank).relative(piece.side);
        // One move seldom matters while the kings are far from the pawns.
        if let (Role::King, Some(pawn), 1..) = (piece.role, last_pawn, dice.u8(..4)) {
            square = Square::offset(pawn, dice.i8(-3..=3), dice.i8(-3..=3))?;
        } else if piece.role == Role::Pawn {
            last_pawn = Some(square);
        }
        put(square, piece)?;
    }
    arranged(board, if dice.bool() { Side::Silver } else { Side::Bronze })
}
