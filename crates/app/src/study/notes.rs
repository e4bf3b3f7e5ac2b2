//! Changes to one move's notes. A comment holds words, and commands such as `[%clk 0:04:58]`.

use anneau_rules::pgn::{Drawing, Ink, Nag, Ply, Remarks};

/// The glyphs of a move, then those of a position. A move has one of each at most.
const GLYPH_KINDS: [std::ops::RangeInclusive<u8>; 2] = [1..=6, 10..=21];
const DRAWING_COMMANDS: [&str; 4] = ["[%cal", "[%csl", "[%c_arrow", "[%c_highlight"];

fn commands(comment: &str) -> impl Iterator<Item = &str> {
    let mut rest = comment;
    std::iter::from_fn(move || {
        let opened = &rest[rest.find("[%")?..];
        let (command, after) = opened.split_at(opened.find(']')? + 1);
        rest = after;
        Some(command)
    })
}

fn joined<'a>(parts: impl Iterator<Item = &'a str>) -> String {
    parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Replaces the words, and keeps the commands. What is typed never becomes one.
pub(super) fn set_words(comment: &mut String, words: &str) {
    let words = words.trim().replace("[%", "[ %");
    *comment = joined([words.as_str()].into_iter().chain(commands(comment)));
}

/// Adds a drawing, in the place of one on the same squares. The same one again rubs it out.
pub(super) fn toggle_drawing(comment: &mut String, drawing: Drawing) {
    let Remarks { text, mut drawings, .. } = Remarks::of(comment);
    let was_there = drawings.contains(&drawing);
    drawings.retain(|other| (other.from, other.to) != (drawing.from, drawing.to));
    drawings.extend((!was_there).then_some(drawing));
    let (marks, arrows): (Vec<_>, Vec<_>) = drawings.into_iter().partition(|it| it.from == it.to);
    let lists = [command("csl", &marks), command("cal", &arrows)];
    let others =
        commands(comment).filter(|it| !DRAWING_COMMANDS.iter().any(|name| it.starts_with(name)));
    *comment =
        joined([text.as_str()].into_iter().chain(others).chain(lists.iter().map(String::as_str)));
}

fn command(name: &str, drawings: &[Drawing]) -> String {
    let item = |&Drawing { from, to, ink }: &Drawing| {
        let letter = match ink {
            Ink::Green => 'G',
            Ink::Red => 'R',
            Ink::Yellow => 'Y',
            Ink::Blue => 'B',
        };
        if from == to { format!("{letter}{from}") } else { format!("{letter}{from}{to}") }
    };
    match &drawings.iter().map(item).collect::<Vec<_>>()[..] {
        [] => String::new(),
        items => format!("[%{name} {}]", items.join(",")),
    }
}

/// Adds the words, drawings and glyphs of another copy of a move, where they take the place of none.
pub(super) fn take_in_notes(ply: &mut Ply, other: &Ply) {
    for (comment, theirs) in
        [(&mut ply.lead_in, &other.lead_in), (&mut ply.comment, &other.comment)]
    {
        if comment.is_empty() {
            comment.clone_from(theirs);
        }
        let (ours, theirs) = (Remarks::of(comment), Remarks::of(theirs));
        if !ours.text.contains(&theirs.text) {
            let first = if theirs.text.contains(&ours.text) { "" } else { &ours.text };
            set_words(comment, &joined([first, &theirs.text].into_iter()));
        }
        let is_free = |new: &Drawing| {
            ours.drawings.iter().all(|drawn| (drawn.from, drawn.to) != (new.from, new.to))
        };
        theirs.drawings.into_iter().filter(is_free).for_each(|new| toggle_drawing(comment, new));
    }
    let kind = |nag: &Nag| GLYPH_KINDS.into_iter().find(|kind| kind.contains(&nag.0));
    for glyph in &other.nags {
        if !ply
            .nags
            .iter()
            .any(|nag| nag == glyph || kind(nag).is_some() && kind(nag) == kind(glyph))
        {
            toggle_glyph(&mut ply.nags, *glyph);
        }
    }
}

/// Adds a glyph, in the place of one of its kind. The same one again takes it off.
pub(super) fn toggle_glyph(nags: &mut Vec<Nag>, glyph: Nag) {
    let was_there = nags.contains(&glyph);
    let kind = GLYPH_KINDS.into_iter().find(|kind| kind.contains(&glyph.0));
    nags.retain(|nag| *nag != glyph && !kind.as_ref().is_some_and(|kind| kind.contains(&nag.0)));
    nags.extend((!was_there).then_some(glyph));
    nags.sort_by_key(|nag| nag.0);
}
