//! One kept game, written on in two places, becomes one again.

use anneau_store::KeptRow;

use super::tree::Tree;
use crate::limits::KEPT_GAME_BYTES;
use crate::records::our_game;

/// The later copy, with the moves, notes and tags that only the earlier one has. When the two are
/// not one game, or make too long a one, it is the later alone.
pub(crate) fn merge_kept(here: &KeptRow, new: KeptRow) -> KeptRow {
    let (later, earlier) = if new.kept_at > here.kept_at { (&new, here) } else { (here, &new) };
    match (later.pgn != earlier.pgn).then(|| union(&later.pgn, &earlier.pgn)).flatten() {
        Some(pgn) => KeptRow { pgn, kept_at: later.kept_at.saturating_add(1), id: new.id },
        None => later.clone(),
    }
}

/// Nothing when `other` adds nothing.
fn union(text: &str, other: &str) -> Option<String> {
    let (game, other) = (our_game(text).ok()?, our_game(other).ok()?);
    if game.start != other.start {
        return None;
    }
    let (before, mut tree) = (game.to_string(), Tree::of(game));
    tree.take_in(Tree::of(other));
    let after = tree.into_game(0).0.to_string();
    (after != before && after.len() <= KEPT_GAME_BYTES).then_some(after)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn row(pgn: &str, kept_at: i64) -> KeptRow {
        KeptRow { id: "a".into(), pgn: our_game(pgn).unwrap().to_string(), kept_at }
    }

    #[test]
    fn what_was_written_on_either_side_stays_once() {
        let home = row("[ChapterName \"Mine\"]\n1. e4 $1 {Bold. [%cal Ge2e4]} e5 (1... c5) *", 1);
        let away = row("1. e4 $2 {Rash. [%csl Rd5]} e5 {Solid.} (1... e6) 2. d4 *", 2);
        let both = "[ChapterName \"Mine\"]\n1. e4 $2 {Rash. Bold. [%csl Rd5] [%cal Ge2e4]} \
                    e5 {Solid.} (1... e6) (1... c5) 2. d4 *";
        let merged = merge_kept(&home, away.clone());
        assert_eq!(merged, row(both, 3));
        assert_eq!(merge_kept(&away, home.clone()), merged);
        for earlier in [home, away] {
            assert_eq!(merge_kept(&merged, earlier), merged);
        }
    }
}
