//! Turns a recorded game, sound or broken, into its wire forms.

use anneau_openings::Opening;
use anneau_rules::pgn::{self, Doubt, Fault, Game, Reader, Tags};
use anneau_rules::{Notation, Position};
use anneau_words::{Phrase, explain};

use super::nodes::Nodes;
use crate::caller::hash;
use crate::error::{Error, Result};
use crate::limits::SHOWN_PLIES;
use crate::wire::{RecordDoubt, RecordFault, RecordSummary, RecordView, Sides, TagPair};

const LABEL_CHARS: usize = 120;

/// A game that we wrote, whose letters are English beyond doubt.
pub(crate) fn our_game(text: &str) -> Result<Game> {
    let game = Reader::with_letters(text.as_bytes(), Some(Notation::English)).next();
    let game = game.ok_or_else(|| Error::Invalid(Phrase::new("pgn-no-game")))?;
    game.map_err(|error| Error::explained(explain::pgn_error(&error)))
}

impl RecordSummary {
    pub(crate) fn of(game: Result<&Game, &pgn::Error>) -> RecordSummary {
        let tags = game.map_or_else(|error| &error.tags, |game| &game.tags);
        let label = |name| {
            let known = tags.get(name).filter(|value| !value.chars().all(|c| "?.- ".contains(c)));
            known.unwrap_or_default().chars().take(LABEL_CHARS).collect()
        };
        let shown = game.map_or_else(position_at_fault, |game| Some(game.end()));
        RecordSummary {
            name: label("ChapterName"),
            players: Sides::from_fn(|side| label(side.pick("White", "Black"))),
            event: label("Event"),
            date: label("Date"),
            result: game.map(|game| game.result).unwrap_or_default().as_str(),
            plies: game.map_or(0, |game| game.moves.len()),
            opening: game.ok().and_then(Opening::of_record).map(Opening::names),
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

fn position_at_fault(error: &pgn::Error) -> Option<Position> {
    match &error.fault {
        Fault::Refused(refused) => Some(refused.position),
        _ => error.lead_up.as_deref().map(Game::end),
    }
}

impl RecordView {
    pub(crate) fn of(mut game: Game) -> Result<RecordView> {
        if tidy(&mut game.moves) > SHOWN_PLIES {
            let phrase = Phrase::new("error-file-game-too-long").number("most", SHOWN_PLIES);
            return Err(Error::Invalid(phrase));
        }
        anneau_openings::add_tags(&mut game);
        let doubts =
            game.warnings.iter().filter(|it| !matches!(it.doubt, Doubt::TwoReadings { .. }));
        let doubts = doubts.map(|warning| {
            let mut cause = explain::pgn_doubt(&warning.doubt).phrases;
            RecordDoubt { line: warning.line, phrase: cause.remove(0), cause }
        });
        let pgn = game.to_string();
        Ok(RecordView {
            doubts: doubts.collect(),
            revision: revision(&pgn),
            pgn,
            ..RecordView::new(RecordSummary::of(Ok(&game)), &game.tags, Nodes::of(&game))
        })
    }

    /// The `revision` of a game's view, without making the rest.
    pub(crate) fn revision_of(mut game: Game) -> String {
        tidy(&mut game.moves);
        anneau_openings::add_tags(&mut game);
        revision(&game.to_string())
    }

    /// Its nodes lead to its fault, or are that position alone when they are too many.
    pub(crate) fn of_broken(error: &pgn::Error) -> RecordView {
        let mut lead_up = error.lead_up.as_deref().cloned();
        lead_up.take_if(|game| tidy(&mut game.moves) > SHOWN_PLIES);
        let game = lead_up.or_else(|| position_at_fault(error).map(|start| Game::new(start, [])));
        let nodes = game.as_ref().map(Nodes::of).unwrap_or_default();
        RecordView::new(RecordSummary::of(Err(error)), &error.tags, nodes)
    }

    fn new(summary: RecordSummary, tags: &Tags, nodes: Nodes) -> RecordView {
        let tags =
            tags.iter().map(|(name, value)| TagPair { name: name.into(), value: value.into() });
        RecordView {
            summary,
            tags: tags.collect(),
            nodes: nodes.list,
            openings: nodes.openings.into_iter().map(Opening::names).collect(),
            first_unknown: nodes.first_unknown,
            two_readings: false,
            readings: Vec::new(),
            doubts: Vec::new(),
            pgn: String::new(),
            revision: String::new(),
            kept_id: None,
            being_played: false,
        }
    }
}

fn revision(pgn: &str) -> String {
    format!("{:.16}", hash(pgn))
}

/// Leaves each glyph once on its move, and counts the moves.
fn tidy(line: &mut [pgn::Ply]) -> usize {
    let tidy_ply = |ply: &mut pgn::Ply| {
        let mut seen = [false; 256];
        ply.nags.retain(|nag| !std::mem::replace(&mut seen[usize::from(nag.0)], true));
        1 + ply.variations.iter_mut().map(|variation| tidy(variation)).sum::<usize>()
    };
    line.iter_mut().map(tidy_ply).sum()
}
