//! The conversation: a prompt, a line, and what comes of it.

use std::io::{self, IsTerminal};
use std::pin::pin;

use anneau_game::{Action, Actor, Command, Denial, OfferKind};
use anneau_rules::{Move, Side};
use anneau_server::{Opponent, OwnEngine};
use anneau_store::{StoreError, Uptime};
use anneau_words::{Explanation, Phrase, Words, explain};
use tokio::sync::mpsc::Receiver;

use super::computer;
use super::keyboard::{self, Typed};
use super::request::Request;
use super::screen::Screen;
use super::table::{Table, new_game};
use super::typed_move::{self, Typist};
use crate::diagram::notation_of;
use crate::failure::{Failure, Outcome};

const AT_KEYBOARD: Actor = Actor::Table { side: None };

pub struct Session {
    table: Table,
    screen: Screen,
    keyboard: Receiver<io::Result<Typed>>,
    /// One for each chair.
    typists: [Typist; 2],
    engine: Option<OwnEngine>,
    /// The computer could not move. It tries again after the next typed line.
    computer_failed: bool,
    /// The hash of the position last asked about, and the step of the hint given for it.
    hinted: Option<(u64, usize)>,
}

/// What ends a wait.
enum Step {
    Typed(Typed),
    Computer(Result<Option<Move>, Phrase>),
    /// The game went on by itself: a flag fell, or someone played in a browser.
    Changed {
        plies_before: usize,
    },
    Leave,
}

impl Session {
    pub fn new(table: Table, words: Words, engine: Option<OwnEngine>) -> Session {
        let typists = [Typist { letters: notation_of(words.lang()) }; 2];
        Session {
            table,
            screen: Screen::new(words),
            keyboard: keyboard::lines(),
            typists,
            engine,
            computer_failed: false,
            hinted: None,
        }
    }

    pub async fn run(&mut self, resume: bool) -> Outcome {
        self.welcome(resume).await?;
        let mut interrupt = pin!(tokio::signal::ctrl_c());
        loop {
            let step = tokio::select! {
                step = self.next_step() => step?,
                Ok(()) = &mut interrupt => Step::Leave,
            };
            let (was_playing, by_computer) =
                (self.table.game().outcome().is_none(), matches!(step, Step::Computer(_)));
            let outcome = match step {
                Step::Computer(chosen) => self.play_for_computer(chosen).await,
                Step::Typed(Typed::Line(line)) => match Request::read(&line) {
                    Request::Quit => break,
                    request => self.obey(request, &line).await,
                },
                Step::Typed(Typed::TooLong) => Err(Phrase::new("play-line-too-long").into()),
                Step::Changed { plies_before } => self.show_change(plies_before),
                Step::Leave => {
                    self.screen.print("\n")?;
                    break;
                }
            };
            self.computer_failed = by_computer && outcome.is_err();
            // A full disk or a slip of the keyboard is no reason to leave the game.
            match outcome {
                Err(Failure::Refused(phrases)) => {
                    let explanation = Explanation { phrases, ..Explanation::default() };
                    self.screen.print(&self.screen.words.explain(&explanation))?;
                }
                outcome => outcome?,
            }
            if was_playing && self.table.game().outcome().is_some() {
                self.suggest_opponent().await?;
            }
        }
        if self.table.is_saved() && self.table.game().outcome().is_none() {
            self.screen.say(Phrase::new("play-saved"))?;
        }
        Ok(())
    }

    pub async fn close(&mut self) -> Outcome {
        Ok(self.table.close().await?)
    }

    async fn welcome(&mut self, resume: bool) -> Outcome {
        if resume {
            self.resume(1).await?;
        } else {
            self.face_the_computer();
            self.show(None)?;
        }
        self.screen.say(Phrase::new("play-welcome"))?;
        if !resume && !self.table.unfinished().await?.is_empty() {
            self.screen.say(Phrase::new("play-unfinished"))?;
        }
        Ok(())
    }

