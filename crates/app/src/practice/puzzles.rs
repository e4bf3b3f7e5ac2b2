//! Which puzzle a player gets next.

use anneau_coach::lessons::Skill;
use anneau_coach::puzzle::{Focus, Puzzle, SolverStanding, Theme, Themes, Wish, find_shipped};
use anneau_store::PuzzleRow;
use anneau_words::Phrase;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::app::App;
use crate::caller::Caller;
use crate::error::{Error, Result};
use crate::wire::PuzzleTurn;

/// Imported puzzles are sought in this many of the themes wanted, and so many on either side of
/// the rating that suits the player.
const IMPORTED_THEMES: usize = 3;
const IMPORTED_CANDIDATES: u32 = 12;
/// The first theme that the course teaches.
const FIRST_THEME: Theme = Theme::HangingPiece;

/// With no `theme` and no `all`, only themes that the player has been taught.
#[derive(Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(default)]
pub struct PuzzleWish {
    pub theme: Option<Theme>,
    pub skill: Option<Skill>,
    /// Any theme, taught or not.
    pub all: Option<bool>,
    /// Gives one of the player's own mistakes, if one is due.
    pub mistakes: Option<bool>,
    /// The FEN of a mistake that has just been passed over.
    pub skip: Option<String>,
    /// This puzzle or mistake again, if it exists.
    pub id: Option<String>,
}

#[derive(Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct NextPuzzle {
    pub id: String,
    pub turn: PuzzleTurn,
    /// Null for one of the player's own mistakes.
    #[schema(required)]
    pub theme: Option<Theme>,
    /// Set when the player has been taught no theme and asked for none: the lesson to do first.
    /// A page offers that, and not the puzzle.
    #[schema(required)]
    pub first_lesson: Option<&'static str>,
    pub standing: PuzzleStanding,
    /// How many of the player's mistakes are due.
    pub mistakes_due: usize,
}

#[derive(Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PuzzleStanding {
    /// From 1 to 10. It never falls.
    pub level: i32,
    /// How far the player is toward the next, from 0 to 1.
    pub through_level: f32,
    /// At the first try, with no hint.
    pub solved: u32,
}

impl From<&SolverStanding> for PuzzleStanding {
    fn from(standing: &SolverStanding) -> PuzzleStanding {
        let (level, through_level) = standing.level();
        PuzzleStanding { level, through_level, solved: standing.total.solved }
    }
}

pub(super) fn focus(theme: Option<Theme>, skill: Option<Skill>, all: bool) -> Focus {
    let general = if all { Focus::Everything } else { Focus::Taught };
    theme.map(Focus::Theme).or(skill.map(Focus::Skill)).unwrap_or(general)
}

impl App {
    pub async fn next_puzzle(&self, caller: &Caller, asked: PuzzleWish) -> Result<NextPuzzle> {
        let (learner, seen) = self.learner(caller, &self.named_player(caller).await?).await?;
        let due: Vec<_> = learner.mistakes_due().iter().filter_map(|it| it.mistake()).collect();
        let answer = |id, turn, theme, first_lesson| {
            let (standing, mistakes_due) = ((&learner.standing).into(), due.len());
            Ok(NextPuzzle { id, turn, theme, first_lesson, standing, mistakes_due })
        };

        let again = match &asked.id {
            Some(id) => self.find_puzzle(id).await?,
            None => None,
        };
        let mut own = learner.mistakes.iter().filter_map(|it| it.mistake());
        let skipped = due.iter().position(|mistake| Some(mistake.position.fen()) == asked.skip);
        let next_due = due.get(skipped.map_or(0, |index| index + 1)).copied();
        let mistake = (asked.id.as_ref().and_then(|id| own.find(|it| it.id() == *id)))
            .or(next_due.filter(|_| asked.mistakes == Some(true) && again.is_none()));
        if let Some(mistake) = mistake {
            return answer(mistake.id(), PuzzleTurn::of_mistake(mistake), None, None);
        }

        let mut wish = learner.wish(focus(asked.theme, asked.skill, asked.all == Some(true)));
        let mut first_lesson = None;
        if wish.wanted == Themes::NONE && again.is_none() {
            let is_asked = |theme: &&Theme| asked.skill.is_some() && theme.skill() == asked.skill;
            let first = Theme::ALL[1..].iter().find(is_asked).copied().unwrap_or(FIRST_THEME);
            first_lesson = first.lesson().map(|lesson| lesson.id.as_str());
            wish = learner.wish(Focus::Theme(first));
        }
        let puzzle = match again {
            Some(puzzle) => puzzle,
            None => self.choose_puzzle(&wish, |id| seen.contains(id)).await?,
        };
        let turn = PuzzleTurn::of_puzzle(&puzzle, 0).ok_or_else(no_such_puzzle)?;
        answer(puzzle.id().into(), turn, Some(puzzle.themes.main()), first_lesson)
    }

    pub(super) async fn choose_puzzle(
        &self,
        wish: &Wish,
        is_seen: impl Fn(&str) -> bool,
    ) -> Result<Puzzle> {
        let (seed, mut imported) = (self.host.random_number(), Vec::new());
        let (start, mut themes) = (format!("{seed:016x}"), Vec::from_iter(wish.wanted.iter()));
        themes.sort_by_key(|&theme| seed.rotate_left(theme as u32) as u8);
        for theme in themes.into_iter().take(IMPORTED_THEMES) {
            let from = (wish.aim(theme).into(), start.as_str());
            let rows = self.store.puzzles_around(theme.code(), from, IMPORTED_CANDIDATES).await?;
            imported.extend(rows.into_iter().filter_map(from_row));
        }
        wish.choose(imported, is_seen, seed).ok_or_else(no_such_puzzle)
    }

    pub(super) async fn find_puzzle(&self, id: &str) -> Result<Option<Puzzle>> {
        let is_id = id.len() == 16 && id.bytes().all(|byte| byte.is_ascii_hexdigit());
        Ok(match find_shipped(id) {
            None if is_id => self.store.puzzle(id).await?.and_then(from_row),
            shipped => shipped,
        })
    }
}

pub(super) fn from_row(row: PuzzleRow) -> Option<Puzzle> {
    Puzzle::parse(&row.fen, &row.moves, row.rating.try_into().ok()?, Themes::among(&row.theme)).ok()
}

pub(super) fn no_such_puzzle() -> Error {
    Error::NotFound(Phrase::new("error-no-such-puzzle"))
}
