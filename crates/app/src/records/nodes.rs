//! A game's tree as a list of positions, each with what was written there.

use anneau_openings::{Opening, known_plies};
use anneau_rules::pgn::{Game, Ink, Ply, Remarks};
use anneau_rules::{History, Notation, Side};
use anneau_words::{Explanation, Tone, explain};

use crate::wire::{Glyph, RecordNode};

/// On one move. More could not be told apart, and all stay in the PGN.
const SHOWN_GLYPHS: usize = 8;
const SHOWN_DRAWINGS: usize = 128;

pub(crate) const INKS: [(Ink, Tone); 4] = [
    (Ink::Green, Tone::Good),
    (Ink::Red, Tone::Danger),
    (Ink::Yellow, Tone::Hint),
    (Ink::Blue, Tone::Info),
];

#[derive(Default)]
pub(super) struct Nodes {
    /// The start, then every move in the order that PGN writes them.
    pub list: Vec<RecordNode>,
    pub openings: Vec<&'static Opening>,
    pub first_unknown: Option<usize>,
    /// What each army's clock gains with a move.
    increments_ms: [u32; 2],
}

impl Nodes {
    pub(super) fn of(game: &Game) -> Nodes {
        let increment = |side: Side| {
            let own = game.tags.get(side.pick("WhiteTimeControl", "BlackTimeControl"));
            let (_, seconds) = own.or(game.tags.get("TimeControl"))?.rsplit_once('+')?;
            seconds.parse::<u32>().ok()?.checked_mul(1000)
        };
        let increments_ms = Side::ALL.map(|side| increment(side).unwrap_or(0));
        let (mut nodes, mut history) =
            (Nodes { increments_ms, ..Nodes::default() }, History::new(game.start));
        let start = nodes.node(&history, &game.comment, None);
        nodes.list.push(start);
        let main_line = nodes.add_line(0, &mut history, &game.moves);

        game.main_line().map_while(|mv| mv).for_each(|mv| history.push(mv));
        nodes.first_unknown =
            known_plies(history.positions()).and_then(|known| main_line.get(known).copied());
        nodes
    }

    /// Returns the line's own nodes, and leaves `history` as it was.
    fn add_line(&mut self, mut parent: usize, history: &mut History, line: &[Ply]) -> Vec<usize> {
        // What each null move, which no history can hold, put aside.
        let mut before_passes = Vec::new();
        let mut step = |history: &mut History, ply: &Ply, forward: bool| match (ply.mv, forward) {
            (Some(mv), true) => history.push(mv),
            (Some(_), false) => drop(history.undo()),
            (None, true) => before_passes
                .push(std::mem::replace(history, History::new(ply.after(history.position())))),
            (None, false) => *history = before_passes.pop().unwrap_or_default(),
        };
        let mut added = Vec::new();
        for ply in line {
            let (before, index) = (*history.position(), self.list.len());
            step(history, ply, true);
            let node = self.node(history, &ply.comment, Some(parent));
            let glyphs = ply.nags.iter().take(SHOWN_GLYPHS);
            self.list.push(RecordNode {
                uci: ply.mv.map(|mv| mv.to_string()),
                san: ply.mv.map_or("--".into(), |mv| before.san(mv, Notation::English)),
                glyphs: glyphs.map(|nag| Glyph { number: nag.0, sign: nag.sign() }).collect(),
                lead_in: Remarks::of(&ply.lead_in).text,
                spent_ms: node.clock_ms.and_then(|left| self.spent(parent, before.turn(), left)),
                ..node
            });
            if !ply.variations.is_empty() {
                step(history, ply, false);
                for variation in &ply.variations {
                    self.add_line(parent, history, variation);
                }
                step(history, ply, true);
            }
            added.push(index);
            parent = index;
        }
        line.iter().rev().for_each(|ply| step(history, ply, false));
        added
    }

    /// From the clock after the mover's previous move.
    fn spent(&self, parent: usize, mover: Side, left: u32) -> Option<u32> {
        let had = self.list[self.list[parent].parent?].clock_ms?;
        had.saturating_add(self.increments_ms[mover.index()]).checked_sub(left)
    }

    /// The position as it stands, with no move that leads to it.
    fn node(&mut self, history: &History, comment: &str, parent: Option<usize>) -> RecordNode {
        let (position, remarks) = (history.position(), Remarks::of(comment));
        let drawings = remarks.drawings.iter().take(SHOWN_DRAWINGS);
        let drawn = drawings.fold(Explanation::default(), |drawn, drawing| {
            let tone =
                INKS.iter().find(|(ink, _)| *ink == drawing.ink).map_or(Tone::Info, |it| it.1);
            match drawing.from == drawing.to {
                true => drawn.mark(drawing.to, tone),
                false => drawn.arrow(drawing.from, drawing.to, tone),
            }
        });
        let inherited = parent.and_then(|parent| self.list[parent].opening);
        RecordNode {
            parent,
            uci: None,
            san: String::new(),
            fen: position.fen(),
            checked_king: position.is_check().then(|| position.king(position.turn()).to_string()),
            glyphs: Vec::new(),
            lead_in: String::new(),
            comment: remarks.text,
            clock_ms: remarks.clock.and_then(|left| left.as_millis().try_into().ok()),
            spent_ms: None,
            opening: Opening::at(position).map(|opening| self.place_of(opening)).or(inherited),
            picture: drawn.picture,
            explanation: explain::situation(history),
        }
    }

    /// Positions of one name share a place, so that the name is told once.
    fn place_of(&mut self, opening: &'static Opening) -> usize {
        self.openings.iter().position(|held| held.is_named_as(opening)).unwrap_or_else(|| {
            self.openings.push(opening);
            self.openings.len() - 1
        })
    }
}
