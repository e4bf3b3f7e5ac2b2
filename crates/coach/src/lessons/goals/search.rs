//! Goals met by tapping squares.

use anneau_rules::{Bitboard, Board, Piece, Role, Side, Square, UciMove};
use anneau_words::{Explanation, Phrase, Tone};
use serde::Deserialize;

use super::task::{Progress, Task, led_by};
use crate::lessons::judgement::{Hint, Input, Judgement, StepVerdict};
use crate::lessons::stage::Stage;
use crate::lessons::written::Written;
use crate::motif::in_danger;

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(in crate::lessons) enum Search {
    Army(Written<Side>),
    Role(Written<Role>),
    /// The squares where that piece starts a game. Each tap puts one there.
    Place(Written<Piece>),
    Square(Written<Square>),
    /// Any one square of the file.
    File(char),
    /// Any one square of the rank.
    Rank(char),
    /// Wherever the piece on that square can go.
    Reach(Written<Square>),
    /// The friends that guard the piece on that square.
    Guards(Written<Square>),
    Checkers,
    /// The player's pieces that are attacked.
    Attacked,
    /// The other army's pieces that are pinned to their king.
    Pinned,
    /// The player's pieces that attack the enemy on that square.
    Attackers(Written<Square>),
    /// The player's pieces that would be lost if the other army could move now.
    Threatened,
    /// Where the other army would give mate if it could move now.
    MateSquare,
    /// Where the king must stand for the pawn on that square to win.
    KeySquares(Written<Square>),
}

impl Search {
    fn name(self) -> &'static str {
        match self {
            Search::Army(_) => "army",
            Search::Role(_) => "role",
            Search::Place(_) => "place",
            Search::Square(_) => "square",
            Search::File(_) => "file",
            Search::Rank(_) => "rank",
            Search::Reach(_) => "reach",
            Search::Guards(_) => "guards",
            Search::Checkers => "checkers",
            Search::Attacked => "attacked",
            Search::Pinned => "pinned",
            Search::Attackers(_) => "attackers",
            Search::Threatened => "threatened",
            Search::MateSquare => "mate-square",
            Search::KeySquares(_) => "key-squares",
        }
    }

    fn targets(self, stage: &Stage) -> Bitboard {
        let (board, us) = (stage.board(), stage.turn());
        let squares = Bitboard::ALL.into_iter();
        match self {
            Search::Army(side) => board.side(side.0),
            Search::Role(role) => board.role(role.0),
            Search::Place(Written(piece)) => Board::start().pieces(piece.side, piece.role),
            Search::Square(square) => square.0.bit(),
            Search::File(file) => squares.filter(|square| square.file_char() == file).collect(),
            Search::Rank(rank) => squares.filter(|square| square.rank_char() == rank).collect(),
            Search::Reach(from) => stage
                .successors()
                .filter(|(mv, _)| mv.from == from.0)
                .map(|(mv, _)| mv.to)
                .collect(),
            Search::Guards(square) | Search::Attackers(square) => board.attackers(square.0, us),
            Search::Threatened => in_danger(board, us).iter().map(|threat| threat.to).collect(),
            Search::MateSquare => mating_moves(stage).iter().map(|mv| mv.to).collect(),
            Search::KeySquares(pawn) => key_squares(pawn.0, us),
            Search::Checkers => board.king(us).map_or(Bitboard::EMPTY, |k| board.attackers(k, !us)),
            Search::Attacked => board.side(us) & board.attacked_by(!us),
            Search::Pinned => (stage.position().iter())
                .flat_map(|position| position.pins(!us))
                .flat_map(|(a, b)| (a.bit() | b.bit()) & board.side(!us))
                .collect(),
        }
    }

    /// The goal's `ask` or `yes` message, with all that either may name.
    fn phrase(self, kind: &str, stage: &Stage) -> Phrase {
        let phrase = Phrase::new(format!("exercise-{kind}-{}", self.name()));
        match self {
            Search::Army(side) => phrase.side("army", side.0),
            Search::Role(Written(role)) => (Side::ALL.into_iter())
                .fold(phrase, |phrase, side| phrase.piece(side.name(), Piece::new(side, role)))
                .role("role", role),
            Search::Place(piece) => {
                phrase.piece("piece", piece.0).number("count", self.targets(stage).count())
            }
            Search::Square(square) => phrase.square("square", square.0),
            Search::File(line) | Search::Rank(line) => phrase.text("line", line),
            Search::Reach(square) | Search::Guards(square) | Search::Attackers(square) => {
                phrase.piece("piece", stage.piece(square.0))
            }
            Search::Checkers => phrase.piece("piece", Piece::new(stage.turn(), Role::King)),
            _ => phrase,
        }
    }

    /// Draws why the targets are the answer.
    fn praise(self, stage: &Stage) -> Explanation {
        let (board, us) = (stage.board(), stage.turn());
        let praise = Explanation::new(self.phrase("yes", stage));
        let (victims, by, tone) = match self {
            Search::Guards(square) | Search::Attackers(square) => (square.0.bit(), us, Tone::Good),
            Search::MateSquare => {
                let draw =
                    |praise: Explanation, mv: UciMove| praise.arrow(mv.from, mv.to, Tone::Danger);
                return mating_moves(stage).into_iter().fold(praise, draw);
            }
            Search::Checkers => (board.pieces(us, Role::King), !us, Tone::Danger),
            Search::Attacked | Search::Threatened => (self.targets(stage), !us, Tone::Danger),
            Search::Pinned => (self.targets(stage), us, Tone::Good),
            _ => return praise.marks(self.targets(stage), Tone::Good),
        };
        (victims.into_iter())
            .flat_map(|to| board.attackers(to, by).into_iter().map(move |from| (from, to)))
            .fold(praise, |praise, (from, to)| praise.arrow(from, to, tone))
    }

    /// Says what was tapped instead.
    fn correction(self, stage: &Stage, square: Square) -> Explanation {
        let no = |name: &str| Phrase::new(format!("exercise-no-{name}"));
        let phrase = match (self, stage.board().piece_at(square)) {
            (Search::Reach(from), Some(piece)) if from.0 == square => {
                no("here").piece("piece", piece)
            }
            (Search::Reach(from), _) => match stage.play(UciMove::new(from.0, square)) {
                Err(refusal) => return stage.explain_refusal(&refusal),
                Ok(_) => unreachable!("every legal move's square is a target"),
            },
            (Search::Place(piece), _) => no("place").piece("piece", piece.0),
            (Search::Square(_) | Search::File(_) | Search::Rank(_), _) => no("square")
                .square("square", square)
                .text("file", square.file_char())
                .text("rank", square.rank_char()),
            (Search::MateSquare | Search::KeySquares(_), _) => {
                no(self.name()).square("square", square)
            }
            (_, None) => no("empty"),
            (Search::Attackers(_) | Search::Threatened, Some(piece))
                if piece.side == stage.turn() =>
            {
                no(self.name()).piece("piece", piece)
            }
            (Search::Guards(guarded), Some(piece))
                if piece.side == stage.turn() && square != guarded.0 =>
            {
                no("guards").piece("piece", piece).square("square", guarded.0)
            }
            (Search::Guards(guarded), Some(piece)) if square == guarded.0 => {
                no("itself").piece("piece", piece)
            }
            (Search::Attacked, Some(piece)) if piece.side == stage.turn() => {
                no("attacked").piece("piece", piece)
            }
            (
                Search::Army(_)
                | Search::Guards(_)
                | Search::Attacked
                | Search::Attackers(_)
                | Search::Threatened,
                Some(piece),
            ) => no("army").piece("piece", piece).side("army", piece.side),
            (Search::Role(_) | Search::Checkers | Search::Pinned, Some(piece)) => {
                no(self.name()).piece("piece", piece).role("role", piece.role)
            }
        };
        Explanation::new(phrase).mark(square, Tone::Danger)
    }
}

