//! An estimate of how hard a puzzle is, from what makes a move hard to see.

use anneau_coach::motif::{in_danger, worth};
use anneau_coach::puzzle::{Puzzle, Theme};
use anneau_rules::{Move, Position, Role};

pub fn rating(puzzle: &Puzzle) -> u16 {
    let base = match puzzle.theme {
        Theme::MateIn1 => 180,
        Theme::HangingPiece => 380,
        Theme::Material | Theme::BestMove => 480,
        Theme::MateIn2 | Theme::Fork | Theme::Skewer => 430,
        Theme::Mate => 520,
        Theme::Pin | Theme::DiscoveredAttack => 600,
    };
    let turns: Vec<_> = (0..).map_while(|found| puzzle.at(found)).collect();
    let moves = puzzle.moves().iter().skip(1).step_by(2);
    let hardness: u16 =
        turns.iter().zip(moves).map(|(turn, &mv)| hardness(turn.position(), mv)).sum();
    let crowd = turns[0].position().board().occupied().count() as u16;
    base + 150 * (turns.len() as u16 - 1) + hardness + 6 * crowd
}

fn hardness(position: &Position, mv: Move) -> u16 {
    let (side, after) = (position.turn(), position.play(mv));
    let taken = position.captured(mv).map_or(0, worth);
    let gives_up = in_danger(after.board(), side).iter().any(|t| t.to == mv.to() && t.gain > taken);
    let is_forcing = |mv: Move| position.is_capture(mv) || position.play(mv).is_check();
    let decoys =
        position.legal_moves().into_iter().filter(|&other| other != mv && is_forcing(other));
    let features = [
        (!is_forcing(mv), 220),
        (gives_up, 280),
        (mv.to().relative(side).rank() < mv.from().relative(side).rank(), 70),
        (mv.from().distance(mv.to()) > 3, 30),
        (matches!(position.mover(mv).role, Role::Knight | Role::Bishop), 30),
        (mv.is_en_passant() || mv.promotion().is_some_and(|role| role != Role::Queen), 250),
    ];
    let points: u16 =
        features.into_iter().filter(|(holds, _)| *holds).map(|(_, points)| points).sum();
    points + 15 * decoys.count().min(8) as u16
}
