//! Inviting a guest by link, QR code or short code, and sitting down.
//!
//! The secret travels in a link's fragment and comes back in a POST, so neither a log nor a link
//! preview ever sees it.

use anneau_game::{Actor, Command, GameId, Holder};
use anneau_words::Phrase;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::app::App;
use crate::caller::{Caller, hash};
use crate::codes::{self, QrPicture};
use crate::error::{Error, Result};
use crate::limits;
use crate::policy::Right;
use crate::wire::{GameView, ProfileChange, Side};

const CODE_LIFE_MS: i64 = 15 * 60 * 1000;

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
        codes::is_short(&self.invitation)
    }
}

impl App {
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
        let mut code = codes::letters(&*self.host, codes::CODE_LENGTH);
        while !self.store.add_invitation(id, &hash(&secret), &hash(&code), expiry).await? {
            code = codes::letters(&*self.host, codes::CODE_LENGTH);
        }
        let link_at = |address| {
            let link = format!("{address}/#/join/{secret}");
            Ok(InvitationLink { address, qr: QrPicture::of(&link)?, link })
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
        let holder = Holder { player: Some(player.id.clone()), ..caller.holder() };
        let sit = Command::Sit { name, profile: Some(player.id), holder: holder.clone() };
        Ok(self.live.submit(&id, Actor::Referee, sit).await?.seen_by(&holder))
    }

    async fn redeem(&self, request: &JoinRequest) -> Result<GameId> {
        let letters = codes::tidied(&request.invitation);
        let (game, unknown) = if request.is_short_code() {
            let code = hash(&letters);
            (self.store.game_of_code(&code).await?, "error-no-such-code")
        } else {
            let secret = hash(&letters);
            (self.store.game_of_invitation(&secret).await?, "error-no-such-invitation")
        };
        game.ok_or_else(|| Error::NotFound(Phrase::new(unknown)))
    }
}
