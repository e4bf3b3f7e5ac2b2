//! Why a move was bad: how the line played differs from the better one, once both have settled.

mod ending;
mod slip;

use anneau_engine::Score;
use anneau_rules::Move;

pub(crate) use ending::{PLIES_SHOWN, Reversal};
pub(crate) use slip::Slip;

use crate::consequence::{Consequence, Effect, LONGEST_LINE};
use crate::judgement::{JudgedMove, MoveQuality};
use crate::motif::{Placed, in_danger, is_back_rank_mate, worth};
use crate::outlook::{SHORT_MATE, continued};
use crate::theory::{Theory, is_pawn_ending};
use crate::victims::prize;

/// The stable name of every cause. Fluent names each as `cause-CODE`.
pub const CAUSES: [&str; 31] = [
    "hanging",
    "exchange",
    "bad-trade",
    "missed-capture",
    "wrong-capture",
    "ignored-threat",
    "guard-moved",
    "guard-removed",
    "overload",
    "lure",
    "fork",
    "pin",
    "skewer",
    "discovered",
    "trapped",
    "in-between",
    "open-king",
    "passed-pawn",
    "lost-material",
    "missed-material",
    "missed-mate",
    "allowed-mate",
    "back-rank",
    "stalemate",
    "perpetual",
    "repetition",
    "too-little-material",
    "drawn-ending",
    "pawn-square",
    "key-squares",
    "opposition",
];

/// A pawn's race is easy to follow, however long.
const LONGEST_RACE: usize = 17;
const NEAR_MATE: i32 = 6;
/// What the other line must win within, to cancel a gain.
const COMPARED_PLIES: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    /// The other army now has this line.
    Allowed { line: Consequence, slip: Option<Slip>, theory: Option<Theory> },
    /// The mover had this line.
    Missed { line: Consequence, theory: Option<Theory> },
    /// A small ending changes hands. `is_missed` if the theory is that of the better move.
    Ending { reversal: Reversal, theory: Option<Theory>, is_missed: bool },
}

/// A cause in material, and the pawns by which it sets the two lines apart.
pub(crate) type Weighed = (i32, Cause);

impl Cause {
    /// The biggest thing first: a short mate, a piece, a draw, an ending, a pawn, a long mate.
    pub(crate) fn of(judgement: &JudgedMove) -> Option<Cause> {
        Cause::choose(judgement, true)
    }

    /// The cause that lies in the other army's reply, leaving aside any chance that was missed.
    pub(crate) fn punishment(judgement: &JudgedMove) -> Option<Cause> {
        Cause::choose(judgement, false)
    }

    fn choose(judgement: &JudgedMove, with_missed: bool) -> Option<Cause> {
        if judgement.is_best() {
            return None;
        }
        let is_wanted = |cause: &Cause| with_missed || !cause.is_missed();
        let is_error = judgement.quality() >= MoveQuality::Inaccuracy;
        let mates = [allowed_mate(judgement), missed_mate(judgement)];
        let mate =
            mates.into_iter().flatten().filter(|(_, it)| is_wanted(it)).min_by_key(|it| it.0);
        let obvious = if is_error { SHORT_MATE } else { 2 };
        let (short_mate, long_mate) = match mate {
            Some((moves, cause)) if moves <= obvious => (Some(cause), None),
            other => (None, other.map(|(_, cause)| cause).filter(|_| is_error)),
        };
        let is_near = |cause: &Cause| {
            let outcome = cause.consequence().map(|line| &line.outcome);
            matches!(outcome, Some(Effect::Mate { moves: ..=NEAR_MATE }))
        };
        let material = material(judgement, is_wanted);
        let is_piece = |(pawns, cause): &&Weighed| {
            let is_direct = cause.consequence().is_some_and(|line| line.first_trick().is_some());
            *pawns >= 3 && is_direct && cause.theory().is_none()
        };
        let draws = [allowed_draw(judgement), missed_draw(judgement)];
        let draw = draws.into_iter().flatten().find(is_wanted).filter(|_| is_error);
        let is_at_hand = |cause: &Cause| cause.consequence().is_some_and(|it| it.line.is_empty());
        (draw.clone().filter(is_at_hand))
            .or(short_mate)
            .or(material.iter().find(is_piece).map(|(_, cause)| cause.clone()))
            .or(draw.clone().filter(|it| {
                it.code() != "too-little-material" && !is_pawn_ending(judgement.position())
            }))
            .or_else(|| small_ending(judgement, with_missed).filter(|it| it.theory().is_some()))
            .or(draw)
            // What is given up only to put a mate off is not the point.
            .or(long_mate.clone().filter(is_near))
            .or(material.map(|(_, cause)| cause))
            .or(long_mate)
            .or_else(|| small_ending(judgement, with_missed))
    }

