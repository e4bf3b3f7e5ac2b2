//! Turns games and positions into their wire forms.

use anneau_engine::ladder::Rung;
use anneau_game::{Line, Status};
use anneau_rules::{self as rules, Move, Notation, Piece, Position, Role};
use anneau_store::{ListedGame, StoredGame, SummarizedPlayer};
use anneau_words::{Explanation, Phrase, explain};

use crate::live::Attendance;
use crate::wire::*;

impl From<rules::Side> for Side {
    fn from(side: rules::Side) -> Side {
        side.pick(Side::Silver, Side::Bronze)
    }
}

impl From<Side> for rules::Side {
    fn from(side: Side) -> rules::Side {
        if side == Side::Silver { rules::Side::Silver } else { rules::Side::Bronze }
    }
}

impl<T> Sides<T> {
    pub fn from_fn(mut value: impl FnMut(rules::Side) -> T) -> Sides<T> {
        Sides { silver: value(rules::Side::Silver), bronze: value(rules::Side::Bronze) }
    }
}

fn victim(position: &Position, mv: Move) -> Option<String> {
    position.captured(mv).map(|role| Piece::new(!position.turn(), role).to_string())
}

pub fn checked_king(position: &Position) -> Option<String> {
    position.is_check().then(|| position.king(position.turn()).to_string())
}

impl MoveView {
    pub fn new(position: &Position, mv: Move) -> MoveView {
        MoveView {
            uci: mv.to_string(),
            san: position.san(mv, Notation::English),
            capture: victim(position, mv)
                .map(|piece| Capture { square: mv.capture_square().to_string(), piece }),
            rook: mv
                .rook_hop()
                .map(|(from, to)| Hop { from: from.to_string(), to: to.to_string() }),
            promotion: mv.promotion().map(Role::name),
        }
    }
}

impl Ply {
    pub fn new(before: &Position, mv: Move) -> Ply {
        let after = before.play(mv);
        Ply {
            played: MoveView::new(before, mv),
            fen: after.fen(),
            checked_king: checked_king(&after),
        }
    }

    pub fn all_of(line: &Line) -> Vec<Ply> {
        line.history().plies().map(|(before, mv)| Ply::new(before, mv)).collect()
    }
}

impl PositionView {
    pub fn new(line: &Line) -> PositionView {
        let history = line.history();
        PositionView::with_status(line, history.status().into(), explain::situation(history))
    }

    fn with_status(line: &Line, status: Status, explanation: Option<Explanation>) -> PositionView {
        let (history, playing) = (line.history(), status == Status::Playing);
        let position = history.position();
        let legal = if playing { position.legal_moves() } else { Default::default() };
        PositionView {
            fen: position.fen(),
            turn: position.turn().into(),
            check: position.is_check(),
            status,
            claimable: if playing { line.claims().collect() } else { Vec::new() },
            legal: legal.iter().map(Move::to_string).collect(),
            legal_moves: legal.iter().map(|&mv| MoveView::new(position, mv)).collect(),
            checked_king: checked_king(position),
            last_move: history.plies().next_back().map(|(before, mv)| MoveView::new(before, mv)),
            start_fen: history.start().fen(),
            moves: history.moves().iter().map(Move::to_string).collect(),
            sans: line.sans().iter().map(|san| String::from(&**san)).collect(),
            captured: history.plies().filter_map(|(before, mv)| victim(before, mv)).collect(),
            explanation,
        }
    }
}

impl Snapshot {
    pub fn new(
        stored: &StoredGame,
        attendance: Attendance,
        trouble: Option<Phrase>,
        now: u64,
    ) -> Snapshot {
        let game = &stored.game;
        let players = Sides::from_fn(|side| {
            let (player, seat) = (game.player(side), game.seat_of(side));
            PlayerView {
                name: player.name.clone(),
                opponent: player.opponent.clone(),
                character: player
                    .opponent
                    .as_deref()
                    .and_then(Rung::from_id)
                    .map(|rung| rung.character().to_string()),
                coach: player.coach,
                clock: player.clock,
                odds: player.odds,
                vacant: game.is_vacant(seat),
                present: player.is_computer() || attendance.present[seat],
            }
        });
        let clocks = game.has_clocks().then(|| Clocks {
            silver: game.time_left(rules::Side::Silver, now),
            bronze: game.time_left(rules::Side::Bronze, now),
            running: game.running_clock().map(Side::from),
            paused: game.paused(),
        });
        Snapshot {
            id: stored.id.clone(),
            version: game.version(),
            seq: stored.seq,
            position: PositionView::with_status(game.line(), game.status(), game.situation()),
            winner: game.winner().map(Side::from),
            players,
            clocks,
            offer: game
                .offer()
                .map(|offer| Offer { kind: offer.kind, by: game.side_of(offer.by).into() }),
            shared: game.is_shared(),
            watchers: attendance.watchers,
            rematch: game.rematch().map(str::to_owned),
            trouble,
            created_at: stored.created_at,
        }
    }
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
            created_at,
            played_at,
        }
    }
}

impl From<anneau_store::Profile> for Profile {
    fn from(profile: anneau_store::Profile) -> Profile {
        Profile { id: profile.id, name: profile.name, settings: profile.settings }
    }
}

impl From<anneau_store::Progress> for ProgressRow {
    fn from(row: anneau_store::Progress) -> ProgressRow {
        ProgressRow { kind: row.kind, key: row.key, value: row.value, updated_at: row.updated_at }
    }
}
