//! What can be asked of a game, by whom, and why it may be denied.

use anneau_rules::{Refusal, Side};

use crate::{CoachSettings, GameId, Holder, OfferKind, PlayerId};

#[derive(Clone, Debug)]
pub enum Actor {
    /// Someone with a household's key or a seat's token. `side` says for whom they act when they
    /// hold both chairs; the army to move by default.
    Holder { holder: Holder, side: Option<Side> },
    /// Whoever is at this keyboard: every chair that is not a computer's.
    Table { side: Option<Side> },
    /// The computer opponent that is to move.
    Computer,
    /// The program itself, which holds no chair.
    Referee,
}

#[derive(Clone, Debug)]
pub enum Command {
    /// `text` is UCI or English SAN. `lag` is the mover's network delay in milliseconds, which a
    /// shared game does not charge.
    Move {
        version: u32,
        text: String,
        lag: u32,
    },
    Act {
        version: u32,
        action: Action,
    },
    /// Frees the actor's chair of this army for a guest.
    Open {
        side: Side,
    },
    /// Takes a free chair. Does nothing for someone who already has one.
    Sit {
        name: String,
        profile: Option<PlayerId>,
        holder: Holder,
    },
    /// Gives every free chair back to the household that made the game.
    Reclaim,
    /// The actor gives up a shared game for good, and resigns it if it is not over.
    Quit,
    /// That rematch no longer exists.
    DropRematch(GameId),
    /// A tournament's arbiter gives a result, corrects hers, or with none takes hers back. A game
    /// that has ended by itself stays as it is.
    Adjudicate(Option<Ruling>),
    /// Ends the game if the running clock is at zero.
    Flag,
    /// No page shows this game any more: on one device, its clocks pause.
    Leave,
    /// A page shows it again.
    Return,
}

#[derive(Clone, Copy, Debug)]
pub enum Ruling {
    Win(Side),
    Draw,
    DoubleForfeit,
}

/// What a player can do besides moving.
#[derive(Clone, Debug)]
pub enum Action {
    Resign,
    OfferDraw,
    ClaimDraw,
    TakeBack,
    Swap,
    Pause,
    Resume,
    /// `next_game` is a fresh id.
    Rematch {
        next_game: GameId,
    },
    Accept(OfferKind),
    Decline,
    SetCoach(CoachSettings),
}

#[derive(Clone, Debug)]
pub enum Denial {
    NoSeat,
    /// The board has changed since the version that the command names.
    StaleVersion,
    GameOver,
    NotYourTurn,
    Illegal(Refusal),
    Paused,
    /// The running clock is at zero: submit [`Command::Flag`] first.
    TimeUp,
    NothingToClaim,
    NothingToTakeBack,
    NoSuchOffer,
    /// Another offer must first be answered or withdrawn.
    OfferPending,
    /// A draw is agreed only once each player has moved.
    TooEarlyForDraw,
    NoClock,
    NotOver,
    /// The other chair is still free.
    NobodyThere,
    PlayerLeft,
    ComputerPlaysOn,
    SeatTaken,
    TournamentRules,
    ChallengeRules,
    /// The game has had more offers, pauses and take-backs than it keeps.
    TooManyActions,
    Deleted,
}

impl Denial {
    /// A stable name. `error-` and this name is the id of its Fluent message.
    pub fn code(&self) -> &'static str {
        match self {
            Denial::NoSeat => "no-seat",
            Denial::StaleVersion => "stale-version",
            Denial::GameOver | Denial::TimeUp => "game-over",
            Denial::NotYourTurn => "not-your-turn",
            Denial::Illegal(_) => "illegal-move",
            Denial::Paused => "paused",
            Denial::NothingToClaim => "nothing-to-claim",
            Denial::NothingToTakeBack => "nothing-to-take-back",
            Denial::NoSuchOffer => "no-such-offer",
            Denial::OfferPending => "offer-pending",
            Denial::TooEarlyForDraw => "too-early-for-draw",
            Denial::NoClock => "no-clock",
            Denial::NotOver => "not-over",
            Denial::NobodyThere => "nobody-there",
            Denial::PlayerLeft => "player-left",
            Denial::ComputerPlaysOn => "computer-plays-on",
            Denial::TournamentRules => "tournament-rules",
            Denial::ChallengeRules => "challenge-rules",
            Denial::SeatTaken => "seat-taken",
            Denial::TooManyActions => "too-many-actions",
            Denial::Deleted => "no-such-game",
        }
    }
}
