//! Games on the wire.

use std::sync::Arc;

use anneau_game::{CoachSettings, GameId, Odds, OfferKind, Pause, PlayerId, Status, TimeControl};
use anneau_store::{ListedGame, SummarizedPlayer};
use anneau_words::Phrase;
use serde::{Deserialize, Serialize, Serializer};
use utoipa::ToSchema;

use super::position::{PositionView, Side, Sides};

#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct NewGame {
    pub fen: Option<String>,
    /// Already played from `fen`, in UCI or English SAN.
    pub moves: Vec<String>,
    pub silver: NewPlayer,
    pub bronze: NewPlayer,
    /// Draw lots: the two players change armies half of the time.
    pub lot: bool,
    /// With the same seed, a rung of the ladder gives the same answers to the same moves.
    pub seed: Option<u32>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct NewPlayer {
    /// The profile's name when left out.
    pub name: Option<String>,
    /// When neither player has one, a seat goes to the player whose name it bears, or else the first
    /// person is the player whom the request names.
    pub profile: Option<PlayerId>,
    /// A computer opponent's id.
    pub opponent: Option<String>,
    pub coach: CoachSettings,
    /// One player may have a clock while the other has none.
    pub clock: Option<TimeControl>,
    pub odds: Option<Odds>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct CreatedGame {
    pub id: GameId,
    pub version: u32,
    /// Seat tokens, for programs. A browser's cookie already holds both seats.
    pub seats: Sides<String>,
}

/// The whole state of a game. Of two states, keep the one with the higher `seq`, and the
/// later one when they are equal.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct GameState {
    pub id: GameId,
    /// Grows when the board changes: a move, a take-back, a swap of sides.
    pub version: u32,
    /// Grows when anything is recorded, an offer or a pause too.
    pub seq: u32,
    #[serde(flatten)]
    pub position: PositionView,
    #[schema(required)]
    pub winner: Option<Side>,
    pub players: Sides<PlayerView>,
    /// Absent when neither player has a clock.
    #[schema(required)]
    pub clocks: Option<Clocks>,
    #[schema(required)]
    pub offer: Option<Offer>,
    /// Played on two devices.
    pub shared: bool,
    /// The army of whoever sits at the near edge of a screen that two players share.
    pub near: Side,
    /// A tournament's game: no help, take-back, swap, pause or rematch.
    pub strict: bool,
    /// The land whose captain sets this game.
    #[schema(required)]
    pub challenge: Option<String>,
    /// It changes no record against an opponent.
    pub practice: bool,
    /// It began from a position that was set up.
    pub set_up: bool,
    pub watchers: u32,
    /// The id of the game that follows, once agreed.
    #[schema(required)]
    pub rematch: Option<GameId>,
    /// Why the computer opponent cannot move, when it cannot.
    #[schema(required)]
    pub trouble: Option<Phrase>,
    /// Milliseconds since 1970.
    pub created_at: i64,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PlayerView {
    /// Empty when nobody gave one.
    pub name: String,
    #[schema(required)]
    pub opponent: Option<String>,
    /// The figurine of a rung of the ladder, such as `silver-pawn`.
    #[schema(required)]
    pub character: Option<String>,
    pub coach: CoachSettings,
    #[schema(required)]
    pub clock: Option<TimeControl>,
    #[schema(required)]
    pub odds: Option<Odds>,
    /// The seat waits for an invited guest.
    pub vacant: bool,
    /// This player has the game open.
    pub present: bool,
    /// This player deleted the game, and will not come back.
    pub left: bool,
    /// This player's household made the game, and may invite others to it.
    pub invites: bool,
    /// After the end, a take-back reopens the game.
    pub may_take_back: bool,
    /// A draw holds now, or held after this player's last move.
    pub may_claim: bool,
    pub may_pause: bool,
    pub may_swap: bool,
    /// False once the state names a `rematch`.
    pub may_rematch: bool,
}

/// Milliseconds left when the state was made; null for a player without a clock.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Clocks {
    #[schema(required)]
    pub silver: Option<u32>,
    #[schema(required)]
    pub bronze: Option<u32>,
    /// Nobody's runs before the first move, in a pause or after the end.
    #[schema(required)]
    pub running: Option<Side>,
    #[schema(required)]
    pub paused: Option<Pause>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Offer {
    pub kind: OfferKind,
    pub by: Side,
}

/// A state as one caller sees it.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    /// The armies that the caller plays: both on one device, none for a watcher.
    pub you: Vec<Side>,
    /// The player of the household for whom this game counts, when the request names another, who
    /// has no seat in it. A page asks before it acts.
    #[schema(required)]
    pub belongs_to: Option<PlayerId>,
    #[serde(flatten, serialize_with = "shared")]
    #[schema(value_type = GameState)]
    pub state: Arc<GameState>,
}

