//! The learners here are scripts. They show that the rules of the day's work hold, and nothing
//! about how a child learns.

use std::collections::{BTreeMap, HashSet};

use anneau_coach::journey::{Journey, QuestRecord, Stop, land, lands};
use anneau_coach::lessons::{Lesson, LessonRecord, Skill, lesson};
use anneau_coach::practice::{Calendar, Dated, Learner, SkillState, Task, TroubleKind, Work};
use anneau_coach::puzzle::{Focus, Mistake, PuzzleResult, Revision, SolverStanding, Theme};
use anneau_words::Explanation;
use fastrand::Rng;

use crate::said;

const DAY: i64 = 86_400_000;

struct Script {
    learner: Learner,
    quest: QuestRecord,
}

impl Script {
    fn starting_at(land: &str) -> Script {
        let mut quest = QuestRecord::default();
        quest.start_at(land);
        let learner = Learner {
            calendar: Calendar { now: 20_000 * DAY, ahead_of_utc: 0 },
            journey: Journey::of(Vec::<(&str, &LessonRecord)>::new(), &quest).without_story(),
            lessons: BTreeMap::new(),
            standing: SolverStanding::default(),
            results: Default::default(),
            mistakes: Vec::new(),
            reviews: Vec::new(),
            refusals: BTreeMap::new(),
            days: BTreeMap::new(),
            games_today: Vec::new(),
        };
        Script { learner, quest }
    }

    fn card(&mut self) -> Vec<Task> {
        let learner = &mut self.learner;
        let records = learner.lessons.iter().map(|(id, record)| (id, &record.value));
        learner.journey = Journey::of(records, &self.quest).without_story();
        let plan = learner.plan();
        learner.days.insert(learner.calendar.today(), plan.clone());
        learner.tasks(&plan)
    }

    fn finish(&mut self, lesson: &Lesson, stars: u8) {
        let mut value = LessonRecord::default();
        lesson.exercises.iter().for_each(|it| value.note_solution(it, stars, false));
        self.learner
            .lessons
            .insert(lesson.id.clone(), Dated { at: self.learner.calendar.now, value });
    }

    fn solve(&mut self, theme: Theme, rating: u16, solved: bool) {
        self.learner.calendar.now += 60_000;
        let result = PuzzleResult { at: self.learner.calendar.now, rating, theme, solved };
        self.learner.standing.count(&result);
        self.learner.results.insert(result);
    }

    fn go_to_day(&mut self, day: i64) {
        (self.learner.calendar.now, self.learner.games_today) = (day * DAY, Vec::new());
    }

    fn skill(&mut self, skill: Skill) -> SkillState {
        self.card();
        self.learner.skills().into_iter().find(|state| state.skill == skill).unwrap()
    }

    fn review(&mut self, cause: &str, count: u32) {
        let value = [(cause.to_owned(), count)].into();
        self.learner.reviews.push(Dated { at: self.learner.calendar.now, value });
    }
}

