//! What a sound move is for: what it wins, stops or threatens, or else the habit that it follows.

mod habit;

use anneau_engine::{Score, Searcher};
use anneau_rules::{History, Move, Position};

pub(crate) use habit::Habit;

use crate::consequence::{Consequence, Effect, LONGEST_LINE};
use crate::draw::Draw;
use crate::motif::{Placed, Play, in_danger, material, worth};
use crate::outlook::{LazySearcher, Outlook, continued};
use crate::theory::Theory;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    /// It gives mate, or forces it within that many moves.
    Mates {
        moves: i32,
    },
    /// It forces a draw while its army is behind.
    Draws(Consequence),
    Wins(Consequence),
    /// It takes back on the square where a piece was just lost.
    TakesBack {
        victim: Placed,
    },
    /// The piece was about to be taken, and is safe now.
    Rescues {
        saved: Placed,
    },
    /// The other army threatened this mate or trick, and no longer does.
    Stops(Consequence),
    Threatens(Consequence),
    Theory(Theory),
    Habit(Habit),
}

impl Aim {
    /// For the first move of the outlook's line. Each search for a threat gets `nodes`.
    pub(crate) fn of(
        searcher: &mut LazySearcher,
        history: &History,
        outlook: &Outlook,
        nodes: u64,
    ) -> Option<Aim> {
        let (position, mv) = (history.position(), *outlook.line.first()?);
        if let Some(moves) = outlook.mate() {
            return Some(Aim::Mates { moves });
        }
        let is_behind = material(position.board(), position.turn()) <= -2;
        let is_own = |line: &Consequence| !matches!(line.outcome, Effect::Draw(Draw::Perpetual { by }) if by.side != position.turn());
        if let Some(draw) = Consequence::draw(history, outlook).filter(|it| is_behind && is_own(it))
        {
            return Some(Aim::Draws(draw));
        }
        let gain = gain(history, &outlook.line);
        let points = match &gain {
            Some(Aim::Wins(line)) => line.points(),
            Some(Aim::TakesBack { victim }) => worth(victim.piece.role),
            _ => 0,
        };
        if points >= 2 {
            return gain;
        }
        let score = outlook.score;
        let parried = Consequence::threat(searcher, position, score.for_previous_move(), nodes)
            .filter(|threat| threat.points() > points)
            .filter(|threat| !still_works(searcher, &continued(history, &[mv]), threat, nodes))
            .and_then(|threat| parry(position, outlook, threat));
        let holds = score >= Score::Centipawns(-30) && !position.is_capture(mv);
        (parried.or(gain))
            .or_else(|| Theory::of_move(position, mv, None).filter(|_| holds).map(Aim::Theory))
            .or_else(|| {
                // A piece that is taken at once threatens nothing.
                outlook.line.get(1).is_none_or(|reply| reply.to() != mv.to()).then_some(())?;
                let threat = Consequence::threat(searcher, &position.play(mv), score, nodes)?;
                new_threat(position, mv, threat)
            })
            .or_else(|| Habit::of(position, mv).map(Aim::Habit))
    }

    /// How much the move deserves praise; 0 if it is only routine.
    pub(crate) fn merit(&self) -> i32 {
        match self {
            Aim::Mates { moves: 1 } => 100,
            Aim::Draws(_) => 80,
            Aim::Wins(line) if line.points() < 2 => 5,
            Aim::Wins(line) if line.plain_victim().is_none() && line.trick.is_some() => {
                60 + line.points()
            }
            Aim::Mates { moves: 2 | 3 } => 50,
            Aim::Wins(line) => 20 + line.points(),
            Aim::Stops(threat) => 12 + threat.points().min(8),
            Aim::Rescues { saved } if worth(saved.piece.role) > 1 => 15,
            Aim::Habit(Habit::Promotes) => 25,
            Aim::Habit(Habit::Castles) => 10,
            _ => 0,
        }
    }
}

