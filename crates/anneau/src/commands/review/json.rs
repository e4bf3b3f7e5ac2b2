//! A review as one line of JSON.

use anneau_coach::review::{ReviewedMove, done_well, moments};
use anneau_rules::pgn::Game;
use anneau_rules::{Move, Notation};
use anneau_words::{Phrase, Words};
use serde_json::{Map, Value, json};

use super::message;

pub(super) fn line(game: &Game, review: &[ReviewedMove], words: Words) -> String {
    let tags: Map<_, _> =
        game.tags.iter().map(|(name, value)| (name.into(), value.into())).collect();
    let pass = words.say(&Phrase::new("review-null-move"));
    let pass = json!({"move": "0000", "verdict": "good", "best": "0000", "message": pass});
    let mut moves = vec![pass; game.moves.len()];
    for mv in review {
        moves[mv.ply] = entry(mv, words);
    }
    let plies = |moves: Vec<&ReviewedMove>| moves.iter().map(|mv| mv.ply).collect::<Vec<_>>();
    let (moments, done_well) = (plies(moments(review, None)), plies(done_well(review, None)));
    let fen = game.start.fen();
    format!(
        "{}\n",
        json!({"tags": tags, "startFen": fen, "moves": moves, "moments": moments, "doneWell": done_well})
    )
}

fn entry(mv: &ReviewedMove, words: Words) -> Value {
    let rounded = |share: f32| (f64::from(share) * 1000.0).round() / 1000.0;
    let uci = |line: &[Move]| line.iter().map(Move::to_string).collect::<Vec<_>>();
    json!({
        "move": mv.played().to_string(),
        "verdict": mv.quality,
        "best": mv.best().to_string(),
        "message": message(mv, words),
        "san": mv.position().san(mv.played(), Notation::English),
        "chances": rounded(mv.silver_chances()),
        "loss": rounded(mv.loss()),
        "cause": mv.cause(),
        "scene": {
            "fen": mv.demonstration.position.fen(),
            "arrows": mv.demonstration.explanation.picture.arrows,
            "line": uci(&mv.demonstration.line),
        },
    })
}
