//! The computer's move, thought of on a thread so that Ctrl-C is still heard.

use std::io::{self, IsTerminal};
use std::time::Instant;

use anneau_game::{Game, Millis};
use anneau_rules::Move;
use anneau_server::{Opponent, OwnEngine};
use anneau_words::Phrase;
use tokio::sync::oneshot;

/// Dropping the future stops the search.
pub async fn choose(
    game: &Game,
    game_id: String,
    now: Millis,
    engine: Option<&OwnEngine>,
) -> Result<Option<Move>, Phrase> {
    let Some(id) = game.computer_to_move() else { return Ok(None) };
    let opponent = Opponent::find(id, engine)?;
    let ready = Instant::now() + Opponent::pause(game, &game_id, now);
    let (game, (sender, chosen)) = (game.clone(), oneshot::channel());
    std::thread::spawn(move || {
        let answer = opponent.choose(&game, &game_id, now, &|| sender.is_closed());
        sender.send(answer)
    });
    let chosen = chosen.await.unwrap_or(Ok(None))?;
    if io::stdout().is_terminal() {
        tokio::time::sleep_until(ready.into()).await;
    }
    Ok(chosen)
}