    pub(crate) fn consequence(&self) -> Option<&Consequence> {
        match self {
            Cause::Allowed { line, .. } | Cause::Missed { line, .. } => Some(line),
            Cause::Ending { .. } => None,
        }
    }

    fn theory(&self) -> Option<Theory> {
        let (Cause::Allowed { theory, .. }
        | Cause::Missed { theory, .. }
        | Cause::Ending { theory, .. }) = self;
        *theory
    }

    pub(crate) fn is_missed(&self) -> bool {
        matches!(self, Cause::Missed { .. } | Cause::Ending { is_missed: true, .. })
    }

    /// What the better move simply took.
    pub(crate) fn missed_victim(&self) -> Option<Placed> {
        self.consequence()?.plain_victim().filter(|_| self.is_missed())
    }

    /// The same, when the move took a lesser one.
    pub(crate) fn stronger_victim(&self, judgement: &JudgedMove) -> Option<Placed> {
        let taken = prize(judgement.position(), judgement.played);
        self.missed_victim().filter(|victim| (1..worth(victim.piece.role)).contains(&taken))
    }

    /// One of [`CAUSES`].
    pub(crate) fn code(&self) -> &'static str {
        let (line, slip) = match (self, self.theory()) {
            (_, Some(theory)) => return theory.code(),
            (Cause::Ending { .. }, _) => return "drawn-ending",
            (Cause::Allowed { line, slip, .. }, _) => (line, *slip),
            (Cause::Missed { line, .. }, _) => (line, None),
        };
        let end = line.line.iter().fold(line.start, |position, &mv| position.play(mv));
        match (&line.outcome, slip, line.trick) {
            (Effect::Mate { .. }, ..) if self.is_missed() => "missed-mate",
            (Effect::Mate { .. }, ..) if is_back_rank_mate(&end) => "back-rank",
            (Effect::Mate { .. }, ..) => "allowed-mate",
            (Effect::Draw(draw), ..) => draw.code(),
            _ if self.missed_victim().is_some() => "missed-capture",
            (_, Some(Slip::OpenKing), Some(trick)) | (_, None, Some(trick)) => trick.motif.code(),
            (_, Some(slip), _) => slip.code(),
            _ if self.is_missed() && line.line.len() == 1 => "missed-capture",
            _ if self.is_missed() => "missed-material",
            _ => "lost-material",
        }
    }
}

fn allowed_mate(judgement: &JudgedMove) -> Option<(i32, Cause)> {
    let line = Consequence::mate(&judgement.ahead(), &judgement.after)?;
    let was_doomed = matches!(judgement.before.score, Score::Mate(..=0));
    let slip = slip::open_king(judgement, &line);
    (!was_doomed).then_some((judgement.after.mate()?, Cause::Allowed { line, slip, theory: None }))
}

fn missed_mate(judgement: &JudgedMove) -> Option<(i32, Cause)> {
    let (line, moves) =
        (Consequence::mate(&judgement.history, &judgement.before)?, judgement.before.mate()?);
    let is_slower = judgement.score() < Score::Mate(moves);
    is_slower.then_some((moves, Cause::Missed { line, theory: None }))
}

fn allowed_draw(judgement: &JudgedMove) -> Option<Cause> {
    let line = Consequence::draw(&judgement.ahead(), &judgement.after)?;
    Some(Cause::Allowed { slip: slip::open_king(judgement, &line), line, theory: None })
}

fn missed_draw(judgement: &JudgedMove) -> Option<Cause> {
    Some(Cause::Missed {
        line: Consequence::draw(&judgement.history, &judgement.before)?,
        theory: None,
    })
}

fn small_ending(judgement: &JudgedMove, with_missed: bool) -> Option<Cause> {
    let reversal = Reversal::of(judgement)?;
    let missed = ending::theory_missed(judgement).filter(|_| with_missed);
    let let_go = ending::theory_allowed(judgement);
    let is_missed = missed.is_some() && !matches!(let_go, Some(Theory::OutsideTheSquare { .. }));
    let theory = if is_missed { missed } else { let_go };
    let theory = theory.or_else(|| ending::theory_of_material(judgement, reversal));
    Some(Cause::Ending { reversal, theory, is_missed })
}

