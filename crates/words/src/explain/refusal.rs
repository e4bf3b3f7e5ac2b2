//! Why a move was refused, and what to try instead.

use anneau_rules::{Bitboard, Piece, Position, Reason, Refusal, Role, Setup, Square, UciMove};

use super::{castling, check, joined};
use crate::{Explanation, Phrase, Tone};

/// Explains a refusal that was given in that set-up: `position.setup()`, or a lesson's board.
pub fn refusal(setup: &Setup, refusal: &Refusal) -> Explanation {
    let Refusal { reason, attempt, squares } = *refusal;
    match (reason, attempt) {
        (Reason::GameOver(status), _) => {
            Explanation::new(Phrase::new("refusal-game-over").text("status", status.code()))
                .rule(status.code())
        }
        (Reason::Ambiguous { piece, to }, _) => ambiguous(piece, to, squares),
        (Reason::NoSuchPiece { piece, to }, _) => no_such_piece(setup, piece, to, squares),
        (_, Some(attempt)) => Attempt { setup, attempt, squares }.explain(reason),
        (_, None) => Explanation::new(Phrase::new("refusal-unreadable")).rule("notation"),
    }
}

fn ambiguous(piece: Piece, to: Square, candidates: Bitboard) -> Explanation {
    let (first, second) = (candidates.first().unwrap_or(to), candidates.last().unwrap_or(to));
    let phrase = Phrase::new("refusal-ambiguous").piece("piece", piece).square("to", to);
    let explanation =
        Explanation::new(phrase.square("first", first).square("second", second)).rule("notation");
    candidates.into_iter().fold(explanation, |drawn, from| drawn.arrow(from, to, Tone::Hint))
}

fn no_such_piece(setup: &Setup, piece: Piece, to: Square, named: Bitboard) -> Explanation {
    let all = setup.board.pieces(piece.side, piece.role);
    let id = if all.is_empty() {
        "refusal-piece-absent"
    } else if all.contains(to) {
        "refusal-piece-already-there"
    } else if named.is_empty() {
        "refusal-piece-elsewhere"
    } else {
        return out_of_reach(setup, piece, to, named);
    };
    Explanation::new(Phrase::new(id).piece("piece", piece).square("to", to))
        .marks(all, Tone::Info)
        .rule(rule_of(piece.role))
}

/// Several pieces could be meant, and none can go there: the reason of those that come nearest.
fn out_of_reach(setup: &Setup, piece: Piece, to: Square, named: Bitboard) -> Explanation {
    let refusals = named.into_iter().filter_map(|from| setup.play(UciMove::new(from, to)).err());
    let mut stopped = refusals.filter(|refusal| refusal.reason != Reason::WrongShape);
    let Some(first) = stopped.next() else {
        let phrase = Phrase::new("refusal-wrong-shape").piece("piece", piece).square("to", to);
        let explanation = Explanation::new(phrase.text("role", piece.role));
        return explanation
            .marks(named, Tone::Info)
            .mark(to, Tone::Danger)
            .rule(rule_of(piece.role));
    };
    let opening = Phrase::new("refusal-piece-out-of-reach").piece("piece", piece).square("to", to);
    let reasons = [first].into_iter().chain(stopped.next()).map(|stop| refusal(setup, &stop));
    reasons.fold(Explanation::new(opening), joined)
}

/// The rule that says how a piece moves.
pub(super) fn rule_of(role: Role) -> &'static str {
    match role {
        Role::Pawn => "R5",
        Role::Bishop => "R8",
        Role::Rook => "R10",
        Role::Knight => "R11",
        Role::Queen => "R12",
        Role::King => "R13",
    }
}

/// A refused move with the squares that caused its refusal.
struct Attempt<'a> {
    setup: &'a Setup,
    attempt: UciMove,
    squares: Bitboard,
}

