//! Everything that a game writes to the terminal.

use std::io::{self, IsTerminal, Write};

use anneau_app::Opponent;
use anneau_app::wire::{GameSummary, PlayerSummary};
use anneau_game::OfferKind;
use anneau_rules::{History, Notation, Piece, Position, Side};
use anneau_words::{Explanation, Phrase, Words, capitalised};

use super::table::Shown;
use crate::audience::printable;
use crate::diagram::{Diagram, has_colour, notation_of, sign};

/// Sentences are broken between words before this column, when a person is reading.
const WIDTH: usize = 76;

pub(super) struct Screen {
    pub words: Words,
    /// The army at the bottom of the board.
    pub bottom: Side,
    colour: bool,
    wraps: bool,
}

impl Screen {
    pub(super) fn new(words: Words) -> Screen {
        let wraps = io::stdout().is_terminal();
        Screen { words, bottom: Side::Silver, colour: has_colour(), wraps }
    }

    pub(super) fn say(&self, phrase: Phrase) -> io::Result<()> {
        self.print(&self.words.say(&phrase))
    }

    pub(super) fn say_all(&self, phrases: Vec<Phrase>) -> io::Result<()> {
        self.print(&self.words.explain(&Explanation { phrases, ..Explanation::default() }))
    }

    /// Writes lines that may hold a player's text.
    pub(super) fn print(&self, text: &str) -> io::Result<()> {
        let text = printable(text);
        let lines = text.lines().map(|line| if self.wraps { wrap(line) } else { line.into() });
        lines.into_iter().try_for_each(|line| writeln!(io::stdout(), "{line}"))
    }

    /// The board between its two players, with an explanation drawn on it and written below.
    pub(super) fn board(&self, game: &Shown, explanation: &Explanation) -> io::Result<()> {
        let diagram = Diagram {
            board: game.position().board(),
            bottom: self.bottom,
            last_move: game.history.moves().last().copied(),
            picture: &explanation.picture,
        };
        let [top, bottom] = [!self.bottom, self.bottom].map(|side| self.player(game, side));
        let board = diagram.draw(self.words, self.colour);
        write!(anstream::stdout(), "\n    {top}\n{board}    {bottom}\n\n")?;
        self.print(&self.words.explain(explanation))
    }

    fn player(&self, game: &Shown, side: Side) -> String {
        let mut parts = vec![self.seated(game, side)];
        parts.extend(
            game.state
                .clocks
                .as_ref()
                .and_then(|it| side.pick(it.silver, it.bronze))
                .map(clock_face),
        );
        let own_plies = game.history.plies().filter(|(before, _)| before.turn() == side);
        let mut taken: Vec<_> = own_plies.filter_map(|(before, mv)| before.captured(mv)).collect();
        taken.sort_by(|a, b| b.cmp(a));
        let signs =
            taken.iter().map(|&role| sign(Piece::new(!side, role), self.words, self.colour));
        parts.extend(signs.map(String::from).reduce(|all, sign| format!("{all} {sign}")));
        printable(&parts.join("   "))
    }

    pub(super) fn seated(&self, game: &Shown, side: Side) -> String {
        let player = game.player(side);
        self.name(&player.name, player.opponent.as_deref(), side)
    }

    fn name(&self, name: &str, opponent: Option<&str>, side: Side) -> String {
        let rung = opponent
            .and_then(Opponent::name_phrase)
            .map(|name| capitalised(&self.words.say(&name)));
        self.words.say(&match rung.as_deref().unwrap_or(name) {
            "" => Phrase::new(format!("play-{side}-army")),
            name => Phrase::new("play-player").text("name", name).side("army", side),
        })
    }

    /// Says who is expected to type what.
    pub(super) fn prompt(&self, game: &Shown) -> io::Result<()> {
        let (position, name) = (game.position(), |side| self.seated(game, side));
        let phrase = match game.state.offer.as_ref().filter(|offer| offer.kind == OfferKind::Draw) {
            _ if game.is_over() => Phrase::new("play-prompt-over"),
            _ if game.is_paused() => Phrase::new("play-prompt-paused"),
            Some(offer) => {
                Phrase::new("play-prompt-draw").text("player", name(!Side::from(offer.by)))
            }
            None => Phrase::new("play-prompt-move")
                .text("player", name(position.turn()))
                .text("number", position.fullmove_number()),
        };
        write!(io::stdout(), "{} > ", printable(&self.words.say(&phrase)))?;
        io::stdout().flush()
    }

    fn letters(&self) -> Notation {
        notation_of(self.words.lang())
    }

    pub(super) fn legal_moves(&self, position: &Position) -> io::Result<()> {
        let mut moves = position.legal_moves();
        moves.sort_by_key(|&mv| (position.mover(mv).role, mv.to().file(), mv.to().rank()));
        for same in moves.chunk_by(|&a, &b| position.mover(a) == position.mover(b)) {
            let sans: Vec<_> = same.iter().map(|&mv| position.san(mv, self.letters())).collect();
            let phrase = Phrase::new("play-moves-of").piece("piece", position.mover(same[0]));
            self.say(phrase.text("moves", sans.join(" ")))?;
        }
        Ok(())
    }

    pub(super) fn score_sheet(&self, history: &History) -> io::Result<()> {
        let mut sheet = String::new();
        for (before, mv) in history.plies() {
            let (number, san) = (before.fullmove_number(), before.san(mv, self.letters()));
            sheet += &match before.turn() {
                Side::Silver => format!("{number:>3}. {san:<9}"),
                Side::Bronze if sheet.is_empty() => format!("{number:>3}. {:<9}{san}\n", "…"),
                Side::Bronze => format!("{san}\n"),
            };
        }
        match sheet.trim_end() {
            "" => self.say(Phrase::new("play-no-move-yet")),
            sheet => self.print(sheet),
        }
    }

    pub(super) fn games(&self, games: &[GameSummary]) -> io::Result<()> {
        let name = |player: &PlayerSummary, side| {
            self.name(&player.name, player.opponent.as_deref(), side)
        };
        for (number, game) in (1..).zip(games) {
            let phrase = Phrase::new("play-listed-game")
                .number("number", number)
                .text("silver", name(&game.players.silver, Side::Silver))
                .text("bronze", name(&game.players.bronze, Side::Bronze));
            self.say(phrase.number("moves", game.plies.div_ceil(2)))?;
        }
        self.say(Phrase::new(if games.is_empty() {
            "play-no-other-game"
        } else {
            "play-pick-game"
        }))
    }
}

/// Rounded up, so that a clock shows zero only once its flag has fallen.
fn clock_face(millis: u32) -> String {
    let seconds = millis.div_ceil(1000);
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// Breaks at plain spaces only, so French punctuation stays with its word.
fn wrap(line: &str) -> String {
    let (mut wrapped, mut column) = (String::new(), 0);
    for word in line.split_inclusive(' ') {
        if column > 0 && column + word.trim_end().chars().count() > WIDTH {
            wrapped.push('\n');
            column = 0;
        }
        wrapped += word;
        column += word.chars().count();
    }
    wrapped
}
