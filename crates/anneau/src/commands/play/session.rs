//! The conversation: a prompt, a line, and what comes of it.

use std::io::{self, IsTerminal};
use std::pin::pin;

use anneau_app::learning::VersionQuery;
use anneau_app::wire::GameCommand;
use anneau_app::{Error, Opponent};
use anneau_game::{CoachSettings, Denial, OfferKind};
use anneau_rules::Side;
use anneau_words::{Explanation, Phrase, Words, explain};
use tokio::sync::mpsc::Receiver;

use super::keyboard::{self, Typed};
use super::request::Request;
use super::screen::Screen;
use super::table::{Arrival, Table};
use super::typed_move::{self, Typist};
use crate::diagram::notation_of;
use crate::failure::{Failure, Fallible};

pub(super) struct Session {
    pub table: Table,
    screen: Screen,
    keyboard: Receiver<io::Result<Typed>>,
    /// One for each army.
    typists: [Typist; 2],
    /// The hash of the position last asked about, and the step of the hint given for it.
    hinted: Option<(u64, usize)>,
}

/// What ends a wait.
enum Step {
    Typed(Typed),
    Changed,
    Leave,
}

impl Session {
    pub(super) fn new(table: Table, words: Words) -> Session {
        let typists = [Typist { letters: notation_of(words.lang()) }; 2];
        Session {
            table,
            screen: Screen::new(words),
            keyboard: keyboard::lines(),
            typists,
            hinted: None,
        }
    }

    pub(super) async fn run(&mut self, resumed: bool) -> Fallible {
        self.show_new_game(resumed.then(|| Phrase::new("play-resumed")))?;
        self.screen.say(Phrase::new("play-welcome"))?;
        if !resumed && !self.table.other_games().await?.is_empty() {
            self.screen.say(Phrase::new("play-unfinished"))?;
        }
        let mut interrupt = pin!(crate::stop::requested()?);
        loop {
            let (was_over, plies) =
                (self.table.shown.is_over(), self.table.shown.history.moves().len());
            let had_trouble = self.table.shown.state.trouble.is_some();
            let step = tokio::select! {
                step = self.next_step() => step?,
                () = &mut interrupt => Step::Leave,
            };
            let is_typed = matches!(step, Step::Typed(_));
            let outcome = match step {
                Step::Typed(Typed::Line(line)) => match Request::read(&line) {
                    Request::Quit => break,
                    request => self.obey(request, &line).await,
                },
                Step::Typed(Typed::TooLong) => Err(Phrase::new("play-line-too-long").into()),
                Step::Changed if self.table.shown.state.trouble.is_some() => Ok(()),
                Step::Changed => self.show_change(plies),
                Step::Leave => {
                    self.screen.print("\n")?;
                    break;
                }
            };
            // A full disk or a slip of the keyboard is no reason to leave the game.
            match outcome {
                Err(Failure::Refused(phrases)) => self.screen.say_all(phrases)?,
                outcome => outcome?,
            }
            if had_trouble && is_typed {
                self.table.refresh().await?;
            }
            if !was_over && self.table.shown.is_over() {
                self.suggest_opponent().await?;
            }
        }
        if !self.table.shown.is_untouched() && !self.table.shown.is_over() {
            self.screen.say(Phrase::new("play-saved"))?;
        }
        Ok(())
    }

