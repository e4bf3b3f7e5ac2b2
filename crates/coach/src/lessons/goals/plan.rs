//! Quiet moves that put a piece on a better square. Each must also lose nothing.

use anneau_rules::{Bitboard, Role, Side, Square, UciMove, attacks};
use anneau_words::{Explanation, Phrase, Tone};
use serde::Deserialize;

use super::consequence::{aside, shown_loss};
use super::proof::{Objective, lead};
use super::task::{MoveGoal, Progress};
use crate::lessons::judgement::{Judgement, StepVerdict};
use crate::lessons::stage::Stage;
use crate::lessons::written::Written;

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(in crate::lessons) enum Plan {
    /// Move the piece on that square to where it can reach at least that many.
    Activate(Written<Square>, u32),
    /// Bring a rook to a file with no pawn.
    OpenFile,
    /// Bring a rook to the rank where the enemy's pawns start.
    Seventh,
    /// Bring a knight into the enemy's half, guarded by a pawn, where no pawn can ever attack it.
    Outpost,
}

impl Plan {
    fn name(self) -> &'static str {
        match self {
            Plan::Activate(..) => "activate",
            Plan::OpenFile => "open-file",
            Plan::Seventh => "seventh",
            Plan::Outpost => "outpost",
        }
    }

    /// The pieces that may carry it out.
    fn movers(self, stage: &Stage) -> Bitboard {
        match self {
            Plan::Activate(square, _) => square.0.bit(),
            Plan::Outpost => stage.board().pieces(stage.turn(), Role::Knight),
            Plan::OpenFile | Plan::Seventh => stage.board().pieces(stage.turn(), Role::Rook),
        }
    }

    fn is_met(self, after: &Stage, square: Square) -> bool {
        let (board, us) = (after.board(), !after.turn());
        let rank = square.relative(us).rank();
        match self {
            Plan::Activate(_, least) => room(after, square).count() >= least,
            Plan::OpenFile => (board.role(Role::Pawn) & Bitboard::file(square.file())).is_empty(),
            Plan::Seventh => rank == 6,
            Plan::Outpost => {
                let guarded = attacks::pawns(us, board.pieces(us, Role::Pawn)).contains(square);
                rank > 3 && guarded && !pawns_future(after, !us).contains(square)
            }
        }
    }
}

/// The squares that a piece attacks, less those of its friends.
fn room(after: &Stage, square: Square) -> Bitboard {
    after.board().attacks_from(square) & !after.board().side(!after.turn())
}

/// Every square that an army's pawns could attack by walking on.
fn pawns_future(stage: &Stage, side: Side) -> Bitboard {
    let pawns = stage.board().pieces(side, Role::Pawn);
    attacks::pawns(side, (0..6).fold(pawns, |path, _| path | path.forward(side)))
}

impl MoveGoal for Plan {
    fn ask(&self, at: &Progress) -> Explanation {
        let phrase = at.stage.phrase(&format!("exercise-ask-{}", self.name()));
        let Plan::Activate(Written(square), least) = *self else { return Explanation::new(phrase) };
        let phrase = phrase.piece("piece", at.stage.piece(square)).square("square", square);
        Explanation::new(phrase.number("count", least)).mark(square, Tone::Info)
    }

    fn judge(&self, at: &Progress, mv: UciMove, after: Stage) -> Judgement {
        let loss = Objective::Lead(lead(&at.stage.game(), !at.side()) + 1);
        if let Some(loss) = shown_loss(after, loss, 2) {
            return loss;
        }
        if !self.movers(&at.stage).contains(mv.from) {
            return aside(after);
        }
        let (verdict, kind, tone) = match self.is_met(&after, mv.to) {
            true => (StepVerdict::Solved, "yes", Tone::Good),
            false => (StepVerdict::Wrong, "no", Tone::Info),
        };
        let room = room(&after, mv.to);
        let phrase = Phrase::new(format!("exercise-{kind}-{}", self.name()))
            .piece("piece", after.piece(mv.to))
            .number("count", room.count());
        verdict.with([after], Explanation::new(phrase).marks(room, tone))
    }
}
