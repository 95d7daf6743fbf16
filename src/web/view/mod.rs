//! What templates draw, worked out from games. Several pages share each of these.

pub mod arena;
pub mod changes;
pub mod film;
pub mod paging;
pub mod playhead;
pub mod scene;
pub mod share;
pub mod table;
mod words;
