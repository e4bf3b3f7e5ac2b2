//! Homework: a lesson, puzzles on a theme, or a position of the teacher's own, for a date.

use std::collections::HashSet;

use anneau_coach::lessons::{LessonRecord, journey, lesson};
use anneau_coach::puzzle::Theme;
use anneau_game::{HouseholdId, PlayedMoves, PlayerId, mark};
use anneau_rules::Position;
use anneau_store::{ClubRecord, Filed, Try};
use anneau_words::Phrase;
use jiff::civil::Date;
use jiff::{Timestamp, ToSpan};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::question::{ClassAnswer, playable};
use super::seats::Named;
use super::tries::{Topic, TryView, is_about};
use crate::app::App;
use crate::caller::Caller;
use crate::error::{Error, Result};
use crate::learning::legal_move;
use crate::limits;
use crate::wire::PositionView;

const MOST_PUZZLES: usize = 30;
const USUAL_PUZZLES: usize = 5;
const USUAL_DAYS: i32 = 7;
const MOST_SET: usize = 200;
const TRIES_SHOWN: usize = 12;
/// Work that was not done stays on her card this long after its date.
const LATE_DAYS: i32 = 7;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum HomeworkTask {
    Lesson {
        lesson: String,
    },
    Puzzles {
        theme: Theme,
        count: usize,
    },
    /// Any of the `answers`, in UCI, is right, and so is any mate. A pupil is not given them.
    Position {
        fen: String,
        answers: Vec<String>,
        #[serde(default)]
        note: String,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct NewHomework {
    task: HomeworkTask,
    /// `2027-01-31`.
    due: String,
}

impl ClubRecord for NewHomework {
    const KIND: &'static str = "homework";
}

impl NewHomework {
    /// A lesson that the course has since lost is no reason to refuse a file.
    pub(super) fn is_sound(&self) -> bool {
        self.due.parse::<Date>().is_ok_and(|due| due.to_string() == self.due)
            && match &self.task {
                HomeworkTask::Lesson { lesson } => limits::name(lesson).is_ok(),
                task => task.clone().checked().is_ok(),
            }
    }
}

/// It is done when `done` reaches `total`.
#[derive(Debug, Serialize, ToSchema)]
pub struct OwnHomework {
    pub(crate) id: String,
    pub(crate) task: HomeworkTask,
    pub(crate) due: String,
    pub(crate) done: usize,
    pub(crate) total: usize,
    /// To play on, for a position.
    #[schema(required)]
    position: Option<PositionView>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ClassHomework {
    /// The latest first.
    homework: Vec<HomeworkReport>,
    /// What can be set.
    lessons: Vec<&'static str>,
    themes: Vec<Theme>,
    most_puzzles: usize,
    /// The first date that can be chosen.
    today: String,
    /// What to offer first.
    usual_puzzles: usize,
    usual_due: String,
}

#[derive(Serialize, ToSchema)]
struct HomeworkReport {
    id: String,
    task: HomeworkTask,
    due: String,
    total: usize,
    pupils: Vec<PupilWork>,
}

#[derive(Serialize, ToSchema)]
struct PupilWork {
    #[serde(flatten)]
    pupil: Named,
    done: usize,
    /// The latest first.
    tries: Vec<TryView>,
}

#[derive(Serialize, ToSchema)]
pub struct HomeworkAnswer {
    right: bool,
}

impl HomeworkTask {
    fn total(&self) -> usize {
        match self {
            HomeworkTask::Lesson { lesson: id } => lesson(id).map_or(0, |it| it.exercises.len()),
            HomeworkTask::Puzzles { count, .. } => *count,
            HomeworkTask::Position { .. } => 1,
        }
    }

    fn checked(self) -> Result<HomeworkTask> {
        let refused = |id| Err(Error::Invalid(Phrase::new(id).number("most", MOST_PUZZLES)));
        match self {
            HomeworkTask::Lesson { .. } if self.total() == 0 => refused("error-no-such-lesson"),
            // Only imported puzzles have no theme.
            HomeworkTask::Puzzles { theme: Theme::BestMove, .. } => refused("error-no-such-puzzle"),
            HomeworkTask::Puzzles { count, .. } if !(1..=MOST_PUZZLES).contains(&count) => {
                refused("error-homework-count")
            }
            HomeworkTask::Position { answers, .. } if answers.is_empty() => {
                refused("error-homework-no-answer")
            }
            HomeworkTask::Position { fen, mut answers, note } => {
                let position = playable(&fen)?;
                answers = answers
                    .iter()
                    .map(|text| Ok(legal_move(&position, text)?.to_string()))
                    .collect::<Result<_>>()?;
                answers.sort();
                answers.dedup();
                Ok(HomeworkTask::Position {
                    fen: position.fen(),
                    answers,
                    note: limits::note(&note)?,
                })
            }
            task => Ok(task),
        }
    }
}

impl App {
    /// The same work for the same date is set once.
    pub async fn set_homework(
        &self,
        caller: &Caller,
        class: &HouseholdId,
        wish: NewHomework,
    ) -> Result<()> {
        self.taught_class(caller, class).await?;
        let due: Date =
            wish.due.parse().map_err(|_| Error::Invalid(Phrase::new("error-homework-date")))?;
        let set = self.store.club_records::<NewHomework>(class).await?;
        if due < self.today_for(caller) {
            return Err(Error::Invalid(Phrase::new("error-homework-date")));
        } else if set.len() >= MOST_SET {
            return Err(Error::Invalid(Phrase::new("error-club-full").number("most", MOST_SET)));
        }
        let homework = NewHomework { task: wish.task.checked()?, due: due.to_string() };
        if set.iter().all(|it| it.value != homework) {
            self.store.file_record(class, &self.host.new_id(), &homework).await?;
        }
        Ok(())
    }

    pub async fn withdraw_homework(&self, caller: &Caller, id: &str) -> Result<()> {
        self.taught_record::<NewHomework>(caller, id).await?;
        Ok(self.store.delete_record::<NewHomework>(id).await.map(drop)?)
    }

    /// With who did it and what they tried.
    pub async fn homework_reports(
        &self,
        caller: &Caller,
        class: &HouseholdId,
    ) -> Result<ClassHomework> {
        self.taught_class(caller, class).await?;
        let all = self.store.club_records::<NewHomework>(class).await?;
        let report = |Filed { id, value, .. }: &Filed<NewHomework>| HomeworkReport {
            id: id.clone(),
            task: value.task.clone(),
            due: value.due.clone(),
            total: value.task.total(),
            pupils: Vec::new(),
        };
        let mut reports: Vec<_> = all.iter().map(report).collect();
        for pupil in self.roll(class).await? {
            let tries = self.tries_for(&pupil.id, &all).await?;
            for (homework, report) in all.iter().zip(&mut reports) {
                let (done, hers) = self.work_done(&pupil.id, homework, &tries).await?;
                let tries = hers.into_iter().take(TRIES_SHOWN).map(Into::into).collect();
                report.pupils.push(PupilWork { pupil: (&pupil).into(), done, tries });
            }
        }
        let lessons = journey().map(|lesson| &*lesson.id).collect();
        let themes = Theme::ALL.iter().copied().filter(|it| *it != Theme::BestMove).collect();
        let today = self.today_for(caller);
        Ok(ClassHomework {
            homework: reports,
            lessons,
            themes,
            most_puzzles: MOST_PUZZLES,
            today: today.to_string(),
            usual_puzzles: USUAL_PUZZLES,
            usual_due: today.saturating_add(USUAL_DAYS.days()).to_string(),
        })
    }

    /// The most urgent first. Work that is done stays until its date.
    pub async fn own_homework(&self, caller: &Caller) -> Result<Vec<OwnHomework>> {
        let (player, today) = (self.named_player(caller).await?, self.today_for(caller));
        let oldest = today.saturating_sub(LATE_DAYS.days()).to_string();
        let mut all = self.store.club_records::<NewHomework>(&player.household).await?;
        all.retain(|it| it.value.due >= oldest);
        all.sort_by(|a, b| (&a.value.due, a.created_at).cmp(&(&b.value.due, b.created_at)));
        let (tries, mut own) = (self.tries_for(&player.id, &all).await?, Vec::new());
        for homework in all {
            let (done, total) = (
                self.work_done(&player.id, &homework, &tries).await?.0,
                homework.value.task.total(),
            );
            let (NewHomework { mut task, due }, mut position) = (homework.value, None);
            if let HomeworkTask::Position { fen, answers, .. } = &mut task {
                answers.clear();
                position = Some(PositionView::new(&PlayedMoves::new(Position::from_fen(fen)?)));
            }
            if done < total || due >= today.to_string() {
                own.push(OwnHomework { id: homework.id, task, due, done, total, position });
            }
        }
        Ok(own)
    }

    pub async fn try_homework(
        &self,
        caller: &Caller,
        id: &str,
        answer: &ClassAnswer,
    ) -> Result<HomeworkAnswer> {
        let player = self.named_player(caller).await?;
        let homework = self
            .store
            .club_record::<NewHomework>(id)
            .await?
            .filter(|it| it.household == player.household);
        let Some(HomeworkTask::Position { fen, answers, .. }) = homework.map(|it| it.value.task)
        else {
            return Err(Error::not_found());
        };
        let position = Position::from_fen(&fen)?;
        let mv = legal_move(&position, &answer.text)?;
        let right = answers.contains(&mv.to_string()) || position.play(mv).is_checkmate();
        self.note_try(&player.id, Topic::Homework(mark(id)), (&fen, &mv.to_string()), right)
            .await?;
        Ok(HomeworkAnswer { right })
    }

    async fn tries_for(&self, player: &PlayerId, all: &[Filed<NewHomework>]) -> Result<Vec<Try>> {
        let since = all.iter().map(|it| it.created_at).min();
        Ok(self.store.tries_since(player, since.unwrap_or(i64::MAX)).await?)
    }

    /// How much of it she has done, and her tries since it was set.
    async fn work_done<'a>(
        &self,
        player: &PlayerId,
        homework: &Filed<NewHomework>,
        tries: &'a [Try],
    ) -> Result<(usize, Vec<&'a Try>)> {
        let task = &homework.value.task;
        let (kind, id) = match task {
            HomeworkTask::Lesson { lesson } => ("lesson", &**lesson),
            HomeworkTask::Puzzles { theme, .. } => ("puzzle", theme.code()),
            HomeworkTask::Position { .. } => ("homework", mark(&homework.id)),
        };
        let hers: Vec<_> = tries
            .iter()
            .filter(|it| it.at >= homework.created_at && is_about(it, kind, id))
            .collect();
        let done = match lesson(id).filter(|_| kind == "lesson") {
            Some(lesson) => {
                let record: LessonRecord = self.record(player, id).await?.unwrap_or_default();
                lesson.exercises.iter().filter(|exercise| record.stars(exercise) > 0).count()
            }
            None => {
                hers.iter().filter(|it| it.is_right).map(|it| &it.fen).collect::<HashSet<_>>().len()
            }
        };
        Ok((done.min(task.total()), hers))
    }

    fn today_for(&self, caller: &Caller) -> Date {
        Timestamp::from_millisecond(self.host.date())
            .unwrap_or_default()
            .to_zoned(self.time_zone(caller))
            .date()
    }
}
