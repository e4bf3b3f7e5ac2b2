//! `anneau show`

use std::io::Write;

use anneau_openings::Opening;
use anneau_rules::{History, Notation, Position, Refusal, Side};
use anneau_words::{Explanation, Phrase, Words, explain};
use serde_json::json;

use crate::audience::Audience;
use crate::diagram::{Diagram, has_colour, notation_of};
use crate::failure::{Failure, Fallible};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The position to start from; the usual one by default
    #[arg(long)]
    fen: Option<String>,

    /// Writes the position, or the refusal, as JSON
    #[arg(long)]
    json: bool,

    /// Moves in UCI or English SAN; in French SAN under `--lang fr`
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
}

/// The position of a `--fen` flag.
pub(super) fn starting_position(fen: Option<&str>) -> Fallible<Position> {
    let position = fen.map_or(Ok(Position::start()), Position::from_fen);
    position.map_err(|error| explain::fen_error(&error).into())
}

pub(super) fn run(args: &Args, audience: Audience) -> Fallible {
    let mut history = History::new(starting_position(args.fen.as_deref())?);
    let notations = [notation_of(audience.chosen_lang.unwrap_or_default()), Notation::English];
    for (number, text) in (1..).zip(&args.moves) {
        match history.read_move(text, &notations) {
            Ok(mv) => history.push(mv),
            Err(refusal) => {
                let explanation = explain::refusal(&history.position().setup(), &refusal);
                let shown = match args.json {
                    true => refusal_json(text, &refusal, &audience.words.explain(&explanation)),
                    false => diagram(&history, &explanation, audience.words),
                };
                anstream::stdout().write_all(shown.as_bytes())?;
                let place =
                    Phrase::new("terminal-refused").number("number", number).text("move", text);
                return Err(Failure::Refused([vec![place], explanation.phrases].concat()));
            }
        }
    }
    let shown = if args.json {
        position_json(&history, audience.words)
    } else {
        position_text(&history, audience.words)
    };
    Ok(anstream::stdout().write_all(shown.as_bytes())?)
}

fn diagram(history: &History, explanation: &Explanation, words: Words) -> String {
    let (board, last_move) = (history.position().board(), history.moves().last().copied());
    let diagram = Diagram { board, bottom: Side::Silver, last_move, picture: &explanation.picture };
    diagram.draw(words, has_colour())
}

fn position_text(history: &History, words: Words) -> String {
    let position = history.position();
    let mut explanation = explain::situation(history).unwrap_or_default();
    if let Some(opening) = Opening::of(history.positions()) {
        let named = Phrase::new("openings-named").text("eco", opening.eco);
        explanation = explanation.then(named.text("name", opening.name(words.lang())));
    }
    if !history.status().is_over() {
        explanation =
            explanation.then(Phrase::new("terminal-to-move").side("army", position.turn()));
    }
    format!(
        "{}\n{}\n{position}\n",
        diagram(history, &explanation, words),
        words.explain(&explanation)
    )
}

fn position_json(history: &History, words: Words) -> String {
    let (position, status) = (history.position(), history.status());
    let legal = position.legal_moves().into_iter().filter(|_| !status.is_over());
    let fields = json!({
        "fen": position.fen(),
        "turn": position.turn().name(),
        "check": position.is_check(),
        "status": status.code(),
        "claimable": history.claims().iter().map(|claim| claim.code()).collect::<Vec<_>>(),
        "legal": legal.map(|mv| mv.to_string()).collect::<Vec<_>>(),
        "opening": Opening::of(history.positions())
            .map(|opening| json!({"eco": opening.eco, "name": opening.name(words.lang())})),
    });
    format!("{fields}\n")
}

fn refusal_json(text: &str, refusal: &Refusal, message: &str) -> String {
    let squares: Vec<String> =
        refusal.squares.into_iter().map(|square| square.to_string()).collect();
    let reason = refusal.reason.code();
    let refused = json!({ "move": text, "reason": reason, "squares": squares, "message": message });
    format!("{}\n", json!({ "refused": refused }))
}
