//! Inviting a guest by link, QR code or short code, and sitting down.
//!
//! The secret travels in a link's fragment and comes back in a POST, so neither a log nor a link
//! preview ever sees it.

use std::fmt::Write;

use anneau_game::{Actor, Command, GameId};
use anneau_words::Phrase;
use qrcode::{Color, QrCode};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::app::App;
use crate::caller::{Caller, hash};
use crate::error::{Error, Result};
use crate::limits;
use crate::policy::Right;
use crate::sharing::{SharingChange, SharingView};
use crate::wire::{GameView, ProfileChange, Side};

/// No vowels, so that a code never spells a word, and nothing that looks like a digit.
const CODE_LETTERS: &[u8; 20] = b"BCDFGHJKLMNPQRSTVWXZ";
const CODE_LENGTH: u32 = 6;
const CODE_LIFE_MS: i64 = 15 * 60 * 1000;
/// The blank border that a QR code needs, in modules.
const QUIET_ZONE: usize = 4;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct InvitationRequest {
    /// The army to free for the guest. Left out, no seat is freed: the invitation leads to one
    /// that is already free, or else to watching.
    side: Option<Side>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Invitation {
    /// One for each address of the server, the likeliest first. They do not expire.
    links: Vec<InvitationLink>,
    /// Six letters.
    code: String,
    code_expires_in_ms: i64,
}

#[derive(Serialize, ToSchema)]
struct InvitationLink {
    /// Where to type the code: `http://192.168.1.20:3018`.
    address: String,
    /// The address, then `/#/join/SECRET`.
    link: String,
    qr: QrPicture,
}

/// The link as an SVG path, dark on light, in a square of `size` that includes the border.
#[derive(Serialize, ToSchema)]
struct QrPicture {
    size: usize,
    path: String,
}

#[derive(Deserialize, ToSchema)]
pub struct JoinRequest {
    /// The secret at the end of a link, or a short code in any case and spacing.
    invitation: String,
    /// The guest's name; their profile's when left out.
    name: Option<String>,
}

impl JoinRequest {
    /// Links cannot be guessed. A short code can, so a server rations those.
    pub fn is_short_code(&self) -> bool {
        self.letters().len() <= 2 * CODE_LENGTH as usize
    }

    fn letters(&self) -> String {
        self.invitation.chars().filter(char::is_ascii_alphanumeric).collect()
    }
}

impl App {
    pub fn read_sharing(&self, caller: &Caller) -> Result<SharingView> {
        self.allow(caller, Right::Administer)?;
        Ok(self.sharing.view())
    }

    pub async fn change_sharing(&self, caller: &Caller, change: SharingChange) -> Result<()> {
        self.allow(caller, Right::Administer)?;
        Ok(self.sharing.change(&self.store, change).await?)
    }

    /// Frees a seat for a guest, and makes an invitation. Sharing must be on.
    pub async fn invite(
        &self,
        caller: &Caller,
        id: &GameId,
        request: InvitationRequest,
    ) -> Result<Invitation> {
        let game = self.game(id).await?.game;
        self.allow(caller, Right::Invite(&game))?;
        let addresses = self.sharing.addresses();
        if addresses.is_empty() {
            let id = if self.sharing.is_on() { "error-no-network" } else { "error-sharing-off" };
            return Err(Error::Conflict(Phrase::new(id)));
        }
        if let Some(side) = request.side {
            let (holder, seat) = (caller.holder(), game.seat_of(side.into()));
            // A link that was given only to watch must not reach the seat that is freed now.
            if game.seats_held_by(&holder)[seat] && !game.is_shared() {
                self.store.delete_invitations(id).await?;
            }
            let open = Command::Open { side: side.into() };
            self.live.submit(id, Actor::Holder { holder, side: None }, open).await?;
        }
        let (secret, expiry) = (self.host.new_id(), self.host.date() + CODE_LIFE_MS);
        let mut code = short_code(self.host.random_number());
        while !self.store.add_invitation(id, &hash(&secret), &hash(&code), expiry).await? {
            code = short_code(self.host.random_number());
        }
        let link_at = |address| {
            let link = format!("{address}/#/join/{secret}");
            Ok(InvitationLink { address, qr: qr_picture(&link)?, link })
        };
        let links = addresses.into_iter().map(link_at).collect::<Result<_>>()?;
        Ok(Invitation { links, code, code_expires_in_ms: CODE_LIFE_MS })
    }

    /// Takes back the seats that no guest has taken.
    pub async fn withdraw_invitation(&self, caller: &Caller, id: &GameId) -> Result<GameView> {
        self.allow(caller, Right::Invite(&self.game(id).await?.game))?;
        let frame = self.live.submit(id, Actor::Referee, Command::Reclaim).await?;
        self.store.delete_invitations(id).await?;
        Ok(frame.seen_by(&caller.holder()))
    }

    /// The game that an invitation leads to. No seat is taken.
    pub async fn look_at_invitation(
        &self,
        caller: &Caller,
        request: &JoinRequest,
    ) -> Result<GameView> {
        self.view_game(caller, &self.redeem(request).await?).await
    }

    pub async fn accept_invitation(
        &self,
        caller: &Caller,
        request: &JoinRequest,
    ) -> Result<GameView> {
        let player = self.named_player(caller).await?;
        let name = limits::name(request.name.as_deref().unwrap_or(&player.name))?;
        let id = self.redeem(request).await?;
        if player.name.is_empty() && !name.is_empty() {
            let named = ProfileChange { name: Some(name.clone()), ..ProfileChange::default() };
            self.change_profile(caller, &player.id, named).await?;
        }
        let sit = Command::Sit { name, profile: Some(player.id), holder: caller.holder() };
        Ok(self.live.submit(&id, Actor::Referee, sit).await?.seen_by(&caller.holder()))
    }

    async fn redeem(&self, request: &JoinRequest) -> Result<GameId> {
        let letters = request.letters();
        let (game, unknown) = if request.is_short_code() {
            let code = hash(&letters.to_ascii_uppercase());
            (self.store.game_of_code(&code).await?, "error-no-such-code")
        } else {
            let secret = hash(&letters.to_ascii_lowercase());
            (self.store.game_of_invitation(&secret).await?, "error-no-such-invitation")
        };
        game.ok_or_else(|| Error::NotFound(Phrase::new(unknown)))
    }
}

fn short_code(bits: u64) -> String {
    let base = CODE_LETTERS.len() as u64;
    let letter = |place| char::from(CODE_LETTERS[(bits / base.pow(place) % base) as usize]);
    (0..CODE_LENGTH).map(letter).collect()
}

fn qr_picture(link: &str) -> Result<QrPicture> {
    let code = QrCode::new(link).map_err(Error::internal)?;
    let mut path = String::new();
    for (row, modules) in code.to_colors().chunks(code.width()).enumerate() {
        let mut column = 0;
        for run in modules.chunk_by(|a, b| a == b) {
            if run[0] == Color::Dark {
                let (x, y, length) = (column + QUIET_ZONE, row + QUIET_ZONE, run.len());
                let _ = write!(path, "M{x} {y}h{length}v1h-{length}z");
            }
            column += run.len();
        }
    }
    Ok(QrPicture { size: code.width() + 2 * QUIET_ZONE, path })
}
