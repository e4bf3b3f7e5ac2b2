//! Short mates, proved by trying every move: the engine prunes, so it cannot say that there is none.

use anneau_engine::Score;
use anneau_rules::{History, Position};

use crate::outlook::{Outlook, searcher};

/// Longer mates are left to the engine.
const LONGEST_PROOF: usize = 2;
const NODES: u64 = 300_000;

/// Whether the army to move can force mate in `moves` or fewer.
pub fn mates_within(position: &Position, moves: usize) -> bool {
    let legal = position.legal_moves();
    let any_mates = |checking: bool| {
        let mut results = legal.iter().map(|&mv| position.play(mv));
        results.any(|after| after.is_check() == checking && is_mated_within(&after, moves - 1))
    };
    moves > 0 && any_mates(true) || moves > 1 && any_mates(false)
}

/// Whether the army to move is mated now, or cannot last more than `moves` of the other's.
pub fn is_mated_within(position: &Position, moves: usize) -> bool {
    let replies = position.legal_moves();
    match replies.is_empty() {
        true => position.is_check(),
        false => replies.iter().all(|&reply| mates_within(&position.play(reply), moves)),
    }
}

/// The play carried on to mate, if the army to move cannot last more than `moves` of the other's.
/// It lasts as long as it can.
pub(super) fn mating_line(mut play: History, moves: usize) -> Option<History> {
    let position = *play.position();
    if moves == 0 || position.count_legal_moves() == 0 {
        return position.is_checkmate().then_some(play);
    }
    let (reply, next) = if moves <= LONGEST_PROOF {
        let length = |reply| (1..=moves).find(|&it| mates_within(&position.play(reply), it));
        let replies = position.legal_moves().into_iter().map(|it| Some((it, length(it)?)));
        let (reply, length) =
            replies.collect::<Option<Vec<_>>>()?.into_iter().max_by_key(|it| it.1)?;
        let after = position.play(reply);
        let mates = |&mv: &_| is_mated_within(&after.play(mv), length - 1);
        (reply, after.legal_moves().into_iter().find(mates)?)
    } else {
        let Outlook { score, line, .. } = Outlook::search(&mut searcher(), &play, NODES);
        let is_mated = matches!(score, Score::Mate(left) if (-(moves as i32)..0).contains(&left));
        (*line.first().filter(|_| is_mated)?, *line.get(1)?)
    };
    play.push(reply);
    play.push(next);
    mating_line(play, moves - 1)
}
