//! How a game begins.

use anneau_rules::{FenError, Notation, Position, Refusal};
use serde::{Deserialize, Serialize};

use crate::{BySeat, HouseholdId, MoveList, Odds, PlayedMoves, Player, Seat};

/// A week, in milliseconds.
pub const LONGEST_CLOCK: u32 = 7 * LONGEST_INCREMENT;
/// A day, in milliseconds.
pub const LONGEST_INCREMENT: u32 = 24 * 60 * 60 * 1000;
const SHORTEST_CLOCK: u32 = 1000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct GameSetup {
    /// The usual start when absent.
    pub fen: Option<String>,
    /// Already played from there, in UCI or English SAN.
    pub moves: MoveList,
    pub players: BySeat<Player>,
    /// The household that made the game. It lists it, and may invite guests to it.
    pub owner: Option<HouseholdId>,
    /// A tournament's game: no help, take-back, swap, pause or rematch.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub strict: bool,
    /// The land whose captain sets this game. The armies are then fixed: no swap, rematch or guest.
    #[serde(skip_serializing_if = "is_default")]
    pub challenge: Option<String>,
    /// The chair at the near edge, when both players share a screen.
    #[serde(skip_serializing_if = "is_default")]
    pub near: Seat,
    /// The computer resigns when lost, and may agree to a draw. A child is left her mate.
    #[serde(skip_serializing_if = "is_default")]
    pub concedes: bool,
    /// What the computer's choices are drawn from; the game's id when absent.
    #[serde(skip_serializing_if = "is_default")]
    pub seed: Option<u32>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Clone, Debug)]
pub enum SetupError {
    Fen(FenError),
    /// `line` holds the moves before the refused one.
    Move {
        line: Box<PlayedMoves>,
        text: String,
        refusal: Refusal,
    },
    /// Odds change the usual start, so they go with no other position and no moves.
    OddsNeedUsualStart,
    ClockOutOfRange,
    TwoComputers,
}

impl GameSetup {
    pub fn between(silver: Player, bronze: Player) -> GameSetup {
        GameSetup { players: BySeat([silver, bronze]), ..GameSetup::default() }
    }

    pub(crate) fn line(&self) -> Result<PlayedMoves, SetupError> {
        let players = &self.players.0;
        if players.iter().all(Player::is_computer) {
            return Err(SetupError::TwoComputers);
        }
        if players.iter().filter_map(|player| player.clock).any(|clock| {
            !(SHORTEST_CLOCK..=LONGEST_CLOCK).contains(&clock.initial_ms)
                || clock.increment_ms > LONGEST_INCREMENT
        }) {
            return Err(SetupError::ClockOutOfRange);
        }
        let mut line = PlayedMoves::new(self.start()?);
        for text in self.moves.iter() {
            match line.history().read_move(text, &[Notation::English]) {
                Ok(mv) => line.play(mv),
                Err(refusal) => {
                    return Err(SetupError::Move { line: line.into(), text: text.into(), refusal });
                }
            }
        }
        Ok(line)
    }

    fn start(&self) -> Result<Position, SetupError> {
        let odds = BySeat::from_fn(|seat| self.players[seat].odds);
        let fen = match &self.fen {
            _ if odds == BySeat::default() => self.fen.clone(),
            None if self.moves.is_empty() => Some(odds_fen(odds)),
            _ => return Err(SetupError::OddsNeedUsualStart),
        };
        fen.map_or(Ok(Position::default()), |fen| fen.parse().map_err(SetupError::Fen))
    }
}

/// By custom the queen's rook or knight is given. The parser drops that rook's castling right.
fn odds_fen(odds: BySeat<Option<Odds>>) -> String {
    let back_rank = |seat| match odds[seat] {
        None => "rnbqkbnr",
        Some(Odds::Queen) => "rnb1kbnr",
        Some(Odds::Rook) => "1nbqkbnr",
        Some(Odds::Knight) => "r1bqkbnr",
    };
    let (silver, bronze) = (back_rank(Seat::First).to_uppercase(), back_rank(Seat::Second));
    format!("{bronze}/pppppppp/8/8/8/8/PPPPPPPP/{silver} w KQkq - 0 1")
}