    /// Waits for the chair whose turn it is.
    async fn next_step(&mut self) -> Fallible<Step> {
        let game = &self.table.shown;
        if let Some(trouble) = &game.state.trouble {
            self.screen.say_all(vec![trouble.clone(), Phrase::new("opponents-press-enter")])?;
        } else if game.computer_is_to_move() {
            let name = self.screen.seated(game, game.position().turn());
            self.screen.say(Phrase::new("opponents-thinking").text("name", name))?;
            self.table.changed().await?;
            return Ok(Step::Changed);
        }
        self.screen.prompt(game)?;
        let typed = tokio::select! {
            biased;
            changed = self.table.changed() => {
                self.screen.print("\n")?;
                return Ok(changed.map(|()| Step::Changed)?);
            }
            typed = self.keyboard.recv() => typed.transpose()?,
        };
        // A terminal has already shown what was typed; a transcript needs it too.
        if !(io::stdin().is_terminal() && io::stdout().is_terminal()) {
            match &typed {
                Some(Typed::Line(line)) => self.screen.print(&format!("{line}\n"))?,
                Some(Typed::TooLong) => self.screen.print("…")?,
                None => {}
            }
        }
        Ok(typed.map_or(Step::Leave, Step::Typed))
    }

    async fn suggest_opponent(&self) -> Fallible {
        let met = Side::ALL
            .into_iter()
            .find_map(|side| self.table.shown.player(side).opponent.as_deref());
        if let Some(met) = met.filter(|id| Opponent::name_phrase(id).is_some())
            && let Ok(ladder) = self.table.app.ladder(&self.table.caller).await
            && ladder.suggested != met
        {
            self.screen.say(Phrase::new("opponents-try-next").text("id", ladder.suggested))?;
        }
        Ok(())
    }

    async fn obey(&mut self, request: Request, line: &str) -> Fallible {
        let game = &self.table.shown;
        match request {
            Request::Moves => self.type_moves(line).await?,
            Request::Act(command) => self.act(command).await?,
            Request::Draw if game.state.position.claimable.is_empty() => {
                self.act(GameCommand::OfferDraw).await?
            }
            Request::Draw => self.act(GameCommand::ClaimDraw).await?,
            Request::Accept => {
                let kind = game.state.offer.as_ref().map_or(OfferKind::Draw, |offer| offer.kind);
                self.act(GameCommand::Accept { kind }).await?;
            }
            Request::Help => self.screen.say(Phrase::new("play-help"))?,
            Request::Board | Request::Flip => {
                if matches!(request, Request::Flip) {
                    self.screen.bottom = !self.screen.bottom;
                }
                self.table.refresh().await?;
                self.show(None)?;
            }
            Request::LegalMoves | Request::Hint if game.is_over() => return Err(game_over()),
            Request::LegalMoves => {
                if let Some(ways) = explain::ways_out(&game.position().setup()) {
                    self.draw(&ways)?;
                }
                self.screen.legal_moves(game.position())?;
            }
            Request::Hint => self.hint().await?,
            Request::ScoreSheet => self.screen.score_sheet(&game.history)?,
            Request::Fen => self.screen.print(&game.state.position.fen)?,
            Request::New => {
                let next = self.table.app.play_again(&self.table.caller, &game.state.id).await?;
                self.table.turn_to(Arrival::Started(next)).await?;
                self.show_new_game(Some(Phrase::new("play-new-game")))?;
            }
            Request::Games => self.screen.games(&self.table.other_games().await?)?,
            Request::Resume(None) if game.is_paused() => self.act(GameCommand::Resume).await?,
            Request::Resume(number) => self.resume(number.unwrap_or(1)).await?,
            Request::Quit => {}
        }
        Ok(())
    }

    /// The idea, then the piece, then the move, as the player asks again. Asking turns hints on.
    async fn hint(&mut self) -> Fallible {
        let help = self.table.shown.player(self.table.shown.position().turn()).coach;
        if !help.hints {
            self.table
                .send(GameCommand::SetCoach { coach: CoachSettings { hints: true, ..help } })
                .await?;
        }
        let Table { app, caller, shown, .. } = &self.table;
        let turn = VersionQuery { version: shown.state.version };
        let hints = app.give_hints(caller, &shown.state.id, turn).await?.hints;
        let (hash, Some(last)) = (shown.position().hash(), hints.len().checked_sub(1)) else {
            return Ok(());
        };
        let given = self.hinted.filter(|&(about, _)| about == hash);
        let step = given.map_or(0, |(_, step)| last.min(step + 1));
        self.hinted = Some((hash, step));
        self.draw(&hints[step])?;
        if step < last {
            self.screen.say(Phrase::new("play-more-help"))?;
        }
        Ok(())
    }

