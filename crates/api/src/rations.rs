//! Rate limits, as routes declare them. A server counts; with no [`Meter`], nothing is rationed.

use std::convert::Infallible;
use std::sync::Arc;

use anneau_app::{App, Error, Result};
use anneau_words::Phrase;
use axum::extract::{FromRequestParts, Request};
use axum::http::request::Parts;
use axum::middleware::{self, Next};
use utoipa_axum::router::{UtoipaMethodRouter, UtoipaMethodRouterExt};

use crate::failure::Answer;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Budget {
    Api,
    Files,
    /// Games, guests, profiles and invitations.
    Creations,
    Reviews,
    /// Hints, warnings and tries at puzzles or exercises, each of which may be a search.
    Tries,
    WrongCodes,
    WrongCards,
}

/// The budgets of one request's sender.
pub trait Meter: Send + Sync {
    /// False when there is none left.
    fn spend(&self, budget: Budget) -> bool;
    fn refund(&self, budget: Budget);
}

/// A server puts it in each request's extensions. A route takes it only when its cost depends on
/// what the request holds; any other is [`rationed`].
#[derive(Clone, Default)]
pub struct Rations(Option<Arc<dyn Meter>>);

impl Rations {
    pub fn new(meter: impl Meter + 'static) -> Rations {
        Rations(Some(Arc::new(meter)))
    }

    pub fn spend(&self, budget: Budget) -> Result<()> {
        if self.0.as_ref().is_none_or(|meter| meter.spend(budget)) {
            return Ok(());
        }
        let id = match budget {
            Budget::WrongCodes => "error-too-many-guesses",
            Budget::WrongCards => "error-too-many-cards",
            _ => "error-too-fast",
        };
        Err(Error::TooFast(Phrase::new(id)))
    }

    /// Counts an attempt that finds nothing. It is paid first, so that many guesses at once are
    /// all counted.
    pub(crate) async fn guess<T>(
        &self,
        budget: Budget,
        attempt: impl Future<Output = Result<T>>,
    ) -> Result<T> {
        self.spend(budget)?;
        let outcome = attempt.await;
        if let Some(meter) = self.0.as_ref().filter(|_| !matches!(outcome, Err(Error::NotFound(_))))
        {
            meter.refund(budget);
        }
        outcome
    }
}

impl<S: Sync> FromRequestParts<S> for Rations {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Rations, Infallible> {
        Ok(parts.extensions.get().cloned().unwrap_or_default())
    }
}

/// Each request to these routes costs one of the budget.
pub(crate) fn rationed(budget: Budget, routes: UtoipaMethodRouter<App>) -> UtoipaMethodRouter<App> {
    let pay = move |rations: Rations, request: Request, next: Next| async move {
        rations.spend(budget)?;
        Answer::Ok(next.run(request).await)
    };
    routes.map(|methods| methods.route_layer(middleware::from_fn(pay)))
}
