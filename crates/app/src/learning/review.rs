//! Reviews, told as they are found, and the mistakes that players keep from them.

use anneau_coach::review::{ReviewedMove, review_stretch, stretches};
use anneau_engine::Signals;
use anneau_game::{GameId, PlayerId, Seat, Status};
use anneau_rules::{History, Position, Side};
use anneau_store::{ListPage, Owner, StoredGame};
use anneau_words::Phrase;
use futures_util::stream::{self, BoxStream};
use futures_util::{Stream, StreamExt, TryStreamExt};
use serde::{Deserialize, Serialize};
use std::ops::Range;
use tokio::sync::mpsc;
use utoipa::ToSchema;

use super::moves::legal_move;
use crate::app::App;
use crate::caller::Caller;
use crate::error::{Error, Result};
use crate::host::{Priority, Task};
use crate::limits::REVIEWED_PLIES;
use crate::wire::{Ply, ReviewEvent, ReviewHighlights};

/// How far back a player's games are searched for mistakes that no review has shown yet.
const RECENT_GAMES: u32 = 5;
const MOST_STRETCHES_AT_ONCE: usize = 16;

/// Dropping it stops the search.
pub type Review = BoxStream<'static, ReviewEvent>;

#[derive(Deserialize, ToSchema)]
pub struct ReviewRequest {
    /// The usual start when left out.
    fen: Option<String>,
    /// In UCI. They may go on past an automatic draw, as recorded games do.
    moves: Vec<String>,
}

struct Learners {
    game: StoredGame,
    players: Vec<PlayerId>,
}

impl App {
    /// Reviews any game. Nothing is stored.
    pub fn review_moves(&self, ReviewRequest { fen, moves }: ReviewRequest) -> Result<Review> {
        check_length(moves.len())?;
        let mut history =
            History::new(fen.as_deref().map(Position::from_fen).transpose()?.unwrap_or_default());
        for text in &moves {
            history.push(legal_move(history.position(), text)?);
        }
        Ok(self.review(history, None))
    }

    /// Once the game is over, the caller's players keep its lessons.
    pub async fn review_game(&self, caller: &Caller, id: &GameId) -> Result<Review> {
        let stored = self.game(id).await?;
        let (game, is_over) = (&stored.game, stored.game.status() != Status::Playing);
        if game.is_shared() && !is_over {
            return Err(Error::Conflict(Phrase::new("error-review-too-soon")));
        }
        check_length(game.moves().len())?;
        let held = game.seats_held_by(&caller.holder());
        let seats = Seat::BOTH.into_iter().filter(|&seat| is_over && held[seat]);
        let players = seats.filter_map(|seat| game.player_in(seat).profile.clone()).collect();
        Ok(self.review(game.history().clone(), Some(Learners { game: stored, players })))
    }

    /// Reviews the latest finished games that a player has not learnt from yet, so that their
    /// mistakes come back as puzzles.
    pub async fn collect_mistakes(&self, caller: &Caller, id: &PlayerId) -> Result<()> {
        let player = self.player(caller, id).await?.id;
        let list_page = ListPage {
            owner: Owner::Player(&player),
            finished: Some(true),
            after: None,
            limit: RECENT_GAMES,
        };
        for listed in self.store.list_games(list_page).await? {
            let stored = self.game(&listed.id).await?;
            let (game, plies) = (&stored.game, stored.game.moves().len());
            let is_fit = game.status() != Status::Playing && plies <= REVIEWED_PLIES;
            if is_fit && !self.has_learnt_from(&player, &stored).await? {
                let review = self.judge(game.history().clone()).try_concat().await?;
                self.learn_from(&player, &stored, &review).await?;
            }
        }
        Ok(())
    }

    /// Few stretches wait for a thinker at once, so that reviews take turns.
    fn judge(&self, history: History) -> impl Stream<Item = Result<Vec<ReviewedMove>>> + use<> {
        let (host, at_once) = (self.host.clone(), 2 * self.host.thinkers());
        stream::iter(stretches(&history))
            .map(move |plies| host.run(&ReviewStretch(history.clone(), plies)))
            .buffered(at_once.min(MOST_STRETCHES_AT_ONCE))
    }

    fn review(&self, history: History, learners: Option<Learners>) -> Review {
        let (app, (events, mut received)) = (self.clone(), mpsc::unbounded_channel());
        self.live.until_stopped(async move {
            tokio::select! {
                () = events.closed() => {}
                _ = app.tell(history, learners, &events) => {}
            }
        });
        stream::poll_fn(move |context| received.poll_recv(context)).boxed()
    }

    async fn tell(
        &self,
        history: History,
        learners: Option<Learners>,
        events: &mpsc::UnboundedSender<ReviewEvent>,
    ) -> Result<()> {
        let send = |event| drop(events.send(event));
        let plies = history.plies().map(|(before, mv)| Ply::new(before, mv)).collect();
        send(ReviewEvent::Start { fen: history.start().fen(), plies });
        let (mut judged, mut review) = (self.judge(history).boxed(), Vec::new());
        while let Some(stretch) = judged.try_next().await? {
            send(ReviewEvent::Moves { moves: stretch.iter().map(Into::into).collect() });
            review.extend(stretch);
        }
        if let Some(Learners { game, players }) = &learners {
            for player in players {
                // A full disk costs the player no review: the lessons are collected later.
                let _ = self.learn_from(player, game, &review).await;
            }
        }
        let [silver, bronze, both] = [Some(Side::Silver), Some(Side::Bronze), None]
            .map(|army| ReviewHighlights::new(&review, army));
        send(ReviewEvent::End { silver, bronze, both });
        Ok(())
    }
}

fn check_length(plies: usize) -> Result<()> {
    if plies > REVIEWED_PLIES {
        let most = REVIEWED_PLIES / 2;
        return Err(Error::Invalid(Phrase::new("error-review-too-long").number("most", most)));
    }
    Ok(())
}

#[derive(Serialize, Deserialize)]
pub(crate) struct ReviewStretch(History, Range<usize>);

impl Task for ReviewStretch {
    const KIND: &'static str = "review";
    const PRIORITY: Priority = Priority::Review;
    type Output = Vec<ReviewedMove>;

    fn run(self, signals: &dyn Signals) -> Vec<ReviewedMove> {
        review_stretch(&self.0, self.1, || signals.stopped())
    }
}
