//! One position on every screen of a class, and the answers that come back.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use anneau_game::{HouseholdId, PlayedMoves, PlayerId};
use anneau_rules::{History, Notation, Position};
use anneau_store::{ClubRecord, Filed, Profile};
use anneau_words::Phrase;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::app::App;
use crate::caller::Caller;
use crate::error::{Error, Result};
use crate::learning::legal_move;
use crate::limits;
use crate::wire::PositionView;

/// A question that was left open does not greet the class the next day.
const OPEN_MS: i64 = 2 * 60 * 60 * 1000;

#[derive(Deserialize, ToSchema)]
pub struct NewQuestion {
    fen: String,
    #[serde(default)]
    note: String,
}

#[derive(Deserialize, ToSchema)]
pub struct ClassAnswer {
    /// In UCI.
    #[serde(rename = "move")]
    pub(super) text: String,
}

/// Filed under its class's id.
#[derive(Serialize, Deserialize)]
struct ClassQuestion {
    id: String,
    position: Position,
    note: String,
    answers: BTreeMap<PlayerId, String>,
}

impl ClubRecord for ClassQuestion {
    const KIND: &'static str = "question";
}

#[derive(Serialize, ToSchema)]
pub(super) struct AskedQuestion {
    id: String,
    position: PositionView,
    note: String,
    /// Her own, which she may change.
    #[schema(required)]
    answer: Option<String>,
}

/// It names nobody, as it is for the projector.
#[derive(Serialize, ToSchema)]
pub struct ClassAnswers {
    fen: String,
    note: String,
    /// The commonest first.
    moves: Vec<AnswerCount>,
    pupils: usize,
}

#[derive(Serialize, ToSchema)]
struct AnswerCount {
    uci: String,
    san: String,
    count: usize,
}

/// A position in which there is a move to find.
pub(super) fn playable(fen: &str) -> Result<Position> {
    let position = Position::from_fen(fen.trim())?;
    match History::new(position).status().is_over() {
        true => Err(Error::Invalid(Phrase::new("error-position-over"))),
        false => Ok(position),
    }
}

impl App {
    /// It takes the place of any earlier question.
    pub async fn ask_class(
        &self,
        caller: &Caller,
        class: &HouseholdId,
        wish: &NewQuestion,
    ) -> Result<()> {
        self.taught_class(caller, class).await?;
        let (position, note) = (playable(&wish.fen)?, limits::note(&wish.note)?);
        let question =
            ClassQuestion { id: self.host.new_id(), position, note, answers: BTreeMap::new() };
        Ok(self.store.file_record(class, class, &question).await?)
    }

    pub async fn end_question(&self, caller: &Caller, class: &HouseholdId) -> Result<()> {
        self.taught_class(caller, class).await?;
        Ok(self.store.delete_record::<ClassQuestion>(class).await.map(drop)?)
    }

    /// Nothing while no question is open.
    pub async fn class_answers(
        &self,
        caller: &Caller,
        class: &HouseholdId,
    ) -> Result<Option<ClassAnswers>> {
        self.taught_class(caller, class).await?;
        let Some(ClassQuestion { position, note, answers, .. }) = self.open_question(class).await?
        else {
            return Ok(None);
        };
        let count = |&mv: &anneau_rules::Move| {
            let uci = mv.to_string();
            let count = answers.values().filter(|answer| **answer == uci).count();
            (count > 0).then(|| AnswerCount {
                san: position.san(mv, Notation::English),
                uci,
                count,
            })
        };
        let mut moves: Vec<_> = position.legal_moves().iter().filter_map(count).collect();
        moves.sort_by_key(|it| Reverse(it.count));
        Ok(Some(ClassAnswers {
            fen: position.fen(),
            note,
            moves,
            pupils: self.roll(class).await?.len(),
        }))
    }

    pub async fn answer_teacher(
        &self,
        caller: &Caller,
        id: &str,
        answer: &ClassAnswer,
    ) -> Result<()> {
        let player = self.named_player(caller).await?;
        let closed = || Error::Conflict(Phrase::new("error-question-closed"));
        let note = |question: &mut ClassQuestion| {
            if question.id != id {
                return Err(closed());
            }
            question
                .answers
                .insert(player.id, legal_move(&question.position, &answer.text)?.to_string());
            Ok(())
        };
        self.store.edit_record(&player.household, note).await?.ok_or_else(closed)
    }

    pub(super) async fn question_for(&self, player: &Profile) -> Result<Option<AskedQuestion>> {
        Ok(self.open_question(&player.household).await?.map(|mut it| AskedQuestion {
            position: PositionView::new(&PlayedMoves::new(it.position)),
            answer: it.answers.remove(&player.id),
            id: it.id,
            note: it.note,
        }))
    }

    async fn open_question(&self, class: &HouseholdId) -> Result<Option<ClassQuestion>> {
        let is_open = |it: &Filed<ClassQuestion>| it.created_at > self.host.date() - OPEN_MS;
        Ok(self.store.club_record(class).await?.filter(is_open).map(|it| it.value))
    }
}
