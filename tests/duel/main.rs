//! The duel's engine, through its public interface.

mod arena;
mod bout;
mod codec;
mod fixtures;
mod house;
mod rules;
mod script;
mod script_limits;
