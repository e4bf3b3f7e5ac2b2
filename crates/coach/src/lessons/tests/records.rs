//! Stars stay with their exercises.

use anneau_rules::Setup;
use serde_json::{from_value, json, to_value};

use crate::lessons::{LessonRecord, exercise, lesson};

/// `first-release.txt` gives the lesson, the place and the board of each exercise of that release.
#[test]
fn stars_kept_by_place_stay_with_their_boards() {
    for line in include_str!("first-release.txt").lines() {
        let [id, place, fen] = line.splitn(3, ' ').collect::<Vec<_>>()[..] else { panic!() };
        let mut stars = vec![0; place.parse::<usize>().unwrap() - 1];
        stars.push(2);
        let record: LessonRecord = from_value(json!({"stars": stars, "slips": stars})).unwrap();
        let exercises = &lesson(id).unwrap().exercises;
        let starred: Vec<_> = exercises.iter().filter(|it| record.stars(it) == 2).collect();
        let [exercise] = starred[..] else { panic!("{line}") };
        let first = exercise.prelude().first().copied().unwrap_or(exercise.begin().stage());
        assert_eq!(first.setup, Setup::from_fen(fen).unwrap(), "{line}");
        assert_eq!(record.slips(), 2);
        assert_eq!(from_value::<LessonRecord>(to_value(&record).unwrap()).unwrap(), record);
    }
}

#[test]
fn a_merge_keeps_the_better_stars_and_no_more_than_three() {
    let mut ours: LessonRecord = from_value(json!({"stars": [3, 1, 0]})).unwrap();
    let theirs = json!({"exercises": {"1": {"stars": 1}, "2": {"stars": 2}, "3": {"stars": 200}}});
    ours.merge(from_value(theirs).unwrap());
    let stars =
        ["rook-1", "rook-2", "rook-3", "rook-4"].map(|id| ours.stars(exercise(id).unwrap()));
    assert_eq!(stars, [3, 2, 3, 0]);
    assert!(ours.is_begun() && !ours.is_finished(lesson("rook").unwrap()));
}

#[test]
fn help_counts_until_the_exercise_is_solved() {
    let (mut record, exercise) = (LessonRecord::default(), exercise("rook-1").unwrap());
    record.note_wrong_try(exercise);
    assert!(record.is_helped(exercise));
    record.note_solution(exercise, 2, true);
    assert_eq!((record.is_helped(exercise), record.slips()), (false, 1));
    record.note_solution(exercise, 3, false);
    assert_eq!((record.stars(exercise), record.slips()), (3, 0));
}
