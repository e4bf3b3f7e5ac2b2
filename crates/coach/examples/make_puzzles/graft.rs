//! The rarest tricks are grafted: the men that take part in one are set on the board of another
//! game, where it must then be proved afresh.

use anneau_coach::motif::{Motif, in_danger, tactics};
use anneau_engine::Searcher;
use anneau_rules::{Bitboard, Board, Move, Position, Role, Side, Square, UciMove, attacks};
use fastrand::Rng;

use crate::draft::{Draft, Objective, arranged, lead};
use crate::forcing::winning_line;
use crate::prove::Trial;
use crate::stock::Stock;
use crate::tags::themes;

const TRIES: usize = 12;

/// Tries one trick of each kind that is still short on a position of `hosts`.
pub(crate) fn mine(dice: &mut Rng, searcher: &mut Searcher, stock: &mut Stock, hosts: &[Position]) {
    for (kind, index, trick) in stock.tricks(dice) {
        let theme = themes(&trick).main();
        let holds = |it: &Draft| themes(it).main() == theme;
        let guess = (0..TRIES).find_map(|_| {
            let host = hosts.get(dice.usize(..hosts.len().max(1)))?;
            graft(dice, &trick, host).filter(|it| is_fair(it, &trick) && holds(it))
        });
        let Some(guess) = guess.filter(|it| stock.wants(it)) else { continue };
        let mut trial = Trial { searcher, start: guess.start, lead_in: guess.lead_in };
        let moves = guess.solution.len().div_ceil(2);
        let draft = match guess.aim {
            Objective::Mate => trial.mate(moves),
            Objective::Win => trial.gain(holds),
            Objective::Hold => trial.only_moves(Objective::Hold, moves),
        };
        if draft.is_some_and(|it| holds(&it) && stock.add(&it)) {
            stock.count_graft(kind, index);
        }
    }
}

/// The armies are about as even as in the trick, and nothing simpler is to be had.
fn is_fair(graft: &Draft, trick: &Draft) -> bool {
    let (ahead, was_ahead) = (lead(&graft.start, Side::Silver), lead(&trick.start, Side::Silver));
    let is_the_way = |line: Vec<Move>| line[0] == graft.solution[0];
    in_danger(graft.start.board(), Side::Silver).iter().all(|threat| threat.gain < 3)
        && match graft.aim {
            Objective::Mate => ahead.abs() <= 4,
            Objective::Win | Objective::Hold => {
                (ahead - was_ahead.min(0)).abs() <= 1
                    && winning_line(&graft.position(), ahead + 2, 0).is_none_or(is_the_way)
            }
        }
}

/// The same moves among the other men of `host`, if they are legal there. The player is silver.
fn graft(dice: &mut Rng, trick: &Draft, host: &Position) -> Option<Draft> {
    let (mirrors, files) =
        (dice.u8(..4) == 0, if trick.aim == Objective::Win { dice.i8(-1..=1) } else { 0 });
    let place = |square: Square| {
        let file = if mirrors { 7 - square.file() } else { square.file() };
        Square::new(file, square.rank()).offset(files, 0)
    };
    let (mut board, mut settled) = (*host.board(), Bitboard::EMPTY);
    let stage = stage(trick);
    let area: Bitboard = stage.into_iter().filter_map(place).collect();
    for square in stage {
        let Some(piece) = trick.start.board().piece_at(square) else { continue };
        let to = place(square)?;
        let is_alike =
            |from: &Square| piece.role != Role::Bishop || from.is_light() == to.is_light();
        let spare = (board.pieces(piece.side, piece.role) & !settled).into_iter().filter(is_alike);
        if let Some(from) =
            spare.min_by_key(|from| 8 * from.file().abs_diff(to.file()) + from.distance(to))
        {
            board.remove(from);
        }
        board.put(to, piece);
        settled |= to.bit();
    }
    (area & !settled & !board.role(Role::King)).into_iter().for_each(|it| _ = board.remove(it));
    let start = arranged(board, Side::Bronze).filter(|_| looks_played(&board))?;

    let (mut position, mut moves) = (start, Vec::new());
    for mv in [trick.lead_in].iter().chain(&trick.solution) {
        let (from, to) = (place(mv.from())?, place(mv.to())?);
        moves.push(position.find_move(UciMove { from, to, promotion: mv.promotion() })?);
        position = position.play(moves[moves.len() - 1]);
    }
    let draft = Draft { start, lead_in: moves[0], solution: moves[1..].to_vec(), aim: trick.aim };
    (position.is_checkmate() == (trick.aim == Objective::Mate)).then_some(draft)
}

/// The squares that a trick needs as they are: its moves' paths, and what bears on their ends.
fn stage(trick: &Draft) -> Bitboard {
    let (along, start) = (trick.positions(), trick.start.board());
    let mut stage = start.pieces(Side::Bronze, Role::King);
    let mut watch = |board: &Board, square: Square, side: Side| {
        for from in board.attackers(square, side) {
            stage |= from.bit() | attacks::between(from, square);
        }
        stage |= square.bit();
    };
    watch(start, trick.lead_in.from(), Side::Silver);
    for (before, mv) in along.iter().zip(&trick.solution) {
        watch(before.board(), mv.to(), Side::Silver);
        watch(before.board(), mv.to(), Side::Bronze);
    }
    let last = &along[along.len() - 1];
    let (besieged, board) = match trick.aim {
        Objective::Hold => (Side::Silver, along[0].board()),
        _ => (Side::Bronze, last.board()),
    };
    let king = last.king(besieged);
    for square in
        (attacks::king(king) | king.bit()).into_iter().filter(|_| trick.aim != Objective::Win)
    {
        watch(board, square, !besieged);
    }
    let mut lines = Bitboard::EMPTY;
    for tactic in tactics(&trick.start, trick.lead_in, &trick.solution) {
        let board = along[tactic.ply + 1].board();
        match tactic.motif {
            Motif::Trapped { victim } => {
                let ways = board.attacks_from(victim.square) | victim.square.bit();
                ways.into_iter().for_each(|square| watch(board, square, Side::Silver));
            }
            Motif::Pin { by, behind, .. } => {
                lines |= attacks::between(by.square, behind.square) | behind.square.bit();
            }
            _ => {}
        }
    }
    stage |= lines;
    for position in &along {
        for (one, other) in position.pins(Side::Bronze) {
            stage |= one.bit() | other.bit() | attacks::between(one, other);
        }
    }
    stage | trick.lead_in.to().bit() | attacks::between(trick.lead_in.from(), trick.lead_in.to())
}

/// No more pieces than an army starts with, and no pawns that a game would hardly leave so.
fn looks_played(board: &Board) -> bool {
    let most = [(Role::Knight, 2), (Role::Bishop, 2), (Role::Rook, 2), (Role::Queen, 1)];
    Side::ALL.into_iter().all(|side| {
        let pawns = board.pieces(side, Role::Pawn);
        let files = (0..8).filter(|&file| (pawns & Bitboard::file(file)).any()).count() as u32;
        pawns.count() <= files + 1
            && most.iter().all(|&(role, most)| board.pieces(side, role).count() <= most)
    })
}
