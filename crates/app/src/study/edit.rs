//! One change to a game.

use anneau_openings::remove_tags;
use anneau_rules::pgn::{Drawing, Game, GameResult, Ink, Nag, standard_date};
use anneau_rules::{Side, Square};
use anneau_words::{Phrase, Tone};
use serde::Deserialize;
use utoipa::ToSchema;

use super::notes::{set_words, toggle_drawing, toggle_glyph};
use super::tree::Tree;
use crate::error::{Error, Result};
use crate::limits;
use crate::records::{INKS, our_game};

/// These say which game it is.
const FIXED_TAGS: [&str; 3] = ["FEN", "SetUp", "Variant"];
const RESULTS: [GameResult; 4] = [
    GameResult::Won(Side::Silver),
    GameResult::Won(Side::Bronze),
    GameResult::Drawn,
    GameResult::Unknown,
];

/// A change at one node.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Edit {
    /// Changes nothing, but the game is kept.
    Keep,
    /// Moves in UCI. Those that are new make a variation, or go on with a line that ends here.
    Play {
        moves: Vec<String>,
    },
    /// Its variation takes the place of the line that it left.
    Promote,
    /// Cuts the move and all that follows.
    Delete,
    Comment {
        text: String,
    },
    /// Puts a glyph on the move, or takes it off.
    Glyph {
        number: u8,
    },
    /// Draws an arrow, or marks a square when both ends are the same. Again, it rubs that out.
    Draw {
        from: String,
        to: String,
        tone: Tone,
    },
    /// An empty value takes the tag out.
    Tag {
        name: String,
        value: String,
    },
    /// Goes back to an earlier `pgn` of the game.
    Restore {
        pgn: String,
    },
}

impl Edit {
    /// The game once changed, and the node that the change leads to.
    pub(super) fn apply(self, mut game: Game, mut node: usize) -> Result<(Game, usize)> {
        // They are written afresh for each export, since the main line may change.
        remove_tags(&mut game);
        let mut tree = Tree::of(game);
        let ply = &mut tree.nodes.get_mut(node).ok_or_else(|| Error::malformed("node"))?.ply;
        match self {
            Edit::Keep => {}
            Edit::Play { moves } => {
                limits::check_moves(&moves)?;
                for text in &moves {
                    let position = tree.nodes[node].position;
                    let mv = position.parse_uci(text);
                    node =
                        tree.play(node, mv.map_err(|why| Error::refused(&position, text, &why))?);
                }
            }
            Edit::Promote => tree.promote(node),
            Edit::Delete => node = tree.delete(node),
            Edit::Comment { text } => set_words(&mut ply.comment, &text),
            Edit::Glyph { number } => toggle_glyph(&mut ply.nags, Nag(number)),
            Edit::Draw { from, to, tone } => {
                let square =
                    |name| Square::from_name(name).ok_or_else(|| Error::malformed("square"));
                let ink = INKS.iter().find(|(_, its)| *its == tone).map_or(Ink::Blue, |it| it.0);
                toggle_drawing(
                    &mut ply.comment,
                    Drawing { from: square(&from)?, to: square(&to)?, ink },
                );
            }
            Edit::Tag { name, value } => set_tag(&mut tree.game, &name, value.trim())?,
            Edit::Restore { pgn } => return Edit::Keep.apply(our_game(&pgn)?, 0),
        }
        Ok(tree.into_game(node))
    }
}

fn set_tag(game: &mut Game, name: &str, value: &str) -> Result<()> {
    let is_name = (1..=40).contains(&name.len()) && name.chars().all(|c| c.is_ascii_alphanumeric());
    if !is_name || FIXED_TAGS.iter().any(|fixed| fixed.eq_ignore_ascii_case(name)) {
        return Err(Error::malformed("name"));
    }
    if name.eq_ignore_ascii_case("Result") {
        let result = RESULTS.into_iter().find(|result| result.as_str() == value);
        game.result = result.ok_or_else(|| Error::malformed("value"))?;
    } else if value.is_empty() {
        game.tags.remove(name);
    } else if name.ends_with("Date") {
        let unreadable = || Error::Invalid(Phrase::new("error-study-date"));
        game.tags.set(name, pgn_date(value).ok_or_else(unreadable)?);
    } else {
        game.tags.set(name, value);
    }
    Ok(())
}

