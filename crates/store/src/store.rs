//! The handle that every table's methods hang on.

use std::sync::Arc;

use tokio::sync::mpsc;

use crate::driver::{Disk, Driver, FromRow, Inline, Memory, Session, Value};
use crate::error::Result;
use crate::game_writes::Queued;
use crate::schema;
use crate::world::World;

/// A handle on the database. Clones share their connections.
#[derive(Clone)]
pub struct Store {
    pub(crate) driver: Arc<dyn Driver>,
    pub(crate) world: Arc<dyn World>,
    /// Tells this run of the program from the others on the database.
    pub(crate) run: Arc<str>,
    /// Where moves wait to share a commit, on a host that can run a task for them.
    pub(crate) game_writes: Option<mpsc::Sender<Queued>>,
}

impl Store {
    /// A store that needs no thread or runtime. It creates or upgrades the schema, and refuses a
    /// newer or foreign one.
    pub async fn on_disk(disk: Arc<dyn Disk>, world: Arc<dyn World>) -> Result<Store> {
        let run = world.new_id().into();
        let store = Store { driver: Arc::new(Inline::new(disk)), world, run, game_writes: None };
        let version = schema::examine(&mut store.reader().await?).await?;
        schema::upgrade(&*store.driver, version).await?;
        Ok(store)
    }

    /// A store that keeps nothing once it is dropped.
    pub async fn in_memory(world: Arc<dyn World>) -> Result<Store> {
        Store::on_disk(Arc::new(Memory), world).await
    }

    /// The same database, with dates and ids from elsewhere.
    pub fn with_world(self, world: Arc<dyn World>) -> Store {
        Store { world, ..self }
    }

    /// Whether other servers may be using the same database.
    pub fn is_shared(&self) -> bool {
        self.driver.postgres_url().is_some()
    }

    pub async fn ping(&self) -> Result<()> {
        self.driver.check()?;
        self.one::<i64>("SELECT millis FROM uptime", values![]).await.map(drop)
    }

    /// Waits for writes in progress. SQLite then folds its log back into the one file.
    pub async fn close(&self) {
        self.driver.close().await;
    }

    pub fn new_id(&self) -> String {
        self.world.new_id()
    }

    pub(crate) fn date(&self) -> i64 {
        self.world.date()
    }

    /// SQL for the date that all servers agree on. SQLite has one server, with nobody to agree with.
    pub(crate) fn shared_date(&self) -> &'static str {
        let postgres = "(extract(epoch FROM clock_timestamp()) * 1000)::BIGINT";
        if self.is_shared() { postgres } else { "0" }
    }

    pub(crate) async fn reader(&self) -> Result<Session> {
        self.driver.reader().await
    }

    pub(crate) async fn begin(&self) -> Result<Session> {
        self.driver.begin().await
    }

    /// One statement in a transaction of its own. Gives the number of rows changed.
    pub(crate) async fn execute(&self, sql: &str, values: Vec<Value>) -> Result<u64> {
        let mut transaction = self.begin().await?;
        let changed = transaction.execute(sql, values).await?;
        transaction.commit().await?;
        Ok(changed)
    }

    pub(crate) async fn all<T: FromRow>(&self, sql: &str, values: Vec<Value>) -> Result<Vec<T>> {
        self.reader().await?.all(sql, values).await
    }

    pub(crate) async fn optional<T: FromRow>(
        &self,
        sql: &str,
        values: Vec<Value>,
    ) -> Result<Option<T>> {
        self.reader().await?.optional(sql, values).await
    }

    pub(crate) async fn one<T: FromRow>(&self, sql: &str, values: Vec<Value>) -> Result<T> {
        self.reader().await?.one(sql, values).await
    }
}
