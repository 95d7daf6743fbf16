//! Why a use case did not do what it was asked.

use jiff::civil::Date;

use super::work::pool::Busy;
use crate::duel::script::Fault;
use crate::portable::CodeError;
use crate::store::StoreError;
use crate::tiles::level::LevelError;
use crate::tiles::recipe::RecipeError;

pub type Result<T, E = Rejection> = std::result::Result<T, E>;

/// Return one with `?`: in a transaction, that undoes its writes. `web::http::problem` gives each its status and its sentence.
#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum Rejection {
    NoGame,
    NoDeal,
    NoReplay,
    NoDuel,
    NoBot,
    NoFlock,
    NoRace,
    /// No player, bot or flock is there to report or moderate.
    NoName,
    NoDaily(Date),
    NoLevel,
    NoRematch,
    /// The campaign is open only as far as this level.
    LockedPast(usize),
    /// The deal is a daily whose ranked try the player has yet to finish.
    RankedFirst,
    /// The deal is being raced, and the player has not finished that race.
    RaceFirst,
    /// A race needs a board that is dealt for it.
    NotRaceable,
    /// A race lasts at most this many minutes.
    RaceTooLong(u64),
    /// A race has at most this many rounds.
    TooManyRounds(u64),
    /// The player already has this many races that are not over.
    TooManyRaces(usize),
    /// The race already has this many racers.
    RaceFull(usize),
    RaceNameTaken(String),
    RaceStarted,
    RaceNotOver,
    RaceOver,
    RaceEmpty,
    RaceLocked,
    RemovedFromRace,
    /// Nobody in the race has this name.
    NoRacer(String),
    NotRaceOrganiser,
    RetryOver,
    CodeIsDuel,
    UnknownKey,
    Banned,
    NameBlocked,
    /// The host gave the player this name.
    NameLocked(String),
    /// The host has fixed this as the bot's name.
    BotNameLocked(String),
    BotBarred,
    FlockNameTaken,
    /// What is left of the disk is kept for the games that are open.
    DiskLow,
    ScriptsOff,
    BotsFull,
    /// A script's fault, and the line that it is on.
    Script(Fault, String),
    Code(#[from] CodeError),
    Recipe(#[from] RecipeError),
    Level(#[from] LevelError),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Busy(#[from] Busy),
}
