//! All SQL. Each module holds plain functions over a connection, and calls no other's writes; `Store` runs them off the
//! request workers.

mod backup;
pub mod bots;
pub mod challenges;
mod checkpoints;
pub mod contests;
pub mod dailies;
pub mod deals;
pub mod duels;
pub mod export;
pub mod file;
pub mod flocks;
pub mod games;
pub mod growth;
pub mod host_key;
mod ids;
pub mod inbox;
pub mod moderation;
mod packing;
pub mod players;
pub mod progress;
mod query;
mod queue;
pub mod race_claims;
pub mod racers;
pub mod races;
pub mod ratings;
pub mod records;
pub mod reports;
mod restore;
pub mod standings;
pub mod stats;
pub mod subjects;
pub mod times;
mod writer;

pub use queue::Store;
use rusqlite::ErrorCode;

pub type Db = rusqlite::Connection;
pub type Result<T, E = StoreError> = std::result::Result<T, E>;

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error("the database is locked or overloaded")]
    Busy,
    #[error("the disk is full")]
    Full,
    #[error("the database failed: {0}")]
    Failed(String),
}

impl StoreError {
    fn damaged(cause: impl std::fmt::Display) -> Self {
        Self::Failed(format!("a stored value is damaged: {cause}"))
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::Busy,
            Some(ErrorCode::DiskFull) => Self::Full,
            _ => Self::Failed(error.to_string()),
        }
    }
}
