//! A move as someone types it, who may not bother with capitals.

use anneau_rules::pgn::castling_in_words;
use anneau_rules::{History, Move, Notation, Position, Reason, Refusal, San, Square};

/// The moves of a line, without their numbers. Two squares are one move, if a piece of the army
/// to move stands on the first: no pawn could go there.
pub fn typed_moves(line: &str, position: &Position) -> Vec<String> {
    let words = line.split_whitespace().map(without_number);
    let words: Vec<_> = words.filter(|word| !["", "e.p.", "ep"].contains(word)).collect();
    if let Some(castling) = castling_in_words(&words.join(" ")) {
        return vec![castling.into()];
    }
    match words[..] {
        [from, to] | [from, "-" | "x", to] if own_square(from, position).is_some() => {
            vec![format!("{from}{to}")]
        }
        _ => words.into_iter().map(String::from).collect(),
    }
}

fn without_number(word: &str) -> &str {
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.starts_with(['.', '…']) { rest.trim_start_matches(['.', '…']) } else { word }
}

/// The square that a word names, if the army to move holds it.
pub fn own_square(word: &str, position: &Position) -> Option<Square> {
    let army = position.board().side(position.turn());
    Square::from_name(&word.to_lowercase()).filter(|&square| army.contains(square))
}

/// Reads UCI, or SAN in the letters of `notation` and then of the other language, in any case.
/// A small `b`, `c`, `d` or `f` is a pawn's file whenever that pawn has such a capture.
///
/// ```
/// use anneau_rules::{History, Notation};
///
/// let knight = anneau_game::read_typed(&History::default(), "cf3", Notation::French).unwrap();
/// assert_eq!(knight.to_string(), "g1f3");
/// ```
pub fn read_typed(history: &History, text: &str, notation: Notation) -> Result<Move, Refusal> {
    let notations = [notation, Notation::English, Notation::French];
    let read = |text: &str| history.read_move(text, &notations);
    let moves = typed_moves(text, history.position());
    let [text] = &moves[..] else { return read(text) };
    let text = text.as_str();
    let small = text.to_ascii_lowercase();
    let mut capital = small.clone();
    if let Some(first) = capital.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    let typed_as_piece = text.starts_with(|c: char| c.is_ascii_uppercase());
    let in_capitals = text == text.to_ascii_uppercase();
    let names_two_squares = match small.as_bytes() {
        [b'a'..=b'h', b'1'..=b'8', ..] => !typed_as_piece || in_capitals,
        _ => false,
    };
    if names_two_squares {
        return read(&small);
    }
    if !typed_as_piece && is_pawn_capture(&small, notation) {
        let by_pawn = read(&small);
        let meant = by_pawn.as_ref().err().is_none_or(|refusal| {
            use Reason::{Pinned, PromotionNeeded, StillInCheck};
            matches!(refusal.reason, Pinned | StillInCheck | PromotionNeeded)
        });
        return if meant { by_pawn } else { history.read_move(&capital, &[notation]).or(by_pawn) };
    }
    read(&capital).or_else(|refusal| match refusal.reason {
        Reason::Unreadable => read(&small),
        _ => Err(refusal),
    })
}

/// Whether it begins with a file next to that of its target.
fn is_pawn_capture(text: &str, notation: Notation) -> bool {
    let target = match San::parse(text.as_bytes(), notation) {
        Some(San::Normal { to, .. }) => to,
        _ => return false,
    };
    text.bytes().next().is_some_and(|file| file.abs_diff(b'a' + target.file()) == 1)
}
