//! Naming teachers, and moving a pupil or a guest.

use anneau_game::{HouseholdId, PlayerId};
use anneau_store::Profile;
use serde::Deserialize;
use utoipa::ToSchema;

use super::cards::Card;
use crate::app::App;
use crate::caller::Caller;
use crate::error::{Error, Result};
use crate::limits;
use crate::players::{check_room, free_name};
use crate::policy::Right;

#[derive(Deserialize, ToSchema)]
pub struct NewTeacher {
    name: String,
}

#[derive(Deserialize, ToSchema)]
pub struct Placement {
    /// A class's id, or `host` for the host's family.
    class: HouseholdId,
}

impl App {
    /// She is erased, and her card replaced, as any player's.
    pub async fn name_teacher(&self, caller: &Caller, wish: &NewTeacher) -> Result<Card> {
        self.allow(caller, Right::Administer)?;
        let name = limits::required_name(&wish.name)?;
        let teacher = Profile::new(self.host.new_id().into(), &self.host.new_id().into(), &name);
        self.store.add_teacher(&teacher).await?;
        self.issue_card(&teacher).await
    }

    /// With her progress, her games, her card and her devices.
    pub async fn move_player(&self, caller: &Caller, id: &PlayerId, to: &Placement) -> Result<()> {
        let (player, to) =
            (self.ward(caller, id).await?, self.taught_class(caller, &to.class).await?.id);
        if self.store.teachers().await?.iter().any(|(teacher, _)| teacher == id) {
            return Err(Error::not_found());
        } else if player.household == to {
            return Ok(());
        }
        let members = self.store.members(&to).await?;
        check_room(&members)?;
        let (app, name) = (self.clone(), free_name(&player.name, &members));
        let whole = async move {
            let games = app.store.move_player(&player, &to, &name).await?;
            app.live.games_changed(games).await;
            Ok(())
        };
        self.host.see_through(whole).await
    }
}