    /// Waits for the chair whose turn it is.
    async fn next_step(&mut self) -> Outcome<Step> {
        let _: Result<(), StoreError> = self.table.unpause().await;
        let game = self.table.game();
        if game.computer_to_move().is_some() && !self.computer_failed {
            let name = self.screen.seated(game, game.position().turn());
            self.screen.say(Phrase::new("opponents-thinking").text("name", name))?;
            let (seed, now) = (self.table.seed(), self.table.now());
            let thinking = computer::choose(game, seed, now, self.engine.as_ref());
            return Ok(Step::Computer(self.table.keep_time_during(thinking).await));
        }
        self.screen.prompt(game)?;
        let (seq, plies_before) = (self.table.seq(), self.table.game().moves().len());
        loop {
            if let Ok(typed) = tokio::time::timeout(Uptime::PERIOD, self.keyboard.recv()).await {
                let typed = typed.transpose()?;
                // A terminal has already shown what was typed; a transcript needs it too.
                if !(io::stdin().is_terminal() && io::stdout().is_terminal()) {
                    match &typed {
                        Some(Typed::Line(line)) => self.screen.print(&format!("{line}\n"))?,
                        Some(Typed::TooLong) => self.screen.print("…")?,
                        None => {}
                    }
                }
                return Ok(typed.map_or(Step::Leave, Step::Typed));
            }
            // If the database fails, the next move says so.
            let _: Result<(), StoreError> = self.table.tick().await;
            if self.table.seq() != seq {
                self.screen.print("\n")?;
                return Ok(Step::Changed { plies_before });
            }
        }
    }

    async fn play_for_computer(&mut self, chosen: Result<Option<Move>, Phrase>) -> Outcome {
        match chosen {
            Ok(Some(mv)) => self.play(&Actor::Computer, mv).await,
            trouble => {
                let advice = Phrase::new("opponents-press-enter");
                Err(Failure::Refused(trouble.err().into_iter().chain([advice]).collect()))
            }
        }
    }

    /// Against the computer, the person's army is at the bottom.
    fn face_the_computer(&mut self) {
        if let Some(side) =
            Side::ALL.into_iter().find(|&side| self.table.game().player(side).is_computer())
        {
            self.screen.bottom = !side;
        }
    }

    async fn suggest_opponent(&self) -> Outcome {
        let met = Side::ALL
            .into_iter()
            .find_map(|side| self.table.game().player(side).opponent.as_deref());
        if let Some(met) = met.filter(|id| Opponent::name_phrase(id).is_some())
            && let Ok(next) = self.table.suggested_opponent().await
            && next.id() != met
        {
            self.screen.say(Phrase::new("opponents-try-next").text("id", next.id()))?;
        }
        Ok(())
    }

    async fn obey(&mut self, request: Request, line: &str) -> Outcome {
        let game = self.table.game();
        match request {
            Request::Moves => self.type_moves(line).await?,
            Request::Act(action) => self.act(action).await?,
            Request::Draw if game.line().claims().next().is_some() => {
                self.act(Action::ClaimDraw).await?;
            }
            Request::Draw => self.act(Action::OfferDraw).await?,
            Request::Accept => {
                let kind = game.offer().map_or(OfferKind::Draw, |offer| offer.kind);
                self.act(Action::Accept(kind)).await?;
            }
            Request::Help => self.screen.say(Phrase::new("play-help"))?,
            Request::Board => self.show(None)?,
            Request::Flip => {
                self.screen.bottom = !self.screen.bottom;
                self.show(None)?;
            }
            Request::LegalMoves | Request::Hint if game.outcome().is_some() => {
                return Err(denied(&Denial::GameOver));
            }
            Request::LegalMoves => {
                if let Some(ways) = explain::ways_out(&game.position().setup()) {
                    self.draw(&ways)?;
                }
                self.screen.legal_moves(game)?;
            }
            Request::Hint => self.hint()?,
            Request::ScoreSheet => self.screen.score_sheet(game)?,
            Request::Fen => self.screen.print(&game.position().fen())?,
            Request::New => {
                self.table.start(new_game(game.rematch_setup())?).await?;
                self.face_the_computer();
                self.show(Some(Phrase::new("play-new-game")))?;
            }
            Request::Games => self.screen.games(&self.table.unfinished().await?)?,
            Request::Resume(None) if game.paused().is_some() => self.act(Action::Resume).await?,
            Request::Resume(number) => self.resume(number.unwrap_or(1)).await?,
            Request::Quit => {}
        }
        Ok(())
    }

