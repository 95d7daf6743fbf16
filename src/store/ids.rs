//! Ids and slugs as columns.

use rusqlite::types::{FromSql, FromSqlResult, ToSql, ToSqlOutput, ValueRef};

use crate::model::race_code::RaceCode;
use crate::model::*;

macro_rules! columns {
    ($($name:ident),+: $write:expr, $read:expr) => {$(
        impl ToSql for $name {
            fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
                Ok(($write as fn(&Self) -> ValueRef)(self)).map(ToSqlOutput::Borrowed)
            }
        }

        impl FromSql for $name {
            fn column_result(value: ValueRef) -> FromSqlResult<Self> {
                ($read as fn(ValueRef) -> FromSqlResult<Self>)(value)
            }
        }
    )+};
}

columns!(PlayerId, BotId, FlockId, DealId, GameId, RecordId, RaceId, RacerId:
    |id| ValueRef::Integer(id.0), |value| value.as_i64().map(Self));
columns!(GameSlug, ReplaySlug, DuelSlug, RaceSlug, DealSlug, BoardHash, RaceCode:
    |slug| slug.as_str().into(), |value| value.as_str().map(Self::read));