/// What the move wins by force, beyond what was lost a move ago.
fn gain(history: &History, line: &[Move]) -> Option<Aim> {
    let won = Consequence::gain(history, line, LONGEST_LINE)
        .filter(|won| won.quiet_moves() == 0 && (won.points() > 1 || won.line.len() <= 3));
    let lost =
        history.plies().next_back().and_then(|(before, mv)| Some((mv.to(), before.captured(mv)?)));
    let Some((square, lost)) = lost else { return won.map(Aim::Wins) };
    let victim = Placed::on(history.position().board(), square).filter(|_| line[0].to() == square);
    match won.filter(|won| won.points() > worth(lost) || victim.is_none()) {
        Some(won) => Some(Aim::Wins(won)),
        None => victim.map(|victim| Aim::TakesBack { victim }),
    }
}

/// Whether a threat's first move wins as dear a piece after all, even if something is won back.
fn still_works(
    searcher: &mut Searcher,
    history: &History,
    threat: &Consequence,
    nodes: u64,
) -> bool {
    let Some(again) = Outlook::among(searcher, history, nodes, |mv| mv == threat.line[0]) else {
        return false;
    };
    let play = Play::new(history.position(), &again.line);
    let takes = |ply| play.taken(ply).is_some_and(|it| worth(it.role) >= threat.dearest());
    match threat.main_capture() {
        Some(ply @ 1..) => takes(ply) && again.line[ply].to() == threat.line[ply].to(),
        _ => Consequence::gain(history, &again.line, 5)
            .is_some_and(|it| it.points() >= threat.points()),
    }
}

/// The aim of stopping a threat, if the line shows that it is stopped.
fn parry(position: &Position, outlook: &Outlook, threat: Consequence) -> Option<Aim> {
    let (&mv, rest) = outlook.line.split_first()?;
    let after = position.play(mv);
    let cost = Consequence::cost(position, mv, rest, 6).map_or(0, |cost| cost.points());
    // A check only puts a threat off.
    if matches!(outlook.score, Score::Mate(..=0))
        || after.is_check() && threat.plain_victim().is_none()
    {
        return None;
    }
    let Some(saved) = threat.plain_victim() else {
        let is_mate = matches!(threat.outcome, Effect::Mate { .. });
        return (is_mate || cost == 0 && rest.first() != threat.line.first())
            .then_some(Aim::Stops(threat));
    };
    let stands = if saved.square == mv.from() { mv.to() } else { saved.square };
    let is_put_off = after.is_check() && after.board().attackers(stands, after.turn()).any();
    let is_left_alone =
        |at: &Position| in_danger(at.board(), position.turn()).iter().all(|it| it.to != stands);
    let taken_back = rest.first().filter(|reply| reply.to() == mv.to()).map(|&it| after.play(it));
    let is_safe = !is_put_off
        && is_left_alone(&after)
        && taken_back.as_ref().is_none_or(is_left_alone)
        && (cost == 0
            || Play::new(&after, rest).falls_at(0, stands).is_none_or(|ply| ply > 2)
                && cost < threat.points());
    let is_the_worst =
        in_danger(after.board(), position.turn()).iter().all(|it| it.gain <= threat.points());
    (is_safe && is_the_worst).then_some(Aim::Rescues { saved })
}

/// A threat is the move's own if its first move was not there before, or is the new piece's.
fn new_threat(position: &Position, mv: Move, threat: Consequence) -> Option<Aim> {
    let first = *threat.line.first()?;
    let is_mate = matches!(threat.outcome, Effect::Mate { .. });
    let supports = position.play(mv).board().attacks_from(mv.to()).contains(first.to())
        && !position.board().attacks_from(mv.from()).contains(first.to());
    let was_there = |old: &Move| {
        old.to() == first.to()
            && (old.from() == first.from() || old.from() == mv.from() && first.from() == mv.to())
    };
    // A second piece behind the first supports it too.
    let is_newly_loose = [position, &threat.start].map(|it| {
        in_danger(it.board(), !position.turn()).iter().any(|loose| loose.to == first.to())
    }) == [false, true];
    let is_new =
        is_mate || supports || is_newly_loose || !position.legal_moves().iter().any(was_there);
    (is_new && !position.is_check()).then_some(Aim::Threatens(threat))
}
