//! Tile sets from the host's folders of pictures. Each becomes one sprite, at the start. What cannot be used is skipped.

use std::fs;
use std::io::Cursor;
use std::panic::catch_unwind;
use std::path::{Path, PathBuf};

use actix_web::web::Bytes;
use image::{ImageFormat, RgbaImage, imageops};

use super::art::TileSet;
use super::raster;
use super::thumbnail::{self, SIDE};
use crate::app::hosting::{Finding, Skip};
use crate::model::secret;
use crate::store::file::{DataDir, MOST_PICTURE_MB};
use crate::text;
use crate::tiles::board::MAX_KINDS;

const MOST_SETS: usize = 16;
/// What systems leave in a folder of pictures, besides files that begin with a dot.
const LITTER: [&str; 3] = ["thumbs.db", "desktop.ini", "__macosx"];

pub struct PictureSet {
    /// Its folder's.
    pub name: String,
    /// That name as a cookie can hold it.
    pub id: String,
    /// Of its first kinds. The rest are the built-in animals.
    pub kind_names: Vec<String>,
    pub sprite: Bytes,
    pub hashed_name: String,
}

struct Loader<'a> {
    data: &'a DataDir,
    findings: &'a mut Vec<Finding>,
    /// Scaled pictures are kept here, so that a restart does not wait for photos.
    cache: PathBuf,
    cached: Vec<PathBuf>,
}

/// A set for each folder under `tiles`, which need not exist.
pub fn load_all(data: &DataDir, findings: &mut Vec<Finding>) -> Vec<PictureSet> {
    let mut loader = Loader { data, findings, cache: data.cache_folder().join("tiles"), cached: Vec::new() };
    let root = data.tiles_folder();
    let folders = if root.exists() { loader.or_skip(&root, entries(&root)) } else { None };
    let mut sets = Vec::new();
    for folder in folders.unwrap_or_default() {
        let set = if sets.len() < MOST_SETS { loader.set(&folder) } else { Err(Skip::TooManySets { most: MOST_SETS }) };
        sets.extend(loader.or_skip(&folder, set));
    }
    for stale in entries(&loader.cache).unwrap_or_default().iter().filter(|file| !loader.cached.contains(file)) {
        let _ = fs::remove_file(stale);
    }
    sets
}

impl Loader<'_> {
    fn or_skip<T>(&mut self, path: &Path, outcome: Result<T, Skip>) -> Option<T> {
        let path = text::harmless(&path.strip_prefix(&self.data.0).unwrap_or(path).to_string_lossy());
        outcome.map_err(|reason| self.findings.push(Finding::Skipped { path, reason })).ok()
    }

    fn set(&mut self, folder: &Path) -> Result<PictureSet, Skip> {
        let name = file_name(folder);
        if !folder.is_dir() {
            return Err(Skip::NoFolder);
        } else if TileSet::ALL.iter().any(|set| set.name() == name) {
            return Err(Skip::BuiltInName);
        }
        let mut sprite = sprite_of(TileSet::Animals);
        let mut kind_names = Vec::new();
        for file in entries(folder)? {
            let picture = self.picture(&file, &kind_names);
            if let Some(picture) = self.or_skip(&file, picture) {
                imageops::replace(&mut sprite, &picture, kind_names.len() as i64 * i64::from(SIDE), 0);
                kind_names.push(kind_name(&file));
            }
        }
        if kind_names.is_empty() {
            return Err(Skip::NoPictures);
        }
        let sprite = png(&sprite);
        Ok(PictureSet {
            id: form_urlencoded::byte_serialize(name.as_bytes()).collect(),
            hashed_name: format!("tiles.{:08x}.png", crc32fast::hash(&sprite)),
            name,
            kind_names,
            sprite: sprite.into(),
        })
    }

    fn picture(&mut self, file: &Path, earlier_names: &[String]) -> Result<RgbaImage, Skip> {
        let metadata = fs::metadata(file).map_err(Skip::unreadable)?;
        let name = kind_name(file);
        if !metadata.is_file() {
            return Err(Skip::NoFile);
        } else if earlier_names.len() == MAX_KINDS {
            return Err(Skip::SetIsFull);
        } else if earlier_names.iter().any(|earlier| text::key(earlier) == text::key(&name)) {
            return Err(Skip::Twin(name));
        } else if metadata.len() > MOST_PICTURE_MB << 20 {
            return Err(Skip::Bytes { most_mb: MOST_PICTURE_MB });
        }
        let version = format!("{file:?} {} {:?} {}", metadata.len(), metadata.modified(), env!("CARGO_PKG_VERSION"));
        let cached = self.cache.join(secret::spell(secret::hash(version))).with_extension("png");
        self.cached.push(cached.clone());
        if let Ok(picture) = image::open(&cached) {
            return Ok(picture.into_rgba8());
        }
        let picture = catch_unwind(|| thumbnail::of(file)).map_err(|_| Skip::unreadable("it is damaged"))??;
        // If this fails, the picture is scaled again next time.
        let _ = fs::create_dir_all(&self.cache).and_then(|()| fs::write(cached, png(&picture)));
        Ok(picture)
    }
}

pub fn file_name(path: &Path) -> String {
    text::harmless(&path.file_name().unwrap_or_default().to_string_lossy())
}

/// In the order of their names, where 2 comes before 10, and `Rex` before `Rex 2`.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>, Skip> {
    let listed = fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = listed.map_err(Skip::unreadable)?;
    paths.retain(|path| !file_name(path).starts_with('.') && !LITTER.contains(&text::key(&file_name(path)).as_str()));
    let stem = |path: &PathBuf| text::key(&path.file_stem().unwrap_or_default().to_string_lossy());
    let mut named = Vec::from_iter(paths.into_iter().map(|path| (stem(&path), path)));
    named.sort_by(|one, other| alphanumeric_sort::compare_str(&one.0, &other.0).then_with(|| one.1.cmp(&other.1)));
    Ok(named.into_iter().map(|(_, path)| path).collect())
}

/// "Rex" for `01-Rex.png`.
fn kind_name(file: &Path) -> String {
    let stem = text::harmless(&file.file_stem().unwrap_or_default().to_string_lossy());
    let unnumbered = stem
        .trim_start_matches(|letter: char| letter.is_ascii_digit())
        .strip_prefix(['-', '_', '.', ' '])
        .map(str::trim);
    unnumbered.filter(|name| !name.is_empty()).unwrap_or(&stem).into()
}

pub fn sprite_of(set: TileSet) -> RgbaImage {
    let drawn = raster::of_svg(&set.sprite(), Some(SIDE)).expect("the built-in sprites can be drawn");
    decode(&drawn)
}

/// A PNG that was made here.
pub fn decode(png: &[u8]) -> RgbaImage {
    image::load_from_memory_with_format(png, ImageFormat::Png).expect("our own PNGs are sound").into_rgba8()
}

pub fn png(picture: &RgbaImage) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, ImageFormat::Png).expect("writing to memory cannot fail");
    bytes.into_inner()
}
