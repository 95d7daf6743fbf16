//! The caches that requests share.

use std::hash::Hash;

use actix_web::web::Bytes;
use quick_cache::sync::Cache;
use quick_cache::{OptionsBuilder, Weighter};

const IMAGE_BYTES: u64 = 8 << 20;

/// Images of any format, by a name that tells apart all that differ.
pub type Images = Cache<String, Bytes, BySize>;

#[derive(Clone)]
pub struct BySize;

impl Weighter<String, Bytes> for BySize {
    fn weight(&self, name: &String, image: &Bytes) -> u64 {
        (name.len() + image.len()) as u64
    }
}

pub fn images() -> Images {
    of_latest(IMAGE_BYTES, BySize)
}

/// Half of it is for the latest entries, since a link is fetched, or a form sent again, just after the first time.
pub fn of_latest<K: Eq + Hash, V: Clone, W: Weighter<K, V> + Clone>(capacity: u64, weighter: W) -> Cache<K, V, W> {
    let mut options = OptionsBuilder::new();
    options.shards(1).estimated_items_capacity(500).weight_capacity(capacity).hot_allocation(0.5);
    Cache::with_options(
        options.build().expect("the options are valid"),
        weighter,
        Default::default(),
        Default::default(),
    )
}