    /// Plays the moves of a line, up to the first that is refused. Each is shown once it is durable.
    async fn type_moves(&mut self, line: &str) -> Fallible {
        for word in anneau_game::typed_moves(line, self.table.shown.position()) {
            let game = &self.table.shown;
            let (position, plies) = (game.position(), game.history.moves().len());
            if game.is_over() {
                return Err(game_over());
            }
            if let Some(square) = anneau_game::own_square(&word, position) {
                return self.draw(&typed_move::explain_piece(position, square));
            }
            match self.typists[position.turn().index()].read(&word, &game.history) {
                Ok(mv) => self.table.play(mv).await?,
                Err(refusal) => {
                    let explanation = typed_move::explain_refusal(position, &refusal);
                    if explanation.picture == Default::default() {
                        return Err(explanation.into());
                    }
                    return self.draw(&explanation);
                }
            }
            self.show_change(plies)?;
        }
        Ok(())
    }

    async fn act(&mut self, command: GameCommand) -> Fallible {
        let (seq, plies) = (self.table.shown.state.seq, self.table.shown.history.moves().len());
        self.table.send(command).await?;
        let said = |id| Ok(self.screen.say(Phrase::new(id))?);
        match command {
            _ if self.table.shown.state.seq == seq => Ok(()),
            GameCommand::TakeBack if self.table.shown.history.moves().len() == plies => {
                self.show(Some(Phrase::new("play-reopened")))
            }
            GameCommand::TakeBack => self.show(Some(Phrase::new("play-taken-back"))),
            GameCommand::Swap => {
                self.typists.reverse();
                self.show_new_game(Some(Phrase::new("play-swapped")))
            }
            GameCommand::Decline => said("play-declined"),
            GameCommand::Pause => said("play-paused"),
            GameCommand::OfferDraw if self.table.shown.state.offer.is_some() => {
                said("play-draw-offered")
            }
            _ => self.show(None),
        }
    }

    /// `number` counts from 1 in the list of unfinished games.
    async fn resume(&mut self, number: usize) -> Fallible {
        let games = self.table.other_games().await?;
        let missing = if games.is_empty() { "play-no-other-game" } else { "play-no-such-game" };
        let listed = games.get(number.wrapping_sub(1)).ok_or_else(|| Phrase::new(missing))?;
        self.table.turn_to(Arrival::Resumed(listed.id.clone())).await?;
        self.show_new_game(Some(Phrase::new("play-resumed")))
    }

    /// Against the computer, the person's army is at the bottom.
    fn show_new_game(&mut self, news: Option<Phrase>) -> Fallible {
        let is_computer = |side: &Side| self.table.shown.player(*side).opponent.is_some();
        if let Some(side) = Side::ALL.into_iter().find(is_computer) {
            self.screen.bottom = !side;
        }
        self.show(news)
    }

    fn show_change(&self, plies_before: usize) -> Fallible {
        let last = self.table.shown.history.plies().skip(plies_before).next_back();
        self.show(last.map(|(before, mv)| explain::describe_move(before, mv)))
    }

    /// The game as it stands, after a sentence that tells what just happened.
    fn show(&self, news: Option<Phrase>) -> Fallible {
        let mut explanation =
            self.table.shown.state.position.explanation.clone().unwrap_or_default();
        explanation.phrases.splice(..0, news);
        self.draw(&explanation)
    }

    fn draw(&self, explanation: &Explanation) -> Fallible {
        Ok(self.screen.board(&self.table.shown, explanation)?)
    }
}

fn game_over() -> Failure {
    Error::from(Denial::GameOver).into()
}
