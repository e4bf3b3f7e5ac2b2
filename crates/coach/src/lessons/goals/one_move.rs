//! Goals met by a single move.

use anneau_rules::{Bitboard, Move, Piece, Role, Square, Status, UciMove, Wing};
use anneau_words::{Explanation, Phrase, Tone};
use serde::Deserialize;

use super::consequence::{aside, best_defence, punishment, settled_lead};
use super::task::{MoveGoal, Progress};
use crate::lessons::judgement::{Judgement, StepVerdict};
use crate::lessons::stage::Stage;
use crate::lessons::written::{Written, wing_name};

const CENTRE: Bitboard = Bitboard(0x0000_0018_1800_0000);
const RIM: Bitboard = Bitboard(0xff81_8181_8181_81ff);

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(in crate::lessons) enum OneMove {
    /// A capture that wins more than it loses.
    Capture,
    /// The capture that wins most.
    Strongest,
    /// Leave nothing to be won.
    Save,
    /// Guard the piece on that square.
    Guard(Written<Square>),
    Check,
    /// Get out of check, in that way or in any.
    Escape(Option<Way>),
    Mate,
    StopMate,
    Stalemate,
    /// End the game in a draw of any kind.
    Draw,
    Promote(Written<Role>),
    /// Promote without making the game a draw.
    PromoteToWin,
    /// Castle on that wing, or on either.
    Castle(Option<Written<Wing>>),
    EnPassant,
    /// Put a pawn in the centre.
    Centre,
    /// Bring such a piece off the rim, safely.
    Develop(Written<Role>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(in crate::lessons) enum Way {
    Flee,
    Capture,
    Block,
}

impl Way {
    /// How `mv` answers a check.
    fn of(checked: &Stage, mv: UciMove) -> Way {
        match checked.board().role_at(mv.from) {
            _ if checked.board().occupied().contains(mv.to) => Way::Capture,
            Some(Role::King) => Way::Flee,
            _ => Way::Block,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Way::Flee => "flee",
            Way::Capture => "capture",
            Way::Block => "block",
        }
    }
}

impl MoveGoal for OneMove {
    fn ask(&self, at: &Progress) -> Explanation {
        let ask = |name: &str| at.stage.phrase(&format!("exercise-ask-{name}"));
        Explanation::new(match *self {
            OneMove::Guard(Written(square)) => {
                let phrase = ask("guard").piece("piece", at.stage.piece(square));
                return Explanation::new(phrase).mark(square, Tone::Danger);
            }
            OneMove::Escape(way) => ask("escape").text("way", way.map_or("any", Way::name)),
            OneMove::Castle(wing) => {
                ask("castle").text("way", wing.map_or("any", |w| wing_name(w.0)))
            }
            OneMove::Promote(role) => ask("promote").role("role", role.0),
            OneMove::Develop(role) => ask("develop").piece("piece", Piece::new(at.side(), role.0)),
            OneMove::Capture => ask("capture"),
            OneMove::Strongest => ask("strongest"),
            OneMove::Save => ask("save"),
            OneMove::Check => ask("check"),
            OneMove::Mate => ask("mate"),
            OneMove::StopMate => ask("stop-mate"),
            OneMove::Stalemate => ask("stalemate"),
            OneMove::Draw => ask("draw"),
            OneMove::PromoteToWin => ask("promote-to-win"),
            OneMove::EnPassant => ask("en-passant"),
            OneMove::Centre => ask("centre"),
        })
    }

    fn judge(&self, at: &Progress, mv: UciMove, after: Stage) -> Judgement {
        let tried = Try { before: at.stage, mv, after };
        let judgement = match *self {
            OneMove::Capture => tried.capture(false),
            OneMove::Strongest => tried.capture(true),
            OneMove::Save => tried.unless_punished(tried.solved(tried.yes("save"))),
            OneMove::Guard(square) => tried.unless_punished(tried.guard(square.0)),
            OneMove::Check => tried.check(),
            OneMove::Escape(way) => tried.escape(way),
            OneMove::Mate => tried.mate(),
            OneMove::StopMate => tried.unless_punished(tried.solved(tried.yes("stop-mate"))),
            OneMove::Stalemate => tried.stalemate(),
            OneMove::Draw => tried.draw(),
            OneMove::Promote(role) => tried.promote(Some(role.0)),
            OneMove::PromoteToWin => tried.unless_punished(tried.promote(None)),
            OneMove::Castle(wing) => tried.castle(wing.map(|wing| wing.0)),
            OneMove::EnPassant => tried.en_passant(),
            OneMove::Centre => tried.centre(),
            OneMove::Develop(role) => tried.unless_punished(tried.develop(role.0)),
        };
        // Whatever was asked, a mate is no mistake.
        if judgement.verdict == StepVerdict::Wrong && after.is_checkmate() {
            aside(after)
        } else {
            judgement
        }
    }
}

/// A legal move, with the board on each side of it.
struct Try {
    before: Stage,
    mv: UciMove,
    after: Stage,
}

impl Try {
    /// A message that may name the piece as it stands after the move.
    fn phrase(&self, id: &str) -> Phrase {
        self.before.phrase(id).piece("piece", self.after.piece(self.mv.to))
    }

    fn yes(&self, name: &str) -> Explanation {
        Explanation::new(self.phrase(&format!("exercise-yes-{name}")))
    }

    fn no(&self, name: &str) -> Explanation {
        Explanation::new(self.phrase(&format!("exercise-no-{name}")))
    }

    fn solved(&self, praise: Explanation) -> Judgement {
        StepVerdict::Solved.with([self.after], praise)
    }

    fn wrong(&self, reason: Explanation) -> Judgement {
        StepVerdict::Wrong.with([self.after], reason)
    }

    /// A wrong try, acted out with the defender's best answer.
    fn answered(&self, reason: Explanation) -> Judgement {
        StepVerdict::Wrong.with([self.after].into_iter().chain(best_defence(&self.after)), reason)
    }

    fn unless_punished(&self, otherwise: Judgement) -> Judgement {
        punishment(&self.before, &self.after).unwrap_or(otherwise)
    }

    /// The move with its special effects, on a board that has both kings.
    fn resolved(&self) -> Option<Move> {
        self.before.position()?.resolve(self.mv).ok()
    }

    fn sight(&self) -> Bitboard {
        self.after.board().attacks_from(self.mv.to)
    }

    fn capture(&self, must_be_best: bool) -> Judgement {
        let Some(victim) = self.before.board().piece_at(self.mv.to) else {
            return self.unless_punished(self.answered(self.no("capture")));
        };
        let about = |id| {
            let phrase = Phrase::new(id).piece("victim", victim);
            Explanation::new(phrase.number("points", victim.role.worth()))
        };
        let lead = settled_lead(&self.after);
        let is_beaten = self.before.successors().any(|(_, other)| settled_lead(&other) > lead);
        self.unless_punished(match must_be_best && is_beaten {
            true => self.answered(about("exercise-no-weaker")),
            false => self.solved(about("exercise-yes-capture")),
        })
    }

    fn guard(&self, square: Square) -> Judgement {
        let guards = self.after.board().attackers(square, self.before.turn());
        if self.mv.from == square || guards.is_empty() {
            return aside(self.after);
        }
        let praise = Explanation::new(Phrase::new("exercise-yes-guard").square("square", square));
        self.solved(
            guards.into_iter().fold(praise, |praise, g| praise.arrow(g, square, Tone::Good)),
        )
    }

    fn check(&self) -> Judgement {
        let Some(king) = self.after.checked_king() else { return self.no_check() };
        let checkers = self.after.board().attackers(king, self.before.turn());
        let from = checkers.first().expect("a king in check is attacked");
        let phrase =
            self.before.phrase("exercise-yes-check").piece("piece", self.after.piece(from));
        self.solved(Explanation::new(phrase).arrow(from, king, Tone::Good))
    }

    fn no_check(&self) -> Judgement {
        self.wrong(self.no("check").marks(self.sight(), Tone::Info))
    }

    fn escape(&self, wanted: Option<Way>) -> Judgement {
        let way = Way::of(&self.before, self.mv);
        if wanted.is_some_and(|wanted| wanted != way) {
            return aside(self.after);
        }
        self.solved(Explanation::new(self.phrase("exercise-yes-escape").text("way", way.name())))
    }

    fn mate(&self) -> Judgement {
        if let Some(ending) = self.after.ending() {
            return if self.after.is_checkmate() {
                self.solved(ending)
            } else {
                self.wrong(ending)
            };
        }
        let answer = self.after.checked_king().and_then(|_| best_defence(&self.after)?.last_move);
        let Some(answer) = answer else { return self.no_check() };
        let phrase =
            self.phrase("exercise-no-mate").text("way", Way::of(&self.after, answer).name());
        self.answered(Explanation::new(phrase).arrow(answer.from, answer.to, Tone::Danger))
    }

    fn stalemate(&self) -> Judgement {
        match self.after.ending().filter(|_| self.after.status() == Status::Stalemate) {
            Some(ending) => self.solved(ending),
            None => self.answered(self.no("stalemate")),
        }
    }

    fn draw(&self) -> Judgement {
        match self.after.ending().filter(|_| self.after.status() != Status::Checkmate) {
            Some(ending) => self.solved(ending),
            None => self.answered(self.no("draw")),
        }
    }

    fn promote(&self, wanted: Option<Role>) -> Judgement {
        match self.mv.promotion {
            None => self.wrong(self.no("promotion")),
            Some(role) if wanted.is_some_and(|wanted| wanted != role) => aside(self.after),
            Some(_) => self.solved(self.yes("promote")),
        }
    }

    fn castle(&self, wanted: Option<Wing>) -> Judgement {
        match self.resolved().and_then(Move::castling) {
            None => self.wrong(self.no("castle")),
            Some(wing) if wanted.is_some_and(|wanted| wanted != wing) => aside(self.after),
            Some(_) => self.solved(self.yes("castle")),
        }
    }

    fn en_passant(&self) -> Judgement {
        match self.resolved().is_some_and(Move::is_en_passant) {
            true => self.solved(self.yes("en-passant").mark(self.mv.to, Tone::Good)),
            false => self.answered(self.no("en-passant")),
        }
    }

    fn centre(&self) -> Judgement {
        match (self.after.board().pieces(self.before.turn(), Role::Pawn) & CENTRE).any() {
            true => self.solved(self.yes("centre")),
            false => self.wrong(self.no("centre").marks(CENTRE, Tone::Hint)),
        }
    }

    fn develop(&self, role: Role) -> Judgement {
        let piece = Piece::new(self.before.turn(), role);
        if self.before.piece(self.mv.from) != piece {
            let phrase = Phrase::new("exercise-no-develop").piece("piece", piece);
            let idle = self.after.board().pieces(piece.side, role);
            return self.wrong(Explanation::new(phrase).marks(idle, Tone::Hint));
        }
        match RIM.contains(self.mv.to) {
            true => self.wrong(self.no("edge").marks(self.sight(), Tone::Info)),
            false => self.solved(self.yes("develop").marks(self.sight(), Tone::Good)),
        }
    }
}
