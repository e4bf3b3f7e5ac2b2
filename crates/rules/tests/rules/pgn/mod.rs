//! Game files, from the bytes to the tree and back.

mod broken;
mod encodings;
mod forms;
mod letters;
mod round_trip;
mod sheets;
mod streams;

use anneau_rules::pgn::{Error, Game, Reader};

fn read(file: impl AsRef<[u8]>) -> Vec<Result<Game, Error>> {
    Reader::new(file.as_ref()).collect()
}

#[track_caller]
fn games(file: impl AsRef<[u8]>) -> Vec<Game> {
    let shown = String::from_utf8_lossy(file.as_ref()).into_owned();
    read(file).into_iter().map(|game| game.unwrap_or_else(|e| panic!("{e} in {shown:?}"))).collect()
}

#[track_caller]
fn game(file: impl AsRef<[u8]>) -> Game {
    let mut games = games(&file);
    assert_eq!(games.len(), 1, "{:?}", String::from_utf8_lossy(file.as_ref()));
    games.remove(0)
}

/// What a game is written as, after its tags and on one line.
fn movetext(game: &Game) -> String {
    game.to_string().split_once("\n\n").unwrap().1.trim_end().replace('\n', " ")
}
