//! The real binary, as a host runs it: commands, signals, and what happens when the machine lets it down.

// Signals, and the limit that stands in for a full disk, are used in their Linux form.
#![cfg(target_os = "linux")]

mod backup;
mod commands;
mod crashes;
mod moderation;
mod monitoring;
mod outages;
mod pictures;
mod player;
mod privacy;
pub mod program;
mod refused_starts;
mod server;
mod settings;
mod stopping;
mod upkeep;
mod words;
