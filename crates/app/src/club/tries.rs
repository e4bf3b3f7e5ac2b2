//! What players tried, kept for whoever teaches them.

use anneau_coach::puzzle::{Theme, Themes};
use anneau_game::PlayerId;
use anneau_store::Try;
use anneau_words::Phrase;
use serde::Serialize;
use utoipa::ToSchema;

use crate::app::App;
use crate::error::Result;

/// What was asked. It is stored as words, a kind and then ids.
#[derive(Clone, Copy)]
pub(crate) enum Topic<'a> {
    Lesson(&'a str),
    Puzzle(Themes),
    /// By its mark, which a class's file keeps.
    Homework(&'a str),
}

impl Topic<'_> {
    fn words(self) -> String {
        match self {
            Topic::Lesson(id) => format!("lesson {id}"),
            Topic::Puzzle(themes) => {
                let codes: Vec<_> = themes.iter().map(Theme::code).collect();
                format!("puzzle {} {}", themes.main().code(), codes.join(" "))
            }
            Topic::Homework(id) => format!("homework {id}"),
        }
    }
}

/// Whether the try was of this kind, and about this lesson, theme or homework.
pub(super) fn is_about(it: &Try, kind: &str, id: &str) -> bool {
    let mut words = it.topic.split(' ');
    words.next() == Some(kind) && words.any(|word| word == id)
}

#[derive(Serialize, ToSchema)]
pub(super) struct TryView {
    title: Phrase,
    fen: String,
    /// A move in UCI, a square that she tapped, an answer that she chose, or `hint`.
    played: String,
    right: bool,
    at: i64,
}

impl From<&Try> for TryView {
    fn from(it: &Try) -> TryView {
        let title = match it.topic.split(' ').collect::<Vec<_>>()[..] {
            ["lesson", id] => format!("lesson-{id}"),
            ["puzzle", theme, ..] => format!("puzzle-theme-{theme}"),
            _ => "homework-position".into(),
        };
        TryView {
            title: Phrase::new(title),
            fen: it.fen.clone(),
            played: it.played.clone(),
            right: it.is_right,
            at: it.at,
        }
    }
}

impl App {
    pub(crate) async fn note_try(
        &self,
        player: &PlayerId,
        topic: Topic<'_>,
        (fen, played): (&str, &str),
        is_right: bool,
    ) -> Result<()> {
        let it = Try {
            at: self.host.date(),
            topic: topic.words(),
            fen: fen.into(),
            played: played.into(),
            is_right,
        };
        Ok(self.store.add_tries(player, &[it]).await?)
    }
}
