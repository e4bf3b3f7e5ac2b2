//! The day's card: about ten minutes of work, chosen once and ticked off as it is done.

use super::day::DayRecord;
use super::learner::Learner;
use super::skills::SkillState;
use crate::journey::{Challenge, Stop, land};
use crate::lessons::{Lesson, Skill, journey, lesson};
use crate::puzzle::{Focus, Revision, Themes};

const MINUTES: usize = 10;
const LESSON_MINUTES: usize = 5;
const REVISION_MINUTES: usize = 2;
const MOST_MISTAKES: usize = 3;
/// A puzzle or a mistake takes about a minute.
const PUZZLES: [usize; 2] = [3, 6];
/// After this land she knows the rules of a whole game.
const LAST_RULES: &str = "trollshaws";

#[derive(Clone, Copy, Debug)]
pub enum Work {
    Mistakes,
    Lesson(&'static Lesson),
    /// A lesson that she has finished before.
    Revision(&'static Lesson),
    /// Mixed, when no skill is due.
    Puzzles(Option<Skill>),
    /// The captain of a land, or else of the ladder.
    Captain(Option<Challenge>),
    /// A finale or a test, which the journey asks for next.
    Journey(Stop),
}

#[derive(Clone, Copy, Debug)]
pub struct Task {
    pub work: Work,
    pub done: usize,
    pub total: usize,
    /// Beyond the ten minutes.
    pub extra: bool,
}

impl Task {
    fn new(work: Work, done: impl Into<usize>, total: usize) -> Task {
        Task { work, done: done.into().min(total), total, extra: false }
    }
}

impl Learner {
    /// Today's record, with whatever it still lacks filled in.
    pub fn plan(&self) -> DayRecord {
        let (today, skills) = (self.calendar.today(), self.skills());
        let mut plan = self.days.get(&today).cloned().unwrap_or_else(|| DayRecord {
            mastery: skills
                .iter()
                .filter(|it| it.mastery > 0)
                .map(|it| (it.skill, it.mastery))
                .collect(),
            revision: self.lesson_to_revise(&skills).map(|lesson| lesson.id.clone()),
            ..DayRecord::default()
        });
        // A placement test may have taken her past what was planned.
        let is_passed = |it: &Lesson| self.journey.is_taught(it) && !self.journey.is_finished(it);
        plan.lesson.take_if(|id| lesson(id).is_none_or(is_passed));
        if plan.lesson.is_none() {
            let first = self.journey.next_lesson();
            let mut waiting = journey().filter(|it| !self.journey.is_taught(it));
            let second =
                waiting.nth(1).filter(|it| first.is_some_and(|first| first.land == it.land));
            let second = second.filter(|_| self.taught() == Themes::NONE);
            [plan.lesson, plan.second_lesson] = [first, second].map(|it| Some(it?.id.clone()));
        }
        plan.challenge =
            plan.challenge.or_else(|| Some(self.journey.next_challenge()?.land.id.clone()));
        if plan.puzzles.is_none() && self.taught() != Themes::NONE {
            let busy = self.mistakes_task().total
                + plan.lesson.as_ref().map_or(0, |_| LESSON_MINUTES)
                + plan.revision.as_ref().map_or(0, |_| REVISION_MINUTES);
            let count = MINUTES.saturating_sub(busy).clamp(PUZZLES[0], PUZZLES[1]);
            plan.puzzles = Some((count as u8, self.weakest_due(&skills)));
        }
        plan
    }

    /// The card, in the order in which to do it.
    pub fn tasks(&self, plan: &DayRecord) -> Vec<Task> {
        let mistakes = Some(self.mistakes_task()).filter(|task| task.total > 0);
        let next = self.journey.next();
        let stop = next.filter(|it| matches!(it, Stop::Finale(_) | Stop::Test(_)));
        let stop = stop.map(|stop| Task::new(Work::Journey(stop), false, 1));
        let [new, second] = [&plan.lesson, &plan.second_lesson].map(|id| {
            let lesson = lesson(id.as_deref()?)?;
            let record = self.lessons.get(&lesson.id);
            let solved =
                lesson.exercises.iter().filter(|it| record.is_some_and(|r| r.value.stars(it) > 0));
            Some(Task::new(Work::Lesson(lesson), solved.count(), lesson.exercises.len()))
        });
        let again = plan.revision.as_deref().and_then(lesson).map(|lesson| {
            let is_redone =
                self.lessons.get(&lesson.id).is_some_and(|it| self.calendar.is_today(it.at));
            Task::new(Work::Revision(lesson), is_redone, 1)
        });
        let puzzles = plan.puzzles.map(|(count, skill)| {
            let today = self.results.iter().filter(|it| self.calendar.is_today(it.at));
            let done = today.filter(|it| skill.is_none() || it.theme.skill() == skill).count();
            Task::new(Work::Puzzles(skill), done, count.into())
        });
        let captain = self.captain_task(plan);

        // A captain who bars the road comes before the lesson that lies beyond him.
        let bars_road =
            matches!(next, Some(Stop::Challenge(_))) && new.is_some_and(|it| it.done == 0);
        let extra = |task: Task| Task { extra: true, ..task };
        let tasks = match (bars_road, new) {
            (true, _) => [stop, captain, puzzles, again, new.map(extra), None],
            (false, Some(_)) => [stop, new, second, puzzles, again, captain.map(extra)],
            (false, None) => [stop, puzzles, again, captain, None, None],
        };
        // A game played once the card is finished does not undo it.
        let is_finished = tasks.iter().flatten().all(|it| it.extra || it.done == it.total);
        let is_of_today = |it: &&Revision| it.due.is_some_and(|due| self.calendar.is_today(due));
        let is_late = is_finished && self.mistakes_due().iter().all(is_of_today);
        let mistakes = mistakes.map(|task| Task { extra: is_late, ..task });
        mistakes.into_iter().chain(tasks.into_iter().flatten()).collect()
    }

    fn mistakes_task(&self) -> Task {
        let is_done = |tried: Option<i64>| tried.is_some_and(|at| self.calendar.is_today(at));
        let done = self.mistakes.iter().filter(|it| is_done(it.tried)).count();
        let waiting = self.mistakes_due().iter().filter(|it| !is_done(it.tried)).count();
        Task::new(Work::Mistakes, done, (done + waiting).min(MOST_MISTAKES))
    }

    fn captain_task(&self, plan: &DayRecord) -> Option<Task> {
        if let Some(land) = plan.challenge.as_deref().and_then(land) {
            let record = self.journey.record().challenge(&land.id);
            let has_played = self.games_today.contains(&plan.challenge);
            let work = Work::Captain(Some(Challenge::of(land)));
            return Some(Task::new(work, record.won || has_played, 1));
        }
        let knows_rules = land(LAST_RULES)?.lessons.iter().all(|it| self.journey.is_taught(it));
        knows_rules.then(|| Task::new(Work::Captain(None), !self.games_today.is_empty(), 1))
    }

    /// Waiting makes a skill more pressing. One whose puzzles are all too hard for her waits on.
    fn weakest_due(&self, skills: &[SkillState]) -> Option<Skill> {
        let today = self.calendar.today();
        let form = |state: &&SkillState| {
            let overdue = (today - state.due.unwrap_or(today)).min(30);
            i64::from(self.standing.leaning(state.skill))
                - 15 * i64::from(state.faults)
                - 10 * overdue
        };
        let due = skills.iter().filter(|it| it.themes != Themes::NONE && it.due <= Some(today));
        let mut due: Vec<_> = due.collect();
        due.sort_by_key(form);
        due.into_iter().map(|it| it.skill).find(|&it| self.wish(Focus::Skill(it)).is_within_reach())
    }

    /// The shakiest lesson of the skill without puzzles that has waited longest.
    fn lesson_to_revise(&self, skills: &[SkillState]) -> Option<&'static Lesson> {
        let is_due = |it: &&SkillState| it.due.is_some_and(|due| due <= self.calendar.today());
        let due = skills.iter().filter(|it| it.themes == Themes::NONE).filter(is_due);
        let skill = due.min_by_key(|state| state.due)?.skill;
        let own = journey().filter(|it| it.skill == skill && self.journey.is_finished(it));
        let shakiness = |it: &&Lesson| {
            ((100.0 * self.share_learnt(it)) as u8, self.lessons.get(&it.id).map(|it| it.at))
        };
        own.min_by_key(shakiness)
    }
}
