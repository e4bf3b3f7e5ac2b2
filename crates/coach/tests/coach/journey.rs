//! The order of the journey, its captains and its tests.

use std::collections::{BTreeMap, BTreeSet};

use anneau_coach::journey::{
    Challenge, Exam, ExamResult, Journey, QuestRecord, Sitting, Stop, land, lands,
};
use anneau_coach::lessons::{Lesson, LessonRecord, journey, lesson, lesson_of, roads};
use anneau_rules::Side;

#[derive(Default)]
struct Player {
    lessons: BTreeMap<String, LessonRecord>,
    record: QuestRecord,
}

fn name(stop: Stop) -> String {
    match stop {
        Stop::Scene(land) => format!("scene {}", land.id),
        Stop::Lesson(lesson) => format!("lesson {}", lesson.id),
        Stop::Challenge(challenge) => format!("challenge {}", challenge.land.id),
        Stop::Finale(road) => format!("finale {}", road.id),
        Stop::Test(exam) => format!("test {}", exam.id()),
    }
}

impl Player {
    fn journey(&self) -> Journey {
        Journey::of(&self.lessons, &self.record)
    }

    fn next(&self) -> String {
        self.journey().next().map_or("the end".into(), name)
    }

    fn learn(&mut self, lesson: &Lesson) {
        let record = self.lessons.entry(lesson.id.clone()).or_default();
        lesson.exercises.iter().for_each(|exercise| record.note_solution(exercise, 1, true));
    }

    /// Answers each question, counted from 1, as `is_right` says.
    fn sit(&mut self, exam: Exam, is_right: impl Fn(usize) -> bool) -> (usize, ExamResult) {
        exam.sit(&mut self.record, 7);
        for number in 1.. {
            exam.mark(&mut self.record, number, is_right(number), 1_000);
            if let (_, Some(outcome)) = exam.questions(&self.record.sittings[exam.id()]) {
                return (number, outcome);
            }
        }
        unreachable!()
    }

    fn take(&mut self, stop: Stop) {
        match stop {
            Stop::Scene(land) => drop(self.record.seen.insert(land.id.clone())),
            Stop::Finale(road) => drop(self.record.seen.insert(road.id.clone())),
            Stop::Lesson(lesson) => self.learn(lesson),
            Stop::Challenge(challenge) => self.record.challenge_mut(&challenge.land.id).won = true,
            Stop::Test(exam) => drop(self.sit(exam, |_| true)),
        }
    }

    fn walk(&mut self, view: impl Fn(Journey) -> Journey) -> Vec<String> {
        let step = || view(self.journey()).next().inspect(|&stop| self.take(stop)).map(name);
        std::iter::from_fn(step).take(1_000).collect()
    }
}

#[test]
fn a_land_is_a_scene_lessons_and_a_captain_and_a_road_ends_with_a_finale_and_a_test() {
    let walked = Player::default().walk(|journey| journey);
    assert_eq!(walked[..2], ["scene shire", "lesson rook"]);
    let after = |stop: &str| &walked[walked.iter().position(|it| it == stop).unwrap() + 1];
    assert_eq!(after("challenge shire"), "scene old-forest");
    assert_eq!(after("challenge rivendell"), "finale first");
    assert_eq!(after("finale first"), "test first");
    assert_eq!(after("test first"), "scene caradhras");
    assert_eq!(walked.len(), journey().count() + 2 * lands().count() + 2 * roads().len());
}

#[test]
fn the_classic_set_tells_no_story() {
    let walked = Player::default().walk(Journey::without_story);
    assert_eq!(walked.len(), journey().count() + lands().count() + roads().len());
    assert!(!walked.iter().any(|stop| stop.starts_with("scene") || stop.starts_with("finale")));
}

#[test]
fn what_is_put_off_comes_back_last_and_a_finale_waits_for_its_victory() {
    let mut player = Player::default();
    player.record.put_off.insert("rivendell".into());
    let walked = player.walk(|journey| journey);
    assert_eq!(walked[walked.len() - 2..], ["challenge rivendell", "finale first"]);
}

#[test]
fn a_captain_waits_until_his_lands_lessons_are_done() {
    let mut player = Player::default();
    let (last, others) = land("shire").unwrap().lessons.split_last().unwrap();
    others.iter().for_each(|lesson| player.learn(lesson));
    assert!(player.journey().next_challenge().is_none());
    assert_eq!(player.journey().next_lesson().unwrap().id, last.id);
    player.learn(last);
    assert_eq!(player.journey().next_challenge().unwrap().land.id, "shire");
}

