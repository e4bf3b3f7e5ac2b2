//! How a game ended, drawn on its last position.

use anneau_rules::{Claim, History, Piece, Position, Role, Side, Status};

use super::check::draw_cage;
use crate::{Explanation, Phrase, Tone};

/// The ending that the rules alone have reached, if any.
pub fn ending(history: &History) -> Option<Explanation> {
    let (position, status) = (history.position(), history.status());
    Some(match status {
        Status::Playing => return None,
        Status::Checkmate => checkmate(position),
        Status::Stalemate => stalemate(position),
        Status::DeadPosition => dead_position(position),
        Status::SeventyFiveMoves => no_progress(position, status.code()),
        Status::FivefoldRepetition => repetition(history, status.code()),
    })
}

/// A draw that a player claimed.
pub fn claimed_draw(history: &History, claim: Claim) -> Explanation {
    match claim {
        Claim::FiftyMoves => no_progress(history.position(), claim.code()),
        Claim::ThreefoldRepetition => repetition(history, claim.code()),
    }
}

/// A draw that both players wanted.
pub fn agreement(position: &Position) -> Explanation {
    drawn("agreement").marks(position.board().role(Role::King), Tone::Good)
}

/// `side` resigned. There is no `winner` when the other army could never mate.
pub fn resignation(position: &Position, side: Side, winner: Option<Side>) -> Explanation {
    forfeit("resignation", position, side, winner)
}

/// The flag of `side` fell. There is no `winner` when the other army could never mate.
pub fn out_of_time(position: &Position, side: Side, winner: Option<Side>) -> Explanation {
    forfeit("out-of-time", position, side, winner)
}

/// The arbiter gave the result: a draw, with no `winner`.
pub fn adjudication(winner: Option<Side>) -> Explanation {
    Explanation::new(Phrase::new("ending-adjudication"))
        .then(winner.map_or(Phrase::new("ending-draw"), wins))
}

/// The arbiter gave neither player a point.
pub fn double_forfeit() -> Explanation {
    Explanation::new(Phrase::new("ending-adjudication")).then(Phrase::new("ending-no-point"))
}

fn forfeit(code: &str, position: &Position, side: Side, winner: Option<Side>) -> Explanation {
    let explanation = Explanation::new(Phrase::new(format!("ending-{code}")).side("army", side))
        .mark(position.king(side), Tone::Danger)
        .rule(code);
    match winner {
        Some(winner) => explanation.then(wins(winner)).mark(position.king(winner), Tone::Good),
        None => explanation
            .then(Phrase::new("ending-cannot-mate").side("army", !side))
            .then(Phrase::new("ending-draw"))
            .marks(position.board().side(!side), Tone::Info),
    }
}

fn wins(winner: Side) -> Phrase {
    Phrase::new("ending-wins").side("army", winner)
}

fn drawn(code: &str) -> Explanation {
    drawn_because(Phrase::new(format!("ending-{code}"))).rule(code)
}

fn drawn_because(cause: Phrase) -> Explanation {
    Explanation::new(cause).then(Phrase::new("ending-draw"))
}

fn checkmate(position: &Position) -> Explanation {
    let (board, loser, checkers) = (position.board(), position.turn(), position.checkers());
    let phrase = Phrase::new("ending-checkmate")
        .number("count", checkers.count())
        .piece("king", Piece::new(loser, Role::King))
        .piece_on("other", board, checkers.first());
    let explanation = Explanation::new(phrase).then(wins(!loser)).rule("R18");
    let king = position.king(loser);
    draw_cage(explanation, board, loser).attacks(checkers, king).mark(king, Tone::Danger)
}

fn stalemate(position: &Position) -> Explanation {
    let (board, side) = (position.board(), position.turn());
    let phrase = Phrase::new("ending-stalemate")
        .side("army", side)
        .piece("king", Piece::new(side, Role::King));
    let king = position.king(side);
    let explanation = draw_cage(drawn_because(phrase), board, side)
        .marks(board.side(side) ^ king.bit(), Tone::Info)
        .mark(king, Tone::Hint);
    let pin = |drawn: Explanation, (_, pinner)| drawn.arrow(pinner, king, Tone::Info);
    position.pins(side).fold(explanation, pin).rule(Status::Stalemate.code())
}

fn dead_position(position: &Position) -> Explanation {
    let board = position.board();
    let cause = if board.is_insufficient_material() { "too-few-pieces" } else { "no-way-to-mate" };
    drawn(cause).marks(board.occupied(), Tone::Info).rule(Status::DeadPosition.code())
}

fn no_progress(position: &Position, code: &str) -> Explanation {
    let board = position.board();
    drawn(code).marks(board.role(Role::King) | board.role(Role::Pawn), Tone::Info)
}

/// Draws the moves that went round since the position last stood.
fn repetition(history: &History, code: &str) -> Explanation {
    let lap = history.plies().rposition(|(before, _)| before.repeats(history.position()));
    let moves = &history.moves()[lap.unwrap_or_default()..];
    moves.iter().fold(drawn(code), |drawn, mv| drawn.arrow(mv.from(), mv.to(), Tone::Info))
}
