use std::collections::{HashSet, VecDeque};

use anneau_rules::{Board, CastlingRights, Piece, Setup, Square};

use super::book::{BOOK, Book, Page};
use super::*;
use crate::lessons::course::exercises;
use crate::lessons::goals::Goal;

/// Where a move comes in the building of the bridge, the last step first.
fn bridge_step(position: &Position, mv: Move) -> Option<u8> {
    let (board, us) = (position.board(), position.turn());
    let rank = |square: Square| square.relative(us).rank() + 1;
    let (pawn, rook) = (board.role(Role::Pawn).first()?, board.pieces(us, Role::Rook).first()?);
    let (king, is_rook) = (position.king(us), mv.from() == rook);
    let is_near = position.king(!us).file().abs_diff(pawn.file()) < 3;
    let is_along_file = rook.file() == mv.to().file();
    [
        position.is_check() && is_rook && king.distance(mv.to()) == 1,
        position.is_check() && rank(rook) == 4 && rank(mv.to()) < rank(king) && rank(mv.to()) > 4,
        position.is_check() && rank(rook) == 4 && rank(mv.to()) == 6,
        rank(king) == 8 && rank(rook) == 4 && mv.from() == king && rank(mv.to()) == 7,
        is_rook && rank(mv.to()) == 1 && is_near && position.play(mv).is_check(),
        rank(king) == 8 && is_rook && rank(rook) < 4 && rank(mv.to()) == 4 && is_along_file,
    ]
    .into_iter()
    .zip(0..)
    .find_map(|(fits, step)| fits.then_some(step))
}

/// The wins that are quickest, or that the lesson teaches; the one to hint at comes first.
fn direct_wins(referee: &Referee, position: &Position) -> Option<Vec<Move>> {
    let (_, least) = referee.quickest(position)?;
    let ranked = |mv| {
        let (distance, step) = (referee.distance(position, mv)?, bridge_step(position, mv));
        (distance == least || step.is_some()).then_some((
            distance > 0,
            step.unwrap_or(u8::MAX),
            distance,
            mv,
        ))
    };
    let mut wins: Vec<_> = position.legal_moves().into_iter().filter_map(ranked).collect();
    wins.sort_by_key(|&(is_longer, step, distance, _)| (is_longer, step, distance));
    Some(wins.into_iter().map(|(.., mv)| mv).collect())
}

/// Lists every position that an exercise can reach. Any other win is set aside as slower, since
/// nothing else bounds the list.
fn write_pages(book: &mut Book, ending: Ending, referee: &Referee, start: Position, best: usize) {
    let (mut queue, mut seen) = (VecDeque::from([vec![start]]), HashSet::new());
    while let Some(past) = queue.pop_front() {
        let (position, steps) = (past[past.len() - 1], past.len() / 2);
        if ending == Ending::HoldEnding && steps == best || !seen.insert(book::key(&position)) {
            continue;
        }
        let page = book.entry(book::key(&position)).or_insert_with(|| {
            let direct = direct_wins(referee, &position).filter(|_| ending == Ending::WinEnding);
            let hint = direct.as_ref().map(|wins| wins[0]).or(ending.advise(referee, &position));
            let mut page = Page { hint: hint.unwrap().to_string(), ..Page::default() };
            for mv in position.legal_moves() {
                let (mut verdict, mut line) = ending.rule(referee, &past, mv);
                if verdict.stands() && direct.as_ref().is_some_and(|wins| !wins.contains(&mv)) {
                    (verdict, line) = (StepVerdict::Aside, Vec::new());
                }
                let names: Vec<_> = [mv].iter().chain(&line).map(Move::to_string).collect();
                page.lines.entry(verdict).or_default().push(names.join(" "));
            }
            page
        });
        for line in page.lines.get(&StepVerdict::Onward).into_iter().flatten() {
            let mut game = past.clone();
            for uci in line.split(' ') {
                let last = game[game.len() - 1];
                game.push(last.play(last.parse_uci(uci).unwrap()));
            }
            queue.push_back(game);
        }
    }
}

/// With `ANNEAU_WRITE_BOOK` set, it writes the book in place of checking it.
#[test]
fn the_book_of_rook_endings_is_what_the_tables_say() {
    // Every exercise has the attacker's pawn on his way from e5, so one solution serves them all.
    let widest = "4k3/8/r7/4P3/4K3/8/8/R7 w - - 0 1".parse().unwrap();
    let mut referee = Referee::new(play::material(&widest, Side::Silver), Side::Silver);
    let mut book = Book::new();
    for exercise in exercises() {
        let Goal::Ending(ending) = exercise.goal else { continue };
        let start = exercise.begin().stage().game();
        if book::is_needed(&start) {
            referee.attacker = ending.attacker(start.turn());
            write_pages(&mut book, ending, &referee, start, exercise.best);
        }
    }
    if std::env::var_os("ANNEAU_WRITE_BOOK").is_none() {
        return assert!(book == *BOOK, "run this test again with ANNEAU_WRITE_BOOK=1");
    }
    let line = |(fen, page)| format!("\"{fen}\":{}", serde_json::to_string(page).unwrap());
    let text = book.iter().map(line).collect::<Vec<_>>().join(",\n");
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/rook-endings.json");
    std::fs::write(path, format!("{{\n{text}\n}}\n")).unwrap();
}

/// Silver's wins among the placements of both kings, with its pawn on a square and the move.
fn wins_with_pawn(pawn: Square) -> usize {
    let placed = |kings: usize| {
        let mut board = Board::EMPTY;
        board.put(pawn, Piece::new(Side::Silver, Role::Pawn));
        board.put(Square::from_index(kings / 64), Piece::new(Side::Silver, Role::King));
        board.put(Square::from_index(kings % 64), Piece::new(Side::Bronze, Role::King));
        let setup = Setup { castling: CastlingRights::NONE, ..Setup::new(board, Side::Silver) };
        Position::from_setup(&setup).ok().filter(|_| board.occupied().count() == 3)
    };
    let wins = |position: &Position| {
        Ending::WinEnding.with_referee(position, |referee| referee.quickest(position).is_some())
    };
    (0..64 * 64).filter_map(placed).filter(wins).count()
}

/// The well-known count: 124,960 of the 163,328 positions are wins.
#[test]
fn king_and_pawn_wins_as_often_as_it_is_known_to() {
    assert_eq!((8..56).map(Square::from_index).map(wins_with_pawn).sum::<usize>(), 124_960);
}

#[test]
fn a_queen_beats_a_pawn_on_the_seventh_unless_it_brings_stalemate() {
    for (pawn, wins) in [("2kp4", true), ("kp6", true), ("1kp5", false), ("pk6", false)] {
        let position: Position = format!("K7/4Q3/8/8/8/8/{pawn}/8 w - - 0 1").parse().unwrap();
        let found = Ending::WinEnding.with_referee(&position, |it| it.quickest(&position));
        assert_eq!(found.is_some(), wins, "{position}");
    }
}
