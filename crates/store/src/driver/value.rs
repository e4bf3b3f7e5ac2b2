//! What goes into a statement, and what comes out of it.

use anneau_game::{DeviceId, GameId, HouseholdId, PlayerId};

use crate::error::{Result, StoreError};

/// The values of a statement's `$1`, `$2`…
macro_rules! values {
    ($($value:expr),* $(,)?) => { vec![$($crate::driver::Value::from($value)),*] };
}

/// The same SQL runs on every database, so a column is `TEXT` or `BIGINT`.
#[derive(Clone, Debug)]
pub(crate) enum Value {
    Null,
    Integer(i64),
    Text(String),
}

macro_rules! value_from {
    ($variant:ident: $($kind:ty),*) => {$(
        impl From<$kind> for Value {
            fn from(value: $kind) -> Value {
                Value::$variant(value.into())
            }
        }
    )*};
}
value_from!(Integer: i64, u32, bool);
value_from!(Text: String, &String, &str);

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Value {
        value.map_or(Value::Null, Into::into)
    }
}

pub(crate) trait FromValue: Sized {
    fn from_value(value: Value) -> Option<Self>;
}

impl FromValue for i64 {
    fn from_value(value: Value) -> Option<i64> {
        if let Value::Integer(number) = value { Some(number) } else { None }
    }
}

impl FromValue for u32 {
    fn from_value(value: Value) -> Option<u32> {
        i64::from_value(value)?.try_into().ok()
    }
}

impl FromValue for bool {
    fn from_value(value: Value) -> Option<bool> {
        Some(i64::from_value(value)? != 0)
    }
}

impl FromValue for String {
    fn from_value(value: Value) -> Option<String> {
        if let Value::Text(text) = value { Some(text) } else { None }
    }
}

macro_rules! ids_as_text {
    ($($id:ty),*) => {$(
        impl From<&$id> for Value {
            fn from(id: &$id) -> Value {
                Value::Text(id.to_string())
            }
        }

        impl FromValue for $id {
            fn from_value(value: Value) -> Option<$id> {
                String::from_value(value).map(Into::into)
            }
        }
    )*};
}
ids_as_text!(DeviceId, GameId, HouseholdId, PlayerId);

impl<T: FromValue> FromValue for Option<T> {
    fn from_value(value: Value) -> Option<Option<T>> {
        if let Value::Null = value { Some(None) } else { T::from_value(value).map(Some) }
    }
}

/// One column, a tuple of them, or the values as they are.
pub(crate) trait FromRow: Sized {
    fn from_row(row: Vec<Value>) -> Result<Self>;
}

fn column<T: FromValue>(row: &mut impl Iterator<Item = Value>) -> Result<T> {
    let value = row.next().and_then(T::from_value);
    value.ok_or_else(|| StoreError::Damaged("a column holds a value of another type".into()))
}

impl FromRow for Vec<Value> {
    fn from_row(row: Vec<Value>) -> Result<Vec<Value>> {
        Ok(row)
    }
}

impl<T: FromValue> FromRow for T {
    fn from_row(row: Vec<Value>) -> Result<T> {
        column(&mut row.into_iter())
    }
}

macro_rules! tuples_from_rows {
    ($last:ident) => {};
    ($first:ident $($rest:ident)+) => {
        impl<$first: FromValue, $($rest: FromValue),+> FromRow for ($first, $($rest),+) {
            fn from_row(row: Vec<Value>) -> Result<Self> {
                let row = &mut row.into_iter();
                Ok((column::<$first>(row)?, $(column::<$rest>(row)?),+))
            }
        }
        tuples_from_rows!($($rest)+);
    };
}
tuples_from_rows!(A B C D E F G H);
