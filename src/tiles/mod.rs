//! The tile game. It knows nothing of HTTP, SQL or the clock.

pub mod advice;
pub mod blame;
pub mod board;
pub mod board_file;
pub mod campaign;
pub mod codec;
pub mod course;
pub mod deal;
pub mod difficulty;
pub mod drawing;
pub mod game;
pub mod layout;
pub mod layouts;
pub mod level;
mod line;
pub mod moves;
mod outlook;
pub mod position;
pub mod puzzle;
pub mod recipe;
pub mod redeal;
mod rescue;
pub mod review;
pub mod sight;
pub mod solve;
mod tile_bits;
mod undo;
