//! The tile sets that this site offers, built in or the host's own, and which of them is its default.

use std::sync::Arc;

use askama::Template;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use image::imageops;

use super::art::{self, TileSet};
use super::picture_set::{self, PictureSet};
use super::thumbnail::SIDE;
use crate::app::hosting::Finding;
use crate::config::Config;
use crate::text;
use crate::tiles::board::MAX_KINDS;

/// Each kind's picture for link cards and animations, as SVG elements that fill a square of 36 units.
pub type Pictures = Arc<[String; MAX_KINDS]>;

#[derive(Template)]
#[template(path = "art/picture.svg")]
struct EmbeddedPicture {
    base64: String,
}

#[derive(Clone)]
pub enum OfferedSet {
    BuiltIn(TileSet),
    Hosted(Arc<PictureSet>),
}

#[derive(Debug, thiserror::Error)]
#[error("--tiles is {wanted:?}, and there is no such set. Give one of {offered}")]
pub struct NoSuchSet {
    wanted: String,
    offered: String,
}

pub struct TileSets {
    pub all: Vec<OfferedSet>,
    pub default: OfferedSet,
    /// Those of the default.
    pub pictures: Pictures,
}

impl OfferedSet {
    /// What forms and cookies call it.
    pub fn id(&self) -> &str {
        match self {
            Self::BuiltIn(set) => set.name(),
            Self::Hosted(set) => &set.id,
        }
    }

    fn name(&self) -> &str {
        self.hosted().map_or(self.id(), |set| &set.name)
    }

    pub fn hosted(&self) -> Option<&PictureSet> {
        if let Self::Hosted(set) = self { Some(set) } else { None }
    }

    fn pictures(&self) -> [String; MAX_KINDS] {
        let sprite = match self {
            Self::BuiltIn(TileSet::Animals) => return art::animals().map(String::from),
            Self::BuiltIn(set) => picture_set::sprite_of(*set),
            Self::Hosted(set) => picture_set::decode(&set.sprite),
        };
        std::array::from_fn(|kind| {
            let picture = imageops::crop_imm(&sprite, kind as u32 * SIDE, 0, SIDE, SIDE).to_image();
            EmbeddedPicture { base64: STANDARD.encode(picture_set::png(&picture)) }.to_string()
        })
    }
}

impl TileSets {
    /// What is skipped is added to the `findings`.
    pub fn load(config: &Config, findings: &mut Vec<Finding>) -> Result<Self, NoSuchSet> {
        let data = config.data.folder();
        let hosted = picture_set::load_all(&data, findings).into_iter().map(|set| OfferedSet::Hosted(set.into()));
        let all = Vec::from_iter(TileSet::ALL.map(OfferedSet::BuiltIn).into_iter().chain(hosted));
        let is_wanted = |name: &str| text::key(name) == text::key(&config.tiles);
        let folders = picture_set::entries(&data.tiles_folder()).unwrap_or_default();
        let default = match all.iter().rfind(|set| is_wanted(set.name())) {
            Some(set) => set.clone(),
            // The setting is right, and only the pictures are not.
            None if folders.iter().any(|folder| is_wanted(&picture_set::file_name(folder))) => {
                findings.push(Finding::NoDefaultTiles(text::harmless(&config.tiles)));
                OfferedSet::BuiltIn(TileSet::Animals)
            }
            None => {
                let offered = Vec::from_iter(all.iter().map(OfferedSet::name)).join(", ");
                return Err(NoSuchSet { wanted: config.tiles.clone(), offered });
            }
        };
        Ok(Self { pictures: default.pictures().into(), default, all })
    }

    pub fn find(&self, id: &str) -> Option<&OfferedSet> {
        self.all.iter().find(|set| set.id() == id)
    }

    pub fn sprite(&self, hashed_name: &str) -> Option<&PictureSet> {
        self.all.iter().filter_map(OfferedSet::hosted).find(|set| set.hashed_name == hashed_name)
    }
}
