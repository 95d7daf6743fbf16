//! What the server skipped or misread of the host's files and settings, while it went on serving.

use std::net::SocketAddr;

use crate::tiles::board::MAX_KINDS;

/// It displays as a line of the log. Its texts are safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Finding {
    /// The path is within the data folder.
    #[error("{path} was skipped: {reason}")]
    Skipped { path: String, reason: Skip },
    /// So many others are in the log alone.
    #[error("and {0} more")]
    More(usize),
    #[error("the default tile set {0} could not be used, so the animals stand in for it")]
    NoDefaultTiles(String),
    #[error(
        "line {line} of blocked-words.txt is not UTF-8 text. Save it as UTF-8; until then the last good list stays"
    )]
    WordsNotText { line: usize },
    #[error("blocked-words.txt cannot be read, so the last good list stays: {0}")]
    WordsUnreadable(String),
    #[error("cannot listen on {address}: {cause}. Choose another address with {flag}")]
    CannotListen { flag: &'static str, address: SocketAddr, cause: String },
    #[error("{0} is no setting, and is ignored; `sheepstack --help` lists them")]
    UnknownSetting(String),
}

/// Why something under `tiles/` is not used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Skip {
    #[error("it is not a JPEG, PNG, WebP, GIF or BMP picture. Save a phone's HEIC photo as a JPEG")]
    Format,
    #[error("it cannot be read: {0}")]
    Unreadable(String),
    #[error("it is larger than {most_mb} MB")]
    Bytes { most_mb: u64 },
    #[error("at {width} by {height} pixels, it needs too much memory. Save a smaller copy")]
    Pixels { width: u32, height: u32 },
    #[error("its set has {MAX_KINDS} pictures already")]
    SetIsFull,
    #[error("another picture of its set is also named {0}")]
    Twin(String),
    #[error("a set's folder holds pictures, and this is no file")]
    NoFile,
    #[error("pictures go in a folder for each set, and this is no folder")]
    NoFolder,
    #[error("a built-in set has this name. Rename the folder")]
    BuiltInName,
    #[error("it holds no picture that can be used")]
    NoPictures,
    #[error("there are {most} sets already")]
    TooManySets { most: usize },
}

impl Skip {
    pub fn unreadable(cause: impl ToString) -> Self {
        Self::Unreadable(crate::text::harmless(&cause.to_string()))
    }
}