/// Of what was lost and what was missed, the greater and the plainer, if the engine agrees that so
/// much went and the two are a fair part of all that did.
fn material(judgement: &JudgedMove, is_wanted: impl Fn(&Cause) -> bool) -> Option<Weighed> {
    let both = [gain_missed(judgement), loss_allowed(judgement)];
    let apart: i32 = both.iter().flatten().map(|(pawns, _)| pawns).sum();
    let lost = judgement.centipawns_lost();
    let rank = |(pawns, cause): &Weighed| {
        let line = cause.consequence().filter(|_| is_wanted(cause))?;
        let is_direct = line.first_trick().is_some();
        // The less a move cost, the easier its cause must be to be worth telling.
        let is_felt = match judgement.quality() {
            MoveQuality::Best | MoveQuality::Good => is_direct && *pawns >= 3 && lost >= 150,
            MoveQuality::Inaccuracy => is_direct || line.line.len() <= 5,
            MoveQuality::Mistake | MoveQuality::Blunder => {
                line.dearest() > 1 || line.line.len() <= 5
            }
        };
        let is_the_point = line.dearest() >= 5 || apart * 350 >= lost.min(700);
        (is_felt && is_the_point || cause.theory().is_some() && judgement.loss() >= 0.05)
            .then(|| 2 * pawns + line.dearest() + i32::from(is_direct) * line.dearest().clamp(2, 4))
    };
    both.into_iter().flatten().filter(|it| rank(it).is_some()).max_by_key(rank)
}

fn longest(judgement: &JudgedMove) -> usize {
    if is_pawn_ending(&judgement.result()) { LONGEST_RACE } else { LONGEST_LINE }
}

/// The pawns by which `line` exceeds what the other line yields too, if that is most of it or
/// a dearer piece.
fn excess(line: &Consequence, anyway: Option<Consequence>) -> Option<i32> {
    let (points, dearest) = anyway.map_or((0, 0), |it| (it.points(), it.dearest()));
    let pawns = line.points() - points;
    let is_more = 2 * pawns >= line.points() || pawns > 0 && line.dearest() > dearest;
    let most_quiet_moves = if line.dearest() > 1 { 3 } else { 1 };
    let is_followed = line.quiet_moves() <= most_quiet_moves || is_pawn_ending(&line.start);
    (is_more && is_followed).then_some(pawns)
}

/// Whether a pawn is lost only to the way of taking back that the engine happened to choose.
fn is_avoidable(line: &Consequence) -> bool {
    let (&[first, reply, last], 1) = (&line.line[..], line.points()) else { return false };
    let position = line.start.play(first);
    let keeps_it = |other: Move| {
        let (after, army) = (position.play(other), position.turn());
        other.to() == reply.to() && in_danger(after.board(), army).is_empty()
    };
    let is_taken_back = line.start.is_capture(first) && reply.to() == first.to();
    is_taken_back && last.to() != first.to() && position.legal_moves().into_iter().any(keeps_it)
}

fn loss_allowed(judgement: &JudgedMove) -> Option<Weighed> {
    let JudgedMove { history, played, before, after } = judgement;
    // When both moves take the same piece, only what follows sets them apart.
    let is_same_prize = slip::wrong_capture(judgement).is_some();
    let cost = |mv: Move, line: &[Move], plies| {
        let takes_back = line.first().is_some_and(|reply| reply.to() == mv.to());
        match is_same_prize && !takes_back {
            true => Consequence::gain(&continued(history, &[mv]), line, plies),
            false => Consequence::cost(history.position(), mv, line, plies),
        }
    };
    let line = cost(*played, &after.line, longest(judgement)).filter(|it| !is_avoidable(it))?;
    let (&best, rest) = before.line.split_first()?;
    let pawns = excess(&line, cost(best, rest, COMPARED_PLIES.max(line.line.len())))?;
    let theory = ending::theory_allowed(judgement);
    let slip = Slip::of(judgement, &line).filter(|_| theory.is_none());
    Some((pawns, Cause::Allowed { line, slip, theory }))
}

pub(crate) fn gain_missed(judgement: &JudgedMove) -> Option<Weighed> {
    let JudgedMove { history, played, before, after } = judgement;
    let line = Consequence::gain(history, &before.line, longest(judgement))?;
    let plies = COMPARED_PLIES.max(line.line.len());
    let pawns =
        excess(&line, Consequence::gain(history, &after.after_playing(*played).line, plies))?;
    let is_same_victim = line.plain_victim().is_some_and(|victim| victim.square == played.to());
    let theory = ending::theory_missed(judgement);
    // A guarded pawn that is simply taken comes back later, more often than not.
    let is_doubtful = line.points() == 1 && line.line.len() == 1 && line.trick.is_none();
    (!is_same_victim && (!is_doubtful || theory.is_some()))
        .then_some((pawns, Cause::Missed { line, theory }))
}
