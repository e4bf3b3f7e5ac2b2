//! What one army wins along a line, once the line has settled.

use anneau_rules::{Move, Piece, Position, Role, Side};

use crate::motif::{Play, cheapest_capture, in_danger, worth};

/// A gain counts only if it is still there this many plies later.
const LASTING_PLIES: usize = 4;

/// A capture that no equal one cancels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Loss {
    /// A piece promoted on the way counts as the pawn that it was.
    pub piece: Piece,
    pub ply: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Toll {
    pub winner: Side,
    /// What the winner is sure to keep, in pawns.
    pub points: i32,
    /// The other army's pieces, the dearest first.
    pub won: Vec<Loss>,
    /// The winner's own.
    pub paid: Vec<Loss>,
    /// The new pieces of both armies that are still on the board.
    pub promoted: Vec<Piece>,
    /// The line, up to its last capture or promotion that counts.
    pub line: Vec<Move>,
}

impl Toll {
    /// The gain of `winner` within that many plies. The first that lasts is told, unless checks
    /// and captures go on to win a dearer piece.
    pub(crate) fn of(
        start: &Position,
        line: &[Move],
        winner: Side,
        longest: usize,
    ) -> Option<Toll> {
        let line = with_recaptures(start, line);
        let play = Play::new(start, &line);
        let at = |plies| {
            let points = lasting(&play, plies, winner).filter(|&points| points > 0)?;
            let last = (0..plies).rfind(|&ply| changes_material(&play, ply))?;
            // A capture that mates is no mere gain.
            (!play.positions[last + 1].is_checkmate()).then_some(())?;
            let (losses, promoted) = tally(&Play::new(start, &line[..=last]));
            let (paid, won) = losses.into_iter().partition(|loss| loss.piece.side == winner);
            Some(Toll { winner, points, won, paid, promoted, line: line[..=last].to_vec() })
        };
        let is_quiet = |&ply: &usize| play.positions[ply].turn() == winner && !play.is_forcing(ply);
        (1..=longest.min(line.len())).filter_map(at).reduce(|first, later| {
            let further = first.line.len()..later.line.len();
            let is_near = match first.points {
                ..=2 => later.promotion().is_some() || further.filter(is_quiet).count() <= 1,
                _ => further.len() <= LASTING_PLIES && further.filter(is_quiet).count() == 0,
            };
            let is_greater = later.points >= first.points + 2 && later.dearest() > first.dearest();
            if is_near && is_greater { later } else { first }
        })
    }

    /// The worth of the best piece taken or made.
    pub(crate) fn dearest(&self) -> i32 {
        let pieces = self.won.first().map(|loss| loss.piece).into_iter().chain(self.promotion());
        pieces.map(|piece| worth(piece.role)).max().unwrap_or(0)
    }

    pub(crate) fn promotion(&self) -> Option<Piece> {
        self.promoted.iter().copied().find(|piece| piece.side == self.winner)
    }

    /// What the line as told wins, in pawns. Some may go back later.
    pub(crate) fn shown_points(&self) -> i32 {
        let sum = |losses: &[Loss]| losses.iter().map(|it| worth(it.piece.role)).sum::<i32>();
        let grown = |it: &Piece| (worth(it.role) - 1) * if it.side == self.winner { 1 } else { -1 };
        sum(&self.won) - sum(&self.paid) + self.promoted.iter().map(grown).sum::<i32>()
    }
}

/// A line may stop just before a piece is taken back.
fn with_recaptures(start: &Position, line: &[Move]) -> Vec<Move> {
    let mut line = line.to_vec();
    let mut position = line.iter().fold(*start, |position, &mv| position.play(mv));
    while let Some(last) = line.last()
        && let Some(capture) =
            cheapest_capture(position.board(), last.to()).filter(|it| it.gain > 0)
        && let Some(mv) = (position.legal_moves().into_iter())
            .find(|mv| (mv.from(), mv.to()) == (capture.from, capture.to))
    {
        line.push(mv);
        position = position.play(mv);
    }
    line
}

fn changes_material(play: &Play, ply: usize) -> bool {
    ply < play.moves.len() && play.gain(ply + 1) != play.gain(ply)
}

/// The least that the winner holds from here on, if the line can be stopped here.
fn lasting(play: &Play, plies: usize, winner: Side) -> Option<i32> {
    let end = play.moves.len();
    let lead = |at: usize| play.gain(at) * if winner == play.side() { 1 } else { -1 };
    let held = |at: usize| {
        let position = &play.positions[at];
        let is_open = at == end && position.turn() != winner && !position.is_check();
        let owed = is_open.then(|| in_danger(position.board(), winner).first().map(|it| it.gain));
        lead(at) - owed.flatten().unwrap_or(0)
    };
    let is_calm =
        |&at: &usize| at == end || !changes_material(play, at) && !play.positions[at].is_check();
    let first_calm = (plies..=end).find(is_calm)?;
    let window = first_calm..=end.min(first_calm.max(plies + LASTING_PLIES));
    let least = window.filter(is_calm).map(held).min()?;
    // Captures elsewhere need not be waited for, if they change little.
    let is_taken_back = play.capture(plies).is_some_and(|it| it.to() == play.moves[plies - 1].to());
    let stands_alone = play.positions[plies].turn() != winner && !is_taken_back;
    let is_kept = least >= lead(plies) - i32::from(lead(plies) > 2);
    (is_kept && (first_calm == plies || stands_alone)).then(|| least.min(lead(plies)))
}

/// The captures left once the trades are struck out, and the promotions that stand.
fn tally(play: &Play) -> (Vec<Loss>, Vec<Piece>) {
    let plies = 0..play.moves.len();
    let mut losses: Vec<_> =
        plies.clone().filter_map(|ply| Some(Loss { piece: play.taken(ply)?, ply })).collect();
    let mut promoted = Vec::new();
    for ply in plies {
        let Some(role) = play.moves[ply].promotion() else { continue };
        let falls = play.falls_at(ply + 1, play.moves[ply].to());
        match losses.iter_mut().find(|loss| Some(loss.ply) == falls) {
            Some(loss) => loss.piece.role = Role::Pawn,
            None => promoted.push(Piece::new(play.positions[ply].turn(), role)),
        }
    }
    let same_worth = |a: &Loss, b: &Loss| worth(a.piece.role) == worth(b.piece.role);
    let takes_back = |a: &Loss, b: &Loss| {
        same_worth(a, b) && b.ply == a.ply + 1 && play.moves[a.ply].to() == play.moves[b.ply].to()
    };
    strike_out(&mut losses, takes_back);
    strike_out(&mut losses, |a, b| a.piece.role == b.piece.role);
    strike_out(&mut losses, same_worth);
    losses.sort_by_key(|loss| -worth(loss.piece.role));
    (losses, promoted)
}

fn strike_out(losses: &mut Vec<Loss>, is_trade: impl Fn(&Loss, &Loss) -> bool) {
    let mut at = 0;
    while let Some(&first) = losses.get(at) {
        let is_partner = |it: &Loss| it.piece.side != first.piece.side && is_trade(&first, it);
        match losses[at..].iter().find(|it| is_partner(it)).copied() {
            Some(second) => losses.retain(|&it| it != first && it != second),
            None => at += 1,
        }
    }
}
