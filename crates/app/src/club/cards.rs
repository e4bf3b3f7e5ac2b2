//! A card opens one player on any device, and gives no right over anyone else.

use anneau_game::{DeviceId, HouseholdId, PlayerId};
use anneau_store::Profile;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::app::App;
use crate::caller::{Caller, hash};
use crate::codes::{self, PUPIL_LETTERS, QrPicture, TEACHER_LETTERS};
use crate::error::{Error, Result};
use crate::limits::PROFILES_PER_HOUSEHOLD;
use crate::policy::Right;

/// Shown once: only its hashes are kept.
#[derive(Serialize, ToSchema)]
pub struct Card {
    /// The player's.
    id: PlayerId,
    name: String,
    #[serde(flatten)]
    secrets: CardSecrets,
    /// Where to type it, and the link of the QR code. Null while sharing is off.
    #[schema(required)]
    address: Option<String>,
    #[schema(required)]
    link: Option<String>,
    #[schema(required)]
    qr: Option<QrPicture>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct CardSecrets {
    /// The code to type, in groups of three letters.
    card: String,
    /// The end of its link.
    secret: String,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct CardDeviceView {
    id: DeviceId,
    /// What kind of device it said it was. It may be empty.
    label: String,
    /// When it last opened the game, in milliseconds since 1970.
    seen_at: i64,
}

impl App {
    /// Her earlier card stops working, and its devices are signed out.
    pub async fn replace_card(&self, caller: &Caller, player: &PlayerId) -> Result<Card> {
        self.issue_card(&self.ward(caller, player).await?).await
    }

    pub async fn replace_cards(&self, caller: &Caller, class: &HouseholdId) -> Result<Vec<Card>> {
        self.taught_class(caller, class).await?;
        self.issue_cards(&self.roll(class).await?).await
    }

    /// Those of these cards that still open a player whom the caller looks after, as they would be
    /// printed now.
    pub async fn redraw_cards(&self, caller: &Caller, held: Vec<CardSecrets>) -> Result<Vec<Card>> {
        self.allow(caller, Right::OpenClasses)?;
        let mut cards = Vec::new();
        // Guesses at a short code are rationed, so none is looked up here.
        let long = held.into_iter().filter(|it| !codes::is_short(&it.secret));
        for secrets in long.take(PROFILES_PER_HOUSEHOLD) {
            let Some(id) = self.store.card_owner(&hash(&secrets.secret)).await? else { continue };
            match self.ward(caller, &id).await {
                Ok(player) => cards.push(self.draw_card(&player, secrets)?),
                Err(Error::NotFound(_)) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(cards)
    }

    pub async fn sign_out(
        &self,
        caller: &Caller,
        player: &PlayerId,
        device: &DeviceId,
    ) -> Result<()> {
        Ok(self.store.sign_out(&self.ward(caller, player).await?.id, device).await?)
    }

    pub(super) async fn devices_of(&self, player: &PlayerId) -> Result<Vec<CardDeviceView>> {
        let devices = self.store.card_devices(player).await?.into_iter();
        Ok(devices
            .map(|it| CardDeviceView { id: it.id, label: it.label, seen_at: it.seen_at })
            .collect())
    }

    pub(super) async fn issue_cards(&self, players: &[Profile]) -> Result<Vec<Card>> {
        let mut cards = Vec::new();
        for player in players {
            cards.push(self.issue_card(player).await?);
        }
        Ok(cards)
    }

    pub(super) async fn issue_card(&self, player: &Profile) -> Result<Card> {
        let teaches = self.store.teachers().await?.iter().any(|(id, _)| *id == player.id);
        let length = if teaches { TEACHER_LETTERS } else { PUPIL_LETTERS };
        let secret = self.host.new_id();
        let mut code = codes::letters(&*self.host, length);
        while !self.store.replace_card(&player.id, &hash(&code), &hash(&secret)).await? {
            code = codes::letters(&*self.host, length);
        }
        let groups: Vec<_> = (0..length).step_by(3).map(|start| &code[start..start + 3]).collect();
        self.draw_card(player, CardSecrets { card: groups.join("-"), secret })
    }

    fn draw_card(&self, player: &Profile, secrets: CardSecrets) -> Result<Card> {
        let address = self.sharing.addresses().into_iter().next();
        let link = address.as_ref().map(|address| format!("{address}/#/card/{}", secrets.secret));
        let qr = link.as_deref().map(QrPicture::of).transpose()?;
        Ok(Card { id: player.id.clone(), name: player.name.clone(), secrets, address, link, qr })
    }
}
