//! A puzzle as it is found, before it has themes or a grade.

use std::fmt;

use anneau_rules::{Board, History, Move, Position, Role, Setup, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Objective {
    Mate,
    Win,
    /// Every other move loses.
    Hold,
}

const AIMS: [(Objective, &str); 3] =
    [(Objective::Mate, "mate"), (Objective::Win, "win"), (Objective::Hold, "hold")];

#[derive(Clone, Debug)]
pub(crate) struct Draft {
    pub start: Position,
    pub lead_in: Move,
    /// The player's moves and the replies between them.
    pub solution: Vec<Move>,
    pub aim: Objective,
}

impl Draft {
    /// From a FEN, and in UCI the lead-in and the solution. With no aim, it wins or mates.
    pub(crate) fn parse(fen: &str, moves: &str, aim: &str) -> Option<Draft> {
        let mut play = History::new(fen.parse().ok()?);
        for text in moves.split(' ') {
            play.push(play.parse_uci(text).ok()?);
        }
        let aim = match AIMS.iter().find(|(_, name)| *name == aim) {
            Some(&(aim, _)) => aim,
            None if play.position().is_checkmate() => Objective::Mate,
            None => Objective::Win,
        };
        let (&lead_in, solution) = play.moves().split_first()?;
        Some(Draft { start: *play.start(), lead_in, solution: solution.to_vec(), aim })
    }

    /// The position to solve.
    pub(crate) fn position(&self) -> Position {
        self.start.play(self.lead_in)
    }

    /// Before each move of the solution, and after the last.
    pub(crate) fn positions(&self) -> Vec<Position> {
        positions(&self.position(), &self.solution)
    }

    pub(crate) fn moves_text(&self) -> String {
        let moves = [self.lead_in].into_iter().chain(self.solution.iter().copied());
        moves.map(|mv| mv.to_string()).collect::<Vec<_>>().join(" ")
    }

    /// The same puzzle with the armies exchanged, if that makes the player silver.
    pub(crate) fn for_silver(self) -> Draft {
        if self.start.turn() == Side::Bronze {
            return self;
        }
        let fen = self.start.fen();
        let fields: Vec<_> = fen.split(' ').collect();
        let swap_case = |text: &str| -> String {
            text.chars()
                .map(|c| if c.is_ascii_alphabetic() { c as u8 ^ 32 } else { c as u8 } as char)
                .collect()
        };
        let flip_ranks = |text: &str| -> String {
            text.bytes()
                .map(|b| if b.is_ascii_digit() { b'1' + b'8' - b } else { b } as char)
                .collect()
        };
        let placement = swap_case(&fields[0].rsplit('/').collect::<Vec<_>>().join("/"));
        let mut rights: Vec<_> = swap_case(fields[2]).chars().collect();
        rights.sort_unstable();
        let rights: String = rights.into_iter().collect();
        let fen = format!("{placement} b {rights} {} 0 {}", flip_ranks(fields[3]), fields[5]);
        let flipped = Draft::parse(&fen, &flip_ranks(&self.moves_text()), "");
        Draft { aim: self.aim, ..flipped.expect("the rules are the same for both armies") }
    }
}

impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{},{}", self.start, self.moves_text(), AIMS[self.aim as usize].1)
    }
}

pub(crate) fn positions(start: &Position, line: &[Move]) -> Vec<Position> {
    let mut positions = vec![*start];
    line.iter().enumerate().for_each(|(ply, &mv)| positions.push(positions[ply].play(mv)));
    positions
}

/// An army's pieces less the other's, in pawns.
pub(crate) fn lead(position: &Position, side: Side) -> i32 {
    let count = |side, role| position.board().pieces(side, role).count() as i32;
    let of = |role: Role| (count(side, role) - count(!side, role)) * i32::from(role.worth());
    Role::ALL.into_iter().map(of).sum()
}

/// A board as a position, if it is a legal one.
pub(crate) fn arranged(board: Board, turn: Side) -> Option<Position> {
    Position::from_setup(&Setup::new(board, turn)).ok()
}
