//! What templates draw, worked out from games. Several features share each of these.

pub mod animation;
pub mod arena;
pub mod art;
pub mod assets;
pub mod caption;
pub mod cards;
pub mod changes;
pub mod conclusion;
mod context;
pub mod dare;
pub mod emblem;
pub mod film;
pub mod graph;
pub mod heap;
mod hint;
mod lettering;
pub mod paging;
pub mod picture_set;
pub mod pins;
pub mod playhead;
pub mod preferences;
pub mod raster;
pub mod scene;
pub mod share;
pub mod site;
mod svg_path;
pub mod table;
mod thumbnail;
pub mod tile_sets;
pub mod verdict;

pub use context::{Context, Section};