/// Does each day's card for 90 days, and gives the share of puzzles solved. The script solves by
/// Elo's curve. It gains three points a day, and is up to 150 better or worse in each skill.
fn ninety_days(land: &str, strength: f64, seed: u64) -> f64 {
    let (mut script, mut dice, mut seen) =
        (Script::starting_at(land), Rng::with_seed(seed), HashSet::new());
    let gifts = Skill::ALL.map(|_| f64::from(dice.i16(-150..=150)));
    for day in 0..90 {
        script.go_to_day(20_000 + day);
        assert!(script.card().iter().any(|it| it.done < it.total && !it.extra), "day {day}");
        for _ in 0..20 {
            let Some(task) = script.card().into_iter().find(|it| it.done < it.total) else { break };
            match task.work {
                Work::Lesson(lesson) | Work::Revision(lesson) => {
                    script.finish(lesson, dice.u8(2..=3))
                }
                Work::Captain(challenge) => {
                    script.learner.games_today.push(challenge.map(|it| it.land.id.clone()));
                    if let Some(challenge) = challenge {
                        script.quest.challenge_mut(&challenge.land.id).won = dice.bool();
                    }
                }
                Work::Journey(Stop::Test(exam)) => {
                    script.quest.tests.entry(exam.id().into()).or_default().passed_at = Some(0);
                }
                Work::Puzzles(skill) => {
                    let wish = script.learner.wish(skill.map_or(Focus::Taught, Focus::Skill));
                    let puzzle =
                        wish.choose(Vec::new(), |id| seen.contains(id), dice.u64(..)).unwrap();
                    for theme in puzzle.themes.iter() {
                        assert!(
                            script.learner.journey.is_taught(theme.lesson().unwrap()),
                            "{theme:?}"
                        );
                    }
                    seen.insert(puzzle.id().to_owned());
                    let theme = puzzle.themes.main();
                    let strength =
                        strength + 3.0 * day as f64 + gifts[theme.skill().unwrap() as usize];
                    let chance =
                        1.0 / (1.0 + 10f64.powf((f64::from(puzzle.rating) - strength) / 400.0));
                    script.solve(theme, puzzle.rating, dice.f64() < chance);
                }
                work => panic!("{work:?}"),
            }
        }
        assert!(script.card().iter().all(|it| it.done == it.total), "day {day} cannot be finished");
    }
    let total = script.learner.standing.total;
    assert!(total.tried >= 250, "{total:?}");
    f64::from(total.solved) / f64::from(total.tried)
}

#[test]
fn scripts_of_three_strengths_always_have_work_and_solve_most_of_it() {
    let last_road = &anneau_coach::lessons::roads().last().unwrap().lands[0].id;
    for (land, strength) in [("shire", 500.0), ("caradhras", 1000.0), (last_road, 1600.0)] {
        let share = ninety_days(land, strength, 1);
        println!("a script of {strength} solves {:.0}%", 100.0 * share);
        assert!((0.70..=0.85).contains(&share), "{strength}: {share}");
    }
}

#[test]
fn the_card_holds_still_as_it_is_done_and_follows_a_placement() {
    let mut script = Script::starting_at("shire");
    let lesson_of = |card: &[Task]| match card[0] {
        Task { work: Work::Lesson(lesson), done, total, .. } => (lesson, done == total),
        other => panic!("{other:?}"),
    };
    let (first, _) = lesson_of(&script.card());
    let is_a_game = |task: &Task| matches!(task.work, Work::Lesson(it) if it.id == "first-hunt");
    assert!(matches!(&script.card()[..], [_, second] if is_a_game(second)));
    script.finish(first, 3);
    assert!(matches!(lesson_of(&script.card()), (lesson, true) if lesson.id == first.id));
    script.go_to_day(20_001);
    assert!(matches!(lesson_of(&script.card()), (lesson, false) if lesson.id != first.id));
    script.quest.start_at("caradhras");
    assert_eq!(lesson_of(&script.card()).0.land, "caradhras");
    assert!(matches!(script.card()[1].work, Work::Puzzles(Some(_))));
}

#[test]
fn only_his_own_game_ticks_a_captain_and_new_mistakes_undo_no_card() {
    let mut script = Script::starting_at("rivendell");
    land("rivendell").unwrap().lessons.iter().for_each(|it| script.finish(it, 3));
    for (land, done) in [(None, 0), (Some("moria"), 0), (Some("rivendell"), 1)] {
        script.learner.games_today.push(land.map(Into::into));
        let mut card = script.card().into_iter();
        assert_eq!(card.find(|it| matches!(it.work, Work::Captain(_))).unwrap().done, done);
    }

    let mut script = Script::starting_at("shire");
    script.card();
    let mistake = Mistake::parse(crate::START, "f2f3", "e2e4").unwrap();
    script.learner.mistakes.push(Revision::new(&mistake, None, script.learner.calendar.now));
    assert!(!script.card()[0].extra);
    ["rook", "first-hunt"].into_iter().for_each(|id| script.finish(lesson(id).unwrap(), 3));
    assert!(matches!(script.card()[0], Task { work: Work::Mistakes, extra: true, .. }));
}