/// A year alone will do, and so will PGN's own `1851.06.??`.
fn pgn_date(typed: &str) -> Option<String> {
    let padded = if typed.len() == 4 { format!("{typed}.??.??") } else { typed.to_owned() };
    let filled = padded.replace("????", "2000").replace("??", "01");
    let date = standard_date(&filled)?;
    if filled == padded { Some(date) } else { (date == filled).then_some(padded) }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn edited(text: &str, node: usize, edit: Edit) -> (String, usize) {
        let (game, node) = edit.apply(our_game(text).unwrap(), node).unwrap();
        (game.to_string().split_once("\n\n").unwrap().1.trim_end().replace('\n', " "), node)
    }

    fn play(moves: &str) -> Edit {
        Edit::Play { moves: moves.split(' ').map(str::to_owned).collect() }
    }

    fn draw(from: &str, to: &str, tone: Tone) -> Edit {
        Edit::Draw { from: from.into(), to: to.into(), tone }
    }

    #[test]
    fn each_edit_does_its_one_thing() {
        let game = "1. e4 e5 (1... c5 2. Nf3 (2. c3)) 2. d4 *";
        for (node, edit, text, reached) in [
            (1, play("c7c5 g1f3"), "1. e4 e5 (1... c5 2. Nf3 (2. c3)) 2. d4 *", 4),
            (1, play("e7e6"), "1. e4 e5 (1... c5 2. Nf3 (2. c3)) (1... e6) 2. d4 *", 6),
            (6, play("e5d4"), "1. e4 e5 (1... c5 2. Nf3 (2. c3)) 2. d4 exd4 *", 7),
            (5, Edit::Promote, "1. e4 e5 (1... c5 2. c3 (2. Nf3)) 2. d4 *", 4),
            (4, Edit::Promote, "1. e4 c5 (1... e5 2. d4) 2. Nf3 (2. c3) *", 5),
            (2, Edit::Delete, "1. e4 c5 2. Nf3 (2. c3) *", 1),
            (0, Edit::Delete, game, 0),
        ] {
            assert_eq!(edited(game, node, edit), (text.into(), reached));
        }
        let noted = "1. e4 $2 $10 {Old [%clk 0:05:00] [%cal Ge2e4]} *";
        for (edit, notes) in [
            (Edit::Glyph { number: 1 }, "$1 $10 { Old [%clk 0:05:00] [%cal Ge2e4] }"),
            (Edit::Glyph { number: 10 }, "$2 { Old [%clk 0:05:00] [%cal Ge2e4] }"),
            (
                Edit::Comment { text: "[%csl Ra1]".into() },
                "$2 $10 { [ %csl Ra1] [%clk 0:05:00] [%cal Ge2e4] }",
            ),
            (draw("e2", "e4", Tone::Good), "$2 $10 { Old [%clk 0:05:00] }"),
            (draw("e2", "e4", Tone::Danger), "$2 $10 { Old [%clk 0:05:00] [%cal Re2e4] }"),
            (draw("d5", "d5", Tone::Hint), "$2 $10 { Old [%clk 0:05:00] [%csl Yd5] [%cal Ge2e4] }"),
        ] {
            assert_eq!(edited(noted, 1, edit).0, format!("1. e4 {notes} *"));
        }
    }

    #[test]
    fn a_date_is_written_as_pgn_does_or_refused() {
        let set = |typed: &str| {
            let edit = Edit::Tag { name: "Date".into(), value: typed.into() };
            Some(edit.apply(Game::default(), 0).ok()?.0.tags.get("Date")?.to_owned())
        };
        for typed in ["31/12/2026", "2026-12-31", "31.12.2026", "12/31/2026", "31 décembre 2026"] {
            assert_eq!(set(typed).as_deref(), Some("2026.12.31"), "{typed}");
        }
        for (typed, date) in [
            ("3/3/2026", "2026.03.03"),
            ("29/2/2024", "2024.02.29"),
            ("1851", "1851.??.??"),
            ("1851.06.??", "1851.06.??"),
        ] {
            assert_eq!(set(typed).as_deref(), Some(date));
        }
        for typed in
            "03/04/2026 29/02/2026 2026.04.31 13/13/2026 31/12/26 ??/12/2026 hier".split(' ')
        {
            assert_eq!(set(typed), None, "{typed}");
        }
    }

    fn any_edit(tree: &Tree, node: usize, choice: usize) -> Edit {
        const WORDS: [&str; 6] =
            ["", "Très bien !", "1-0 (2. d4) ; % [x]", "One.\n\nTwo.", "\"a\\b\"", "{ $1"];
        let (moves, pick) = (tree.nodes[node].position.legal_moves(), choice / 16);
        let square =
            |index: usize| Square::new((index % 3) as u8, (index / 3 % 2) as u8).to_string();
        match choice % 16 {
            0 | 1 => Edit::Promote,
            2 if pick.is_multiple_of(3) => Edit::Delete,
            3 | 4 => Edit::Comment { text: WORDS[pick % WORDS.len()].into() },
            5 if node > 0 => Edit::Glyph { number: (pick % 20) as u8 },
            6 => draw(&square(pick), &square(pick / 6), INKS[pick % 4].1),
            7 => Edit::Tag { name: "Annotator".into(), value: WORDS[pick % WORDS.len()].into() },
            _ => moves
                .get(pick % moves.len().clamp(1, 4))
                .map_or(Edit::Keep, |mv| play(&mv.to_string())),
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(16), failure_persistence: None, ..Default::default() })]

        #[test]
        fn a_tree_edited_at_random_reads_back_the_same(choices in prop::collection::vec((0..4096usize, 0..65536usize), 0..80)) {
            let mut game = Game::default();
            for (place, choice) in choices {
                let tree = Tree::of(game.clone());
                let node = place % tree.nodes.len();
                let edit = any_edit(&tree, node, choice);
                let stays = matches!(edit, Edit::Promote | Edit::Comment { .. });
                let (changed, reached) = edit.apply(game, node).unwrap();
                game = our_game(&changed.to_string()).unwrap();
                prop_assert_eq!((&game.moves, &game.comment), (&changed.moves, &changed.comment));
                prop_assert_eq!(game.tags.get("Annotator"), changed.tags.get("Annotator"));
                let after = Tree::of(game.clone());
                prop_assert!(!stays || after.nodes[reached].position == tree.nodes[node].position);
            }
        }
    }
}
