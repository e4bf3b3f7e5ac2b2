//! The host reads and changes how the application is shared.

use super::state::{SharingChange, SharingView};
use crate::app::App;
use crate::caller::Caller;
use crate::error::Result;
use crate::policy::Right;

impl App {
    pub fn read_sharing(&self, caller: &Caller) -> Result<SharingView> {
        self.allow(caller, Right::Administer)?;
        Ok(self.sharing.view())
    }

    pub async fn change_sharing(&self, caller: &Caller, change: SharingChange) -> Result<()> {
        self.allow(caller, Right::Administer)?;
        Ok(self.sharing.change(&self.store, change).await?)
    }
}
