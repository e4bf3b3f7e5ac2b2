//! PostgreSQL, through a pool of connections.

use std::time::Duration;

use futures_util::TryStreamExt;
use futures_util::future::BoxFuture;
use sqlx_core::Either;
use sqlx_core::connection::Connection as _;
use sqlx_core::encode::{Encode, IsNull};
use sqlx_core::error::{BoxDynError, Error};
use sqlx_core::executor::Executor;
use sqlx_core::pool::PoolConnection;
use sqlx_core::query::query;
use sqlx_core::row::Row;
use sqlx_core::types::Type;
use sqlx_core::value::ValueRef;
use sqlx_postgres::types::Oid;
use sqlx_postgres::{PgArgumentBuffer, PgConnection, PgPool, PgPoolOptions, PgRow, PgTypeInfo};

use crate::driver::{Answer, Connection, Driver, Session, Value};
use crate::error::{Result, StoreError};

/// A frozen server loses its locks, and a commit is durable whatever the cluster's default.
const SESSION: &str = "SET lock_timeout = '2s'; SET client_min_messages = warning;
    SET idle_in_transaction_session_timeout = '30s';
    SELECT set_config('synchronous_commit', 'on', false)
        WHERE current_setting('synchronous_commit') = 'off'";

pub(super) struct Postgres {
    url: String,
    pool: PgPool,
}

impl Postgres {
    pub(super) async fn connect(url: &str) -> Result<Postgres> {
        // The pool would try again and again, and then give no cause.
        let first = tokio::time::timeout(Duration::from_secs(10), PgConnection::connect(url));
        first.await.map_err(|late| StoreError::Unreachable(late.to_string()))??.close().await?;
        let options = PgPoolOptions::new()
            .max_connections(10)
            .max_lifetime(None)
            .acquire_timeout(Duration::from_secs(5))
            .after_connect(|new, _| Box::pin(async { new.execute(SESSION).await.map(drop) }));
        Ok(Postgres { url: url.into(), pool: options.connect_lazy(url)? })
    }

    async fn lend(&self, in_transaction: bool) -> Result<Session> {
        let mut loan = Loan { connection: Some(self.pool.acquire().await?), in_transaction };
        if in_transaction {
            loan.script("BEGIN").await?;
        }
        Ok(Session { connection: Box::new(loan), is_postgres: true })
    }
}

impl Driver for Postgres {
    fn reader(&self) -> BoxFuture<'_, Result<Session>> {
        Box::pin(self.lend(false))
    }

    fn begin(&self) -> BoxFuture<'_, Result<Session>> {
        Box::pin(self.lend(true))
    }

    fn postgres_url(&self) -> Option<&str> {
        Some(&self.url)
    }

    fn close(&self) -> BoxFuture<'_, ()> {
        Box::pin(self.pool.close())
    }
}

struct Loan {
    connection: Option<PoolConnection<sqlx_postgres::Postgres>>,
    in_transaction: bool,
}

impl Loan {
    fn connection(&mut self) -> &mut PgConnection {
        self.connection.as_mut().expect("it is taken only when the loan is dropped")
    }
}

impl Connection for Loan {
    fn run<'a>(&'a mut self, sql: &'a str, values: Vec<Value>) -> BoxFuture<'a, Result<Answer>> {
        let query = values.into_iter().fold(query(sql), |query, value| match value {
            Value::Null => query.bind(Null),
            Value::Integer(number) => query.bind(number),
            Value::Text(text) => query.bind(text),
        });
        let mut steps = self.connection().fetch_many(query);
        Box::pin(async move {
            let mut answer = Answer::default();
            while let Some(step) = steps.try_next().await? {
                match step {
                    Either::Left(done) => answer.changed += done.rows_affected(),
                    Either::Right(row) => answer.rows.push(read(&row)?),
                }
            }
            Ok(answer)
        })
    }

    fn script<'a>(&'a mut self, sql: &'a str) -> BoxFuture<'a, Result<()>> {
        let done = self.connection().execute(sql);
        Box::pin(async { Ok(done.await.map(drop)?) })
    }

    fn commit(mut self: Box<Self>) -> BoxFuture<'static, Result<()>> {
        Box::pin(async move {
            self.script("COMMIT").await?;
            self.in_transaction = false;
            Ok(())
        })
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        if let Some(mut connection) = self.connection.take().filter(|_| self.in_transaction) {
            tokio::spawn(async move {
                if connection.execute("ROLLBACK").await.is_err() {
                    connection.close_on_drop();
                }
            });
        }
    }
}

fn read(row: &PgRow) -> Result<Vec<Value>> {
    let value = |column| {
        let raw = row.try_get_raw(column)?;
        let kind = raw.type_info();
        Ok(match () {
            () if raw.is_null() => Value::Null,
            () if *kind == <i64 as Type<_>>::type_info() => Value::Integer(row.try_get(column)?),
            // The type of a bare `SELECT 1`.
            () if *kind == <i32 as Type<_>>::type_info() => {
                Value::Integer(row.try_get::<i32, _>(column)?.into())
            }
            () => Value::Text(row.try_get(column)?),
        })
    };
    (0..row.len()).map(value).collect()
}

/// A null whose type the server works out.
struct Null;

impl Type<sqlx_postgres::Postgres> for Null {
    fn type_info() -> PgTypeInfo {
        PgTypeInfo::with_oid(Oid(0))
    }
}

impl Encode<'_, sqlx_postgres::Postgres> for Null {
    fn encode_by_ref(&self, _: &mut PgArgumentBuffer) -> std::result::Result<IsNull, BoxDynError> {
        Ok(IsNull::Yes)
    }
}

impl From<Error> for StoreError {
    fn from(error: Error) -> StoreError {
        match error {
            Error::Database(error) => {
                let (code, detail) = (error.code().unwrap_or_default(), error.message().into());
                match (&*code, code.get(..2).unwrap_or_default()) {
                    ("53100", _) => StoreError::Full,
                    ("55P03" | "40P01", _) => StoreError::Locked,
                    ("42501" | "25006", _) | (_, "28" | "3D") => StoreError::Forbidden(detail),
                    ("XX001" | "XX002", _) => StoreError::Damaged(detail),
                    (_, "08" | "53" | "57") => StoreError::Unreachable(detail),
                    _ => StoreError::Failed(detail),
                }
            }
            Error::Io(_) | Error::Tls(_) | Error::PoolTimedOut | Error::PoolClosed => {
                StoreError::Unreachable(error.to_string())
            }
            Error::ColumnDecode { .. } => StoreError::Damaged(error.to_string()),
            other => StoreError::Failed(other.to_string()),
        }
    }
}