    /// The idea, then the piece, then the move, as the player asks again.
    fn hint(&mut self) -> Outcome {
        let game = self.table.game();
        let Some(hints) = anneau_coach::hints(game.history()) else { return Ok(()) };
        let (hash, last) = (game.position().hash(), hints.len() - 1);
        let given = self.hinted.filter(|&(about, _)| about == hash);
        let step = given.map_or(0, |(_, step)| last.min(step + 1));
        self.hinted = Some((hash, step));
        self.draw(&hints[step])?;
        if step < last {
            self.screen.say(Phrase::new("play-more-help"))?;
        }
        Ok(())
    }

    /// Plays the moves of a line, up to the first that is refused.
    async fn type_moves(&mut self, line: &str) -> Outcome {
        for word in typed_move::split(line, self.table.game().position()) {
            let game = self.table.game();
            if game.outcome().is_some() {
                return Err(denied(&Denial::GameOver));
            }
            if let Some(square) = typed_move::own_square(&word, game.position()) {
                return self.draw(&typed_move::explain_piece(game.position(), square));
            }
            match self.typists[game.seat_to_move() as usize].read(&word, game.history()) {
                Ok(mv) => self.play(&AT_KEYBOARD, mv).await?,
                Err(refusal) => {
                    let explanation = typed_move::explain_refusal(game.position(), &refusal);
                    if explanation.picture == Default::default() {
                        return Err(explanation.into());
                    }
                    return self.draw(&explanation);
                }
            }
        }
        Ok(())
    }

    /// Shows a move only once it is durable.
    async fn play(&mut self, actor: &Actor, mv: Move) -> Outcome {
        let (version, plies_before) =
            (self.table.game().version(), self.table.game().moves().len());
        self.submit(actor, Command::Move { version, text: mv.to_string(), lag: 0 }).await?;
        self.show_change(plies_before)
    }

    async fn act(&mut self, action: Action) -> Outcome {
        let (version, seq) = (self.table.game().version(), self.table.seq());
        self.submit(&AT_KEYBOARD, Command::Act { version, action: action.clone() }).await?;
        let said = |id| Ok(self.screen.say(Phrase::new(id))?);
        match action {
            _ if self.table.seq() == seq => Ok(()),
            Action::TakeBack => self.show(Some(Phrase::new("play-taken-back"))),
            Action::Swap => {
                self.face_the_computer();
                self.show(Some(Phrase::new("play-swapped")))
            }
            Action::Decline => said("play-declined"),
            Action::Pause => said("play-paused"),
            Action::OfferDraw if self.table.game().offer().is_some() => said("play-draw-offered"),
            _ => self.show(None),
        }
    }

    async fn submit(&mut self, actor: &Actor, command: Command) -> Outcome {
        let (seq, plies_before) = (self.table.seq(), self.table.game().moves().len());
        let Err(denial) = self.table.submit(actor, &command).await? else { return Ok(()) };
        if self.table.seq() != seq {
            self.show_change(plies_before)?;
        }
        Err(denied(&denial))
    }

    /// `number` counts from 1 in the list of unfinished games.
    async fn resume(&mut self, number: usize) -> Outcome {
        let games = self.table.unfinished().await?;
        match games.get(number.wrapping_sub(1)) {
            Some(listed) if self.table.resume(&listed.id).await? => {
                self.face_the_computer();
                self.show(Some(Phrase::new("play-resumed")))
            }
            _ if games.is_empty() => Err(Phrase::new("play-no-other-game").into()),
            _ => Err(Phrase::new("play-no-such-game").into()),
        }
    }

    fn show_change(&self, plies_before: usize) -> Outcome {
        let history = self.table.game().history();
        let last = history.plies().skip(plies_before).next_back();
        self.show(last.map(|(before, mv)| explain::describe_move(before, mv)))
    }

    /// The game as it stands, after a sentence that tells what just happened.
    fn show(&self, news: Option<Phrase>) -> Outcome {
        let mut explanation = self.table.game().situation().unwrap_or_default();
        explanation.phrases.splice(..0, news);
        self.draw(&explanation)
    }

    fn draw(&self, explanation: &Explanation) -> Outcome {
        Ok(self.screen.board(self.table.game(), self.table.now(), explanation)?)
    }
}

fn denied(denial: &Denial) -> Failure {
    Phrase::new(format!("error-{}", denial.code())).into()
}
