//! A review as the glyphs, comments and variations of a game. What the game had is kept.

use anneau_coach::MoveQuality;
use anneau_coach::review::{ReviewedMove, done_well};
use anneau_rules::pgn::{Game, Nag, Ply};
use anneau_words::{Arrow, Tone, Words};

/// The glyphs that judge a move. Others judge the position.
const MOVE_GLYPHS: std::ops::RangeInclusive<u8> = 1..=6;

pub(super) fn glyph(quality: MoveQuality) -> Option<Nag> {
    match quality {
        MoveQuality::Best | MoveQuality::Good => None,
        MoveQuality::Inaccuracy => Some(Nag::DUBIOUS),
        MoveQuality::Mistake => Some(Nag::MISTAKE),
        MoveQuality::Blunder => Some(Nag::BLUNDER),
    }
}

pub(super) fn annotated(mut game: Game, review: &[ReviewedMove], words: Words) -> Game {
    if game.tags.get("Annotator").is_none() {
        game.tags.set("Annotator", "Anneau");
    }
    let praised: Vec<_> = done_well(review, None).iter().map(|mv| mv.ply).collect();
    for mv in review {
        let ply = &mut game.moves[mv.ply];
        if !ply.nags.iter().any(|nag| MOVE_GLYPHS.contains(&nag.0)) {
            ply.nags.extend(glyph(mv.quality));
        }
        if mv.is_fault() || praised.contains(&mv.ply) {
            add_comment(ply, &words.explain(&mv.demonstration.explanation));
            // A reader draws them after the move, where those of a missed chance would be wrong.
            let arrows = &mv.demonstration.explanation.picture.arrows;
            if mv.demonstration.last_move.is_some() && !arrows.is_empty() {
                let arrows: Vec<_> = arrows.iter().map(arrow).collect();
                add_comment(ply, &format!("[%cal {}]", arrows.join(",")));
            }
        }
        if let Some(pawns) = mv.evaluation().filter(|_| !ply.comment.contains("[%eval")) {
            add_comment(ply, &format!("[%eval {pawns}]"));
        }
        if mv.is_fault() && !ply.variations.iter().any(|line| line[0].mv == Some(mv.best())) {
            ply.variations.push(mv.best_line().iter().copied().map(Ply::from).collect());
        }
    }
    game
}

/// Only once, so that a game can be reviewed again.
fn add_comment(ply: &mut Ply, text: &str) {
    let flat = |text: &str| text.split_whitespace().collect::<String>();
    if !flat(&ply.comment).contains(&flat(text)) {
        ply.comment = format!("{} {text}", ply.comment).trim_start().into();
    }
}

fn arrow(Arrow { from, to, tone }: &Arrow) -> String {
    let ink = match tone {
        Tone::Danger => 'R',
        Tone::Good => 'G',
        Tone::Hint => 'Y',
        Tone::Info => 'B',
    };
    format!("{ink}{from}{to}")
}
