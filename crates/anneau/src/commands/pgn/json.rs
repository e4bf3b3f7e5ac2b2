//! A game as one line of JSON.

use anneau_rules::pgn::Game;
use serde::{Serialize, Serializer};

#[derive(Serialize)]
struct JsonGame<'a> {
    #[serde(serialize_with = "tags")]
    tags: &'a Game,
    #[serde(serialize_with = "main_line")]
    moves: &'a Game,
    result: &'static str,
    fen: String,
}

pub(super) fn write(game: &Game, output: &mut Vec<u8>) {
    let line =
        JsonGame { tags: game, moves: game, result: game.result.as_str(), fen: game.end().fen() };
    serde_json::to_writer(&mut *output, &line).expect("text can always be written to memory");
    output.push(b'\n');
}

fn tags<S: Serializer>(game: &Game, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(game.tags.iter())
}

fn main_line<S: Serializer>(game: &Game, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(game.main_line().map(|mv| mv.map_or("0000".into(), |mv| mv.to_string())))
}