#[test]
fn a_skill_comes_back_at_growing_intervals_and_sooner_after_trouble() {
    let mut script = Script::starting_at("shire");
    script.finish(lesson("fork").unwrap(), 3);
    let mut waits = Vec::new();
    for solved in [true, true, true, true, false, true] {
        (0..3).for_each(|_| script.solve(Theme::Fork, 600, solved));
        let due = script.skill(Skill::Forks).due.unwrap();
        waits.push(due - script.learner.calendar.today());
        script.go_to_day(due);
    }
    assert_eq!(waits, [2, 4, 8, 16, 1, 16]);

    let today = script.learner.calendar.today() - 10;
    script.go_to_day(today);
    script.review("fork", 2);
    assert_eq!(script.skill(Skill::Forks).due, Some(today));
}

#[test]
fn the_weakest_skill_that_is_due_is_set() {
    let mut script = Script::starting_at("shire");
    ["fork", "pin"].into_iter().for_each(|id| script.finish(lesson(id).unwrap(), 3));
    script.card();
    assert!(!script.learner.wish(Focus::Skill(Skill::Pins)).is_within_reach(), "too hard at first");
    (0..30).for_each(|_| script.solve(Theme::MateIn1, 1500, true));
    for solved in [false, false, true] {
        script.solve(Theme::Fork, 1000, solved);
        script.solve(Theme::Pin, 1000, false);
    }
    script.go_to_day(20_001);
    assert!(script.card().iter().any(|it| matches!(it.work, Work::Puzzles(Some(Skill::Pins)))));
}

#[test]
fn a_skill_grows_with_lessons_and_puzzles_and_faults_in_games_hold_it_back() {
    let mut script = Script::starting_at("shire");
    assert_eq!(script.skill(Skill::Forks).level(), 0);
    script.finish(lesson("fork").unwrap(), 3);
    let taught = script.skill(Skill::Forks).mastery;
    script.go_to_day(20_005);
    script.card();
    (0..10).for_each(|_| script.solve(Theme::Fork, 900, true));
    let trained = script.skill(Skill::Forks).mastery;
    script.review("fork", 3);
    let state = script.skill(Skill::Forks);
    assert!(0 < taught && taught < state.mastery && state.mastery < trained);
    let past = [19_999, 20_003, 20_005].map(|day| script.learner.mastery_on(day, &state));
    assert_eq!(past, [0, taught, state.mastery]);
}

#[test]
fn the_diagnosis_names_each_trouble_with_its_lesson_and_puzzles() {
    let mut script = Script::starting_at(&lands().next().unwrap().id);
    let now = script.learner.calendar.now;
    for (reason, days, value) in
        [("castle-moved", 2, 2), ("castle-blocked", 9, 1), ("pinned", 30, 9)]
    {
        script.learner.refusals.insert(reason.into(), Dated { at: now - days * DAY, value });
    }
    script.review("fork", 2);
    script.review("made up", 7);
    (0..2).for_each(|_| script.solve(Theme::Pin, 500, false));
    script.finish(lesson("rook").unwrap(), 2);
    script.finish(lesson("bishop").unwrap(), 3);

    let troubles = script.learner.troubles();
    let links: Vec<_> = troubles.iter().map(|it| (it.kind, it.lesson.unwrap(), it.theme)).collect();
    let expected = [
        (TroubleKind::Refused, "castling", None),
        (TroubleKind::Mistakes, "fork", Some(Theme::Fork)),
        (TroubleKind::Puzzles, "pin", Some(Theme::Pin)),
        (TroubleKind::Lessons, "rook", None),
    ];
    assert_eq!(links, expected);
    let told: Vec<_> =
        troubles.into_iter().map(|it| said(&Explanation::new(it.title).then(it.detail))).collect();
    assert!(told[0].ends_with("3 times in all, last 2 days ago"), "{}", told[0]);
}

#[test]
fn every_cause_has_its_puzzles_and_every_theme_its_lesson() {
    for cause in anneau_coach::CAUSES {
        assert!(Theme::for_cause(cause).is_some(), "{cause}");
    }
    for theme in Theme::ALL {
        assert!(theme.lesson().is_some(), "{theme:?}");
    }
}