#[test]
fn a_player_with_stars_is_not_new() {
    let mut player = Player::default();
    assert!(player.journey().is_new());
    player.lessons.insert("pawn".into(), serde_json::from_str(r#"{"stars": [3, 0]}"#).unwrap());
    assert!(!player.journey().is_new());
}

#[test]
fn every_captain_is_bronze_and_gives_up_a_piece_after_each_setback() {
    for challenge in lands().map(Challenge::of) {
        assert_eq!(challenge.captain.character().side, Side::Bronze);
        if challenge.mini_game().is_some() {
            continue;
        }
        let given = [0, 1, 2, u8::MAX].map(|setbacks| challenge.opening(setbacks).1);
        assert!(given.iter().flatten().all(|piece| piece.side == Side::Bronze));
        assert_eq!([given[1].len(), given[2].len()], [given[0].len() + 1, given[0].len() + 2]);
        assert_eq!(challenge.opening(0).0.turn(), Side::Silver);
    }
}

#[test]
fn a_roads_test_is_passed_at_twelve_of_fifteen_and_stays_passed() {
    let (mut player, exam) = (Player::default(), Exam::from_id("first").unwrap());
    assert_eq!(exam.bar(), Some((15, 12)));
    assert_eq!(player.sit(exam, |number| number > 4), (15, ExamResult::NotYet));
    assert_eq!(player.record.test("first").passed_at, None);
    assert_eq!(player.sit(exam, |number| number > 3), (15, ExamResult::Passed));
    assert_eq!(player.sit(exam, |_| false), (15, ExamResult::NotYet));
    let test = player.record.test("first");
    assert_eq!((test.best, test.passed_at), (12, Some(1_000)));
}

#[test]
fn a_question_keeps_its_first_mark_and_a_sitting_is_not_begun_again() {
    let (mut record, exam) = (QuestRecord::default(), Exam::from_id("first").unwrap());
    exam.sit(&mut record, 1);
    for (number, is_right) in [(1, false), (1, true), (3, true), (2, true)] {
        exam.mark(&mut record, number, is_right, 0);
    }
    exam.sit(&mut record, 2);
    assert_eq!(record.sittings["first"].marks, [false, true]);
}

#[test]
fn a_paper_mixes_the_lands_of_its_road_and_changes_with_each_sitting() {
    for road in roads() {
        let paper = |seed| {
            let sitting = Sitting { earlier: 0, seed, marks: vec![true; 15] };
            let questions = Exam::Road(road).questions(&sitting).0;
            questions.into_iter().map(|exercise| exercise.id.as_str()).collect::<BTreeSet<_>>()
        };
        for seed in 0..50 {
            let asked = paper(seed);
            let lands: BTreeSet<_> = asked.iter().map(|id| &lesson_of(id).unwrap().land).collect();
            assert_eq!(asked.len(), 15, "{}", road.id);
            assert!(lands.len() + 1 >= road.lands.len(), "{} {seed}: {lands:?}", road.id);
            assert_ne!(asked, paper(seed + 1));
        }
    }
}

#[test]
fn a_placement_stops_at_the_first_stage_failed_and_never_sends_her_back() {
    let mut player = Player::default();
    Exam::Placement.sit(&mut player.record, 7);
    assert_eq!(player.next(), "test placement");
    assert_eq!(player.sit(Exam::Placement, |number| number < 3), (4, ExamResult::StartsAt("bree")));
    assert_eq!(player.next(), "scene bree");
    assert!(player.journey().is_taught(lesson("knight").unwrap()));
    assert!(!player.journey().is_taught(lesson("danger").unwrap()));

    assert_eq!(player.sit(Exam::Placement, |_| false), (2, ExamResult::StartsAt("shire")));
    assert_eq!(player.next(), "scene bree");
    assert_eq!(player.sit(Exam::Placement, |_| true), (12, ExamResult::StartsAt("fangorn")));
    assert_eq!(player.next(), "scene fangorn");
}

#[test]
fn each_stage_of_a_placement_forgives_one_slip() {
    let ending = Player::default().sit(Exam::Placement, |number| number % 3 != 1);
    assert_eq!(ending, (18, ExamResult::StartsAt("fangorn")));
}

#[test]
fn merging_keeps_all_that_either_has_earned() {
    let (mut here, mut there) = (Player::default(), Player::default());
    here.record.start_at("bree");
    here.record.challenge_mut("bree").won = true;
    there.record.start_at("shire");
    there.record.challenge_mut("bree").won = false;
    there.sit(Exam::from_id("first").unwrap(), |_| true);

    let before = here.record.clone();
    here.record.merge(there.record.clone());
    assert_eq!(here.record.start(), Some("bree"));
    assert!(here.record.challenge("bree").won);
    assert_eq!(here.record.test("first").best, 15);
    let once = here.record.clone();
    here.record.merge(there.record.clone());
    there.record.merge(before);
    assert_eq!([&here.record, &there.record], [&once, &once]);
}