impl Attempt<'_> {
    fn explain(&self, reason: Reason) -> Explanation {
        let (board, side) = (&self.setup.board, self.setup.turn);
        let UciMove { from, to, .. } = self.attempt;
        let role = board.role_at(from).unwrap_or(Role::King);
        let phrase = self.phrase(&format!("refusal-{}", reason.code()));
        match reason {
            Reason::GameOver(_)
            | Reason::Unreadable
            | Reason::Ambiguous { .. }
            | Reason::NoSuchPiece { .. } => {
                Explanation::new(Phrase::new("refusal-unreadable")).rule("notation")
            }
            Reason::EmptySquare | Reason::NotYourPiece => {
                Explanation::new(phrase).mark(from, Tone::Danger).rule("R1")
            }
            Reason::CastleMoved { wing, loss } => castling::right_lost(board, side, wing, loss),
            Reason::CastleBlocked
            | Reason::CastleInCheck
            | Reason::CastleThroughCheck
            | Reason::CastleIntoCheck => {
                castling::prevented(board, side, reason, self.attempt, self.squares)
            }
            Reason::PawnBackward | Reason::PawnDoubleStep => self.misstep(phrase, to).rule("R5"),
            Reason::PawnNothingToCapture => self.misstep(phrase, to).rule("R6"),
            Reason::WrongShape => self.misstep(phrase.text("role", role), to).rule(rule_of(role)),
            Reason::PawnBlocked | Reason::Blocked | Reason::OwnPiece => {
                self.obstacle(reason, phrase).rule(rule_of(role))
            }
            Reason::EnPassantNotNow => {
                self.misstep(phrase, to).marks(self.squares, Tone::Info).rule("R14")
            }
            Reason::KingIntoCheck => self.king_into_check(),
            Reason::StillInCheck => self.still_in_check(phrase),
            Reason::Pinned => self.pinned(),
            Reason::PromotionNeeded | Reason::PromotionToKing | Reason::PromotionNotHere => {
                Explanation::new(phrase).arrow(from, to, Tone::Info).rule("R7")
            }
        }
    }

    /// A sentence that may name the mover, the piece at fault, the mover's king and the squares.
    fn phrase(&self, id: &str) -> Phrase {
        let (board, side) = (&self.setup.board, self.setup.turn);
        Phrase::new(id)
            .piece_on("piece", board, Some(self.attempt.from))
            .piece_on("other", board, self.culprits().first().or(self.squares.first()))
            .piece("king", Piece::new(side, Role::King))
            .side("army", side)
            .square("from", self.attempt.from)
            .square("to", self.attempt.to)
    }

    /// The enemy pieces at fault.
    fn culprits(&self) -> Bitboard {
        self.squares & self.setup.board.side(!self.setup.turn)
    }

    fn legal_targets(&self) -> Bitboard {
        let moves = self.setup.legal_moves().into_iter();
        moves.filter(|mv| mv.from == self.attempt.from).map(|mv| mv.to).collect()
    }

    /// Marks what is wrong, and where the piece could go instead.
    fn misstep(&self, phrase: Phrase, wrong: Square) -> Explanation {
        let instead = self.legal_targets() & !wrong.bit();
        Explanation::new(phrase).mark(wrong, Tone::Danger).marks(instead, Tone::Hint)
    }

    fn obstacle(&self, reason: Reason, phrase: Phrase) -> Explanation {
        let UciMove { from, to, .. } = self.attempt;
        let obstacle = self.squares.first().unwrap_or(to);
        let phrase = match reason {
            Reason::PawnBlocked if obstacle == to && self.culprits().any() => {
                self.phrase("refusal-pawn-captures-ahead")
            }
            _ => phrase,
        };
        self.misstep(phrase.square("square", obstacle), obstacle).arrow(from, obstacle, Tone::Info)
    }

    fn king_into_check(&self) -> Explanation {
        let (board, side, to) = (&self.setup.board, self.setup.turn, self.attempt.to);
        let pinned: Bitboard = Position::from_setup(self.setup)
            .map(|position| position.pins(!side).map(|(shield, _)| shield).collect())
            .unwrap_or_default();
        // The plainest culprit is named: a pinned one needs a sentence more.
        let free = self.culprits() & !pinned;
        let guard = free.first().or(self.culprits().first());
        let id = if board.piece_at(to).is_some() {
            "refusal-king-takes-guarded"
        } else if guard.and_then(|guard| board.role_at(guard)) == Some(Role::King) {
            "refusal-kings-touch"
        } else {
            "refusal-king-into-check"
        };
        let phrase = self.phrase(id).piece_on("other", board, guard);
        let mut explanation = Explanation::new(phrase.piece_on("victim", board, Some(to)));
        if free.is_empty() {
            explanation = explanation.then(self.phrase("refusal-pinned-still-guards"));
        }
        let explanation =
            explanation.attacks(self.culprits(), to).mark(to, Tone::Danger).rule("R13");
        check::ways(self.setup).into_iter().fold(explanation, joined)
    }

    fn still_in_check(&self, phrase: Phrase) -> Explanation {
        let (board, side) = (&self.setup.board, self.setup.turn);
        let checkers = board.king(side).map(|king| board.attackers(king, !side));
        let phrase = match (self.culprits() & checkers.unwrap_or_default()).first() {
            Some(checker) => phrase.piece_on("other", board, Some(checker)),
            None => self.phrase("refusal-another-check"),
        };
        check::ways(self.setup).into_iter().fold(self.king_exposed(phrase).rule("R17"), joined)
    }

    fn pinned(&self) -> Explanation {
        let instead = self.legal_targets();
        let id = if instead.any() { "refusal-pinned-to-line" } else { "refusal-pinned" };
        self.king_exposed(self.phrase(id))
            .mark(self.attempt.from, Tone::Info)
            .marks(instead, Tone::Hint)
            .rule("R13")
    }

    fn king_exposed(&self, phrase: Phrase) -> Explanation {
        let king = self.setup.board.king(self.setup.turn).unwrap_or(self.attempt.from);
        Explanation::new(phrase).attacks(self.culprits(), king).mark(king, Tone::Danger)
    }
}
