//! Progress as plain rows, for programs.

use anneau_game::PlayerId;
use anneau_words::Phrase;
use serde::Deserialize;
use serde_json::Value;
use utoipa::IntoParams;

use crate::app::App;
use crate::caller::Caller;
use crate::error::{Error, Result};
use crate::limits;
use crate::progress::is_damaged;
use crate::wire::ProgressRow;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct ProgressQuery {
    /// Every kind when left out. Refused moves are counted under `refusal`, by reason.
    kind: Option<String>,
}

impl App {
    pub async fn list_progress(
        &self,
        caller: &Caller,
        id: &PlayerId,
        query: ProgressQuery,
    ) -> Result<Vec<ProgressRow>> {
        let profile = self.player(caller, id).await?;
        query.kind.as_deref().map(check_key).transpose()?;
        let rows = self.store.list_progress(&profile.id, query.kind.as_deref()).await?;
        Ok(rows.into_iter().map(Into::into).collect())
    }

    pub async fn save_progress(
        &self,
        caller: &Caller,
        id: &PlayerId,
        (kind, key): (&str, &str),
        value: &Value,
    ) -> Result<()> {
        let profile = self.player(caller, id).await?;
        check_row(kind, key, value, limits::VALUE_BYTES)?;

        let most =
            if caller.is_host() { limits::PROGRESS_ROWS } else { limits::GUEST_PROGRESS_ROWS };
        let is_new = self.store.progress::<Value>(&profile.id, kind, key).await?.is_none();
        if is_new && self.store.count_progress(&profile.id).await? >= most {
            return Err(limits::too_much_to_keep());
        }
        Ok(self.store.save_progress(&profile.id, kind, key, value).await?)
    }
}

pub(super) fn check_row(kind: &str, key: &str, value: &Value, most_bytes: usize) -> Result<()> {
    check_key(kind).and(check_key(key))?;
    if is_damaged(kind, value) {
        let row = format!("{kind}/{key}");
        return Err(Error::Invalid(Phrase::new("error-broken-progress").text("row", row)));
    }
    if value.to_string().len() > most_bytes { Err(limits::too_much_to_keep()) } else { Ok(()) }
}

fn check_key(text: &str) -> Result<()> {
    if text.len() > limits::PROGRESS_KEY_BYTES {
        return Err(limits::too_much_to_keep());
    }
    if text.chars().any(char::is_control) {
        return Err(Error::Invalid(Phrase::new("error-name-unreadable")));
    }
    Ok(())
}
