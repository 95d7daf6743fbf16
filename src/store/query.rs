//! Cached statements, by how many rows they return.

use rusqlite::{Params, Row};
use strum::VariantArray;

use super::{Db, Result, StoreError};
use crate::model::mode::Mode;
use crate::variants::by_name;

pub(super) trait Query {
    /// Returns the number of rows changed.
    fn run(&self, sql: &str, params: impl Params) -> Result<usize>;

    fn all<T>(&self, sql: &str, params: impl Params, read: impl FnMut(&Row) -> Result<T>) -> Result<Vec<T>>;

    /// For statements that return at most one row.
    fn maybe<T>(&self, sql: &str, params: impl Params, read: impl FnMut(&Row) -> Result<T>) -> Result<Option<T>> {
        Ok(self.all(sql, params, read)?.pop())
    }

    fn value<T: rusqlite::types::FromSql>(&self, sql: &str, params: impl Params) -> Result<Option<T>> {
        Ok(self.maybe(sql, params, |row| Ok(row.get::<_, Option<T>>(0)?))?.flatten())
    }

    fn exists(&self, sql: &str, params: impl Params) -> Result<bool> {
        Ok(self.maybe(sql, params, |_| Ok(()))?.is_some())
    }
}

impl Query for Db {
    fn run(&self, sql: &str, params: impl Params) -> Result<usize> {
        Ok(self.prepare_cached(sql)?.execute(params)?)
    }

    fn all<T>(&self, sql: &str, params: impl Params, read: impl FnMut(&Row) -> Result<T>) -> Result<Vec<T>> {
        self.prepare_cached(sql)?.query_and_then(params, read)?.collect()
    }
}

/// Reads a column that holds the name of a variant, or null.
pub(super) fn variant<T: Copy + VariantArray + Into<&'static str>>(row: &Row, column: &str) -> Result<Option<T>> {
    row.get::<_, Option<String>>(column)?
        .map(|name| by_name(&name).ok_or_else(|| StoreError::damaged(name)))
        .transpose()
}

/// Reads the columns `mode` and `detail`.
pub(super) fn mode(row: &Row) -> Result<Mode> {
    let (name, detail): (String, String) = (row.get("mode")?, row.get("detail")?);
    Mode::parse(&name, &detail).ok_or_else(|| StoreError::damaged(name))
}

pub(super) fn required<T>(value: Option<T>) -> Result<T> {
    value.ok_or_else(|| StoreError::damaged("it is missing"))
}
