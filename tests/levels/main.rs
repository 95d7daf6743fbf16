//! What players bring: level files, board files and drawings.

#[path = "../solver/boards.rs"]
#[allow(dead_code, reason = "the solver's tests use the rest")]
mod boards;
mod dealing;
mod drawings;
mod errors;
mod reading;
mod shapes;
