//! Turns a recorded game, sound or broken, into its wire forms.

use anneau_rules::pgn::{self, Doubt, Fault, Game, Ink, Remarks, Tags};
use anneau_rules::{History, Notation, Position};
use anneau_words::{Explanation, Phrase, Tone, explain};

use crate::error::{Error, Result};
use crate::limits::SHOWN_PLIES;
use crate::wire::{
    Glyph, RecordDoubt, RecordFault, RecordNode, RecordSummary, RecordView, Sides, TagPair,
};

const LABEL_CHARS: usize = 120;

impl RecordSummary {
    pub fn of(game: Result<&Game, &pgn::Error>) -> RecordSummary {
        let tags = tags_of(game);
        let label = |name| {
            let known = tags.get(name).filter(|value| !value.chars().all(|c| "?.- ".contains(c)));
            known.unwrap_or_default().chars().take(LABEL_CHARS).collect()
        };
        let shown = game.map_or_else(position_at_fault, |game| Some(game.end()));
        RecordSummary {
            players: Sides::from_fn(|side| label(side.pick("White", "Black"))),
            event: label("Event"),
            date: label("Date"),
            result: game.map(|game| game.result).unwrap_or_default().as_str(),
            plies: game.map_or(0, |game| game.moves.len()),
            fen: shown.map(|position| position.fen()),
            fault: game.err().map(|error| RecordFault {
                line: error.line,
                turn: error.turn.map(|turn| turn.to_string()),
                text: error.text.clone(),
                explanation: explain::pgn_error(error),
            }),
        }
    }
}

fn tags_of<'a>(game: Result<&'a Game, &'a pgn::Error>) -> &'a Tags {
    game.map_or_else(|error| &error.tags, |game| &game.tags)
}

fn position_at_fault(error: &pgn::Error) -> Option<Position> {
    match &error.fault {
        Fault::Refused(refused) => Some(refused.position),
        _ => error.lead_up.as_deref().map(Game::end),
    }
}

impl RecordView {
    pub fn of(game: Result<&Game, &pgn::Error>) -> Result<RecordView> {
        let warnings = game.map_or(&[][..], |game| &game.warnings);
        let two_readings =
            |warning: &&pgn::Warning| matches!(warning.doubt, Doubt::TwoReadings { .. });
        let doubts = warnings.iter().filter(|warning| !two_readings(warning));
        let tags = tags_of(game)
            .iter()
            .map(|(name, value)| TagPair { name: name.into(), value: value.into() });
        Ok(RecordView {
            nodes: match game {
                Ok(game) => nodes_of(game)?,
                Err(error) => nodes_up_to(error),
            },
            summary: RecordSummary::of(game),
            tags: tags.collect(),
            two_readings: warnings.iter().any(|warning| two_readings(&warning)),
            doubts: doubts
                .map(|doubt| RecordDoubt {
                    line: doubt.line,
                    phrase: explain::pgn_doubt(&doubt.doubt).phrases.remove(0),
                })
                .collect(),
            pgn: game.map(Game::to_string).unwrap_or_default(),
        })
    }
}

fn nodes_of(game: &Game) -> Result<Vec<RecordNode>> {
    if count_plies(&game.moves) > SHOWN_PLIES {
        return Err(Error::Invalid(
            Phrase::new("error-file-game-too-long").number("most", SHOWN_PLIES),
        ));
    }
    let mut history = History::new(game.start);
    let mut nodes = vec![node(&history, &game.comment)];
    add_line(&mut nodes, 0, &mut history, &game.moves);
    Ok(nodes)
}

fn nodes_up_to(error: &pgn::Error) -> Vec<RecordNode> {
    let moves = error.lead_up.as_deref().and_then(|game| nodes_of(game).ok());
    let position = || position_at_fault(error).map(|at| vec![node(&History::new(at), "")]);
    moves.or_else(position).unwrap_or_default()
}

fn count_plies(line: &[pgn::Ply]) -> usize {
    line.len()
        + line.iter().flat_map(|ply| &ply.variations).map(|line| count_plies(line)).sum::<usize>()
}

/// Adds a line in the order that PGN writes it, and leaves `history` as it was.
fn add_line(
    nodes: &mut Vec<RecordNode>,
    mut parent: usize,
    history: &mut History,
    line: &[pgn::Ply],
) {
    // What each null move, which no history can hold, put aside.
    let mut before_passes = Vec::new();
    let mut step = |history: &mut History, ply: &pgn::Ply, forward: bool| match (ply.mv, forward) {
        (Some(mv), true) => history.push(mv),
        (Some(_), false) => drop(history.undo()),
        (None, true) => before_passes
            .push(std::mem::replace(history, History::new(ply.after(history.position())))),
        (None, false) => *history = before_passes.pop().unwrap_or_default(),
    };
    for ply in line {
        let (before, index) = (*history.position(), nodes.len());
        step(history, ply, true);
        nodes.push(RecordNode {
            parent: Some(parent),
            uci: ply.mv.map(|mv| mv.to_string()),
            san: ply.mv.map_or("--".into(), |mv| before.san(mv, Notation::English)),
            glyphs: ply.nags.iter().map(|nag| Glyph { number: nag.0, sign: nag.sign() }).collect(),
            lead_in: Remarks::of(&ply.lead_in).text,
            ..node(history, &ply.comment)
        });
        if !ply.variations.is_empty() {
            step(history, ply, false);
            ply.variations.iter().for_each(|variation| add_line(nodes, parent, history, variation));
            step(history, ply, true);
        }
        parent = index;
    }
    line.iter().rev().for_each(|ply| step(history, ply, false));
}

/// The position as it stands, with no move that leads to it.
fn node(history: &History, comment: &str) -> RecordNode {
    let (position, remarks) = (history.position(), Remarks::of(comment));
    let drawn = remarks.drawings.iter().fold(Explanation::default(), |drawn, drawing| {
        let tone = match drawing.ink {
            Ink::Green => Tone::Good,
            Ink::Red => Tone::Danger,
            Ink::Yellow => Tone::Hint,
            Ink::Blue => Tone::Info,
        };
        if drawing.from == drawing.to {
            drawn.mark(drawing.to, tone)
        } else {
            drawn.arrow(drawing.from, drawing.to, tone)
        }
    });
    RecordNode {
        parent: None,
        uci: None,
        san: String::new(),
        fen: position.fen(),
        checked_king: position.is_check().then(|| position.king(position.turn()).to_string()),
        glyphs: Vec::new(),
        lead_in: String::new(),
        comment: remarks.text,
        clock_ms: remarks.clock.and_then(|left| left.as_millis().try_into().ok()),
        picture: drawn.picture,
        explanation: explain::situation(history),
    }
}