fn shared<S: Serializer>(state: &GameState, to: S) -> Result<S::Ok, S::Error> {
    state.serialize(to)
}

/// What comes down a game's WebSocket. Nothing is sent up.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum SocketMessage {
    State {
        game: GameView,
    },
    /// Sent when there is nothing else to send. Reconnect after fifteen seconds of silence.
    Heartbeat,
    Deleted,
}

#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct MoveRequest {
    pub version: u32,
    /// In UCI or English SAN.
    #[serde(rename = "move")]
    pub text: String,
}

#[derive(Clone, Debug, Deserialize, ToSchema)]
pub struct CommandRequest {
    pub version: u32,
    /// Who acts, for a caller who holds both seats. The army to move when left out.
    pub side: Option<Side>,
    #[serde(flatten)]
    pub command: GameCommand,
}

/// `take-back`, `swap`, `pause` and `rematch` act at once on one device or against the computer,
/// and are otherwise offered to the other player. A draw is always offered.
#[derive(Clone, Copy, Debug, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum GameCommand {
    Resign,
    OfferDraw,
    ClaimDraw,
    TakeBack,
    Swap,
    Pause,
    Resume,
    Rematch,
    /// Agrees to the other player's offer, if it is still of this kind.
    Accept {
        kind: OfferKind,
    },
    /// Turns the other player's offer down, or withdraws one's own.
    Decline,
    SetCoach {
        coach: CoachSettings,
    },
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct GameSummary {
    pub id: GameId,
    pub players: Sides<PlayerSummary>,
    pub fen: String,
    pub turn: Side,
    pub plies: u32,
    pub status: Status,
    #[schema(required)]
    pub winner: Option<Side>,
    pub shared: bool,
    /// The land whose captain sets this game.
    #[schema(required)]
    pub challenge: Option<String>,
    /// Milliseconds since 1970.
    pub created_at: i64,
    pub played_at: i64,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct PlayerSummary {
    pub name: String,
    #[schema(required)]
    pub profile: Option<PlayerId>,
    #[schema(required)]
    pub opponent: Option<String>,
}

/// Most recently played first.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct GameList {
    pub games: Vec<GameSummary>,
    /// Pass it as `after` for the next page.
    #[schema(required)]
    pub next: Option<String>,
}

impl From<ListedGame> for GameSummary {
    fn from(ListedGame { id, summary, created_at, played_at, .. }: ListedGame) -> GameSummary {
        let player = |SummarizedPlayer { name, profile, opponent, .. }| PlayerSummary {
            name,
            profile,
            opponent,
        };
        GameSummary {
            id,
            turn: if summary.fen.contains(" w ") { Side::Silver } else { Side::Bronze },
            winner: summary.winner().map(Side::from),
            players: Sides { silver: player(summary.silver), bronze: player(summary.bronze) },
            fen: summary.fen,
            plies: summary.plies,
            status: summary.status,
            shared: summary.shared,
            challenge: summary.challenge,
            created_at,
            played_at,
        }
    }
}