fn mating_moves(stage: &Stage) -> Vec<UciMove> {
    stage.passed().successors().filter(|(_, next)| next.is_checkmate()).map(|(mv, _)| mv).collect()
}

/// Three squares two ranks ahead of the pawn and, once it is past the middle, the three before them.
/// That does not hold for a pawn on the edge.
fn key_squares(pawn: Square, side: Side) -> Bitboard {
    let near = (pawn.bit() | pawn.bit().toward_a() | pawn.bit().toward_h()).forward(side);
    let far = near.forward(side);
    if pawn.relative(side).rank() < 4 { far } else { far | near }
}

impl Task for Search {
    fn input(&self) -> Input {
        Input::Tap
    }

    fn ask(&self, at: &Progress) -> Explanation {
        let question = Explanation::new(self.phrase("ask", &at.start));
        match self {
            Search::Guards(square) | Search::Attackers(square) => {
                question.mark(square.0, Tone::Info)
            }
            _ => question,
        }
    }

    fn judge(&self, at: &Progress, step: &str) -> Option<Judgement> {
        let (square, targets) = (Square::from_name(step)?, self.targets(&at.start));
        if !targets.contains(square) {
            // A finger that lands beside a piece, or picks it up, has given no answer.
            let is_slip = match self {
                Search::Reach(from) => from.0 == square,
                Search::Place(_)
                | Search::Square(_)
                | Search::File(_)
                | Search::Rank(_)
                | Search::MateSquare
                | Search::KeySquares(_) => false,
                _ => !at.start.board().occupied().contains(square),
            };
            let verdict = if is_slip { StepVerdict::Aside } else { StepVerdict::Wrong };
            return Some(verdict.with([], self.correction(&at.start, square)));
        }
        let mut stage = Stage { found: at.stage.found | square.bit(), ..at.stage };
        if let Search::Place(piece) = self {
            stage.setup.board.put(square, piece.0);
        }
        let left = (targets & !stage.found).count();
        if left == 0 || matches!(self, Search::File(_) | Search::Rank(_)) {
            return Some(StepVerdict::Solved.with([stage], self.praise(&at.start)));
        }
        let more = Phrase::new("exercise-more").number("count", left);
        // Tapping a square twice is not a step.
        let verdict = if stage == at.stage { StepVerdict::Refused } else { StepVerdict::Onward };
        Some(verdict.with([stage], led_by(more, self.ask(at))))
    }

    fn hint(&self, at: &Progress) -> Option<Hint> {
        let square = (self.targets(&at.start) & !at.stage.found).first()?;
        let line = match self {
            Search::Rank(_) => Bitboard::file(square.file()),
            _ => Bitboard::rank(square.rank()),
        };
        let among = self.ask(at).then(Phrase::new("exercise-hint-among"));
        Some(Hint {
            idea: among.marks(line & !at.stage.found, Tone::Hint),
            answer: Explanation::new(Phrase::new("exercise-hint-tap").square("square", square))
                .mark(square, Tone::Hint),
            step: square.to_string(),
        })
    }
}
