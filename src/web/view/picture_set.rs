//! Tile sets from the host's folders of pictures. Each is scaled once, at the start, into one sprite.

use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use actix_web::web::Bytes;
use image::imageops::{self, FilterType};
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage};

use super::art::TileSet;
use super::raster;
use crate::text;
use crate::tiles::board::MAX_KINDS;

/// The side of a picture in the sprite, in pixels.
pub const SIDE: u32 = 96;
const MOST_SETS: usize = 16;
const MOST_MEGABYTES: u64 = 8;
const LONGEST_SIDE: u32 = 4096;
/// What systems leave in a folder of pictures, besides files that begin with a dot.
const LITTER: [&str; 3] = ["thumbs.db", "desktop.ini", "__macosx"];

#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", text::harmless(&path.display().to_string()))]
pub struct BadPicture {
    path: PathBuf,
    cause: String,
}

fn bad(path: &Path, cause: impl ToString) -> BadPicture {
    BadPicture { path: path.into(), cause: cause.to_string() }
}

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

/// A set for each folder in `root`, which need not exist.
pub fn load_all(root: &Path) -> Result<Vec<PictureSet>, BadPicture> {
    let folders = if root.exists() { entries(root)? } else { Vec::new() };
    if folders.len() > MOST_SETS {
        return Err(bad(root, format_args!("it holds {} sets, and may hold {MOST_SETS}", folders.len())));
    }
    folders.iter().map(|folder| load(folder)).collect()
}

fn load(folder: &Path) -> Result<PictureSet, BadPicture> {
    let name = text::harmless(&folder.file_name().unwrap_or_default().to_string_lossy());
    if !folder.is_dir() {
        return Err(bad(folder, "pictures go in a folder for each set, and this is no folder"));
    } else if TileSet::ALL.iter().any(|set| set.name() == name) {
        return Err(bad(folder, "a built-in set has this name. Rename the folder"));
    }
    let files = entries(folder)?;
    if !(1..=MAX_KINDS).contains(&files.len()) {
        return Err(bad(folder, format_args!("it holds {} pictures, and a set has 1 to {MAX_KINDS}", files.len())));
    }
    let mut sprite = sprite_of(TileSet::Animals);
    let mut kind_names = Vec::<String>::new();
    for (file, kind) in files.iter().zip(0..) {
        let kind_name = kind_name(file);
        if kind_names.iter().any(|earlier| text::key(earlier) == text::key(&kind_name)) {
            return Err(bad(file, format_args!("another picture of the set is also named \"{kind_name}\"")));
        }
        kind_names.push(kind_name);
        imageops::replace(&mut sprite, &picture(file)?, kind * i64::from(SIDE), 0);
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

/// In the order of their names, where 2 comes before 10.
fn entries(folder: &Path) -> Result<Vec<PathBuf>, BadPicture> {
    let listed = fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = listed.map_err(|error| bad(folder, error))?;
    let name = |path: &PathBuf| text::key(&path.file_name().unwrap_or_default().to_string_lossy());
    paths.retain(|path| !name(path).starts_with('.') && !LITTER.contains(&name(path).as_str()));
    paths.sort_by_cached_key(|path| (split_number(&name(path)).0.parse().unwrap_or(u64::MAX), name(path)));
    Ok(paths)
}

fn split_number(name: &str) -> (&str, &str) {
    name.split_at(name.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(name.len()))
}

/// "Rex" for `01-Rex.png`.
fn kind_name(file: &Path) -> String {
    let stem = text::harmless(&file.file_stem().unwrap_or_default().to_string_lossy());
    let unnumbered = split_number(&stem).1.strip_prefix(['-', '_', '.', ' ']).map(str::trim);
    unnumbered.filter(|name| !name.is_empty()).unwrap_or(&stem).into()
}

/// Whole, and centred in a square.
fn picture(file: &Path) -> Result<RgbaImage, BadPicture> {
    let metadata = fs::metadata(file).map_err(|error| bad(file, error))?;
    if !metadata.is_file() || metadata.len() > MOST_MEGABYTES << 20 {
        return Err(bad(file, format_args!("a picture must be a file of at most {MOST_MEGABYTES} MB")));
    }
    let bytes = fs::read(file).map_err(|error| bad(file, error))?;
    let format = image::guess_format(&bytes).ok().filter(ImageFormat::reading_enabled);
    let format = format.ok_or_else(|| bad(file, "it is not a PNG, JPEG or WebP picture"))?;
    let damaged = |error: ImageError| bad(file, format_args!("the picture cannot be read: {error}"));
    let mut decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    let orientation = decoder.orientation().map_err(damaged)?;
    if width.max(height) > LONGEST_SIDE {
        return Err(bad(file, format_args!("it is {width} by {height} pixels, and may be {LONGEST_SIDE} a side")));
    }
    let whole = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    let mut small = if width.max(height) > SIDE {
        whole.thumbnail(SIDE, SIDE)
    } else {
        whole.resize(SIDE, SIDE, FilterType::Triangle)
    };
    small.apply_orientation(orientation);
    let mut square = RgbaImage::new(SIDE, SIDE);
    let [x, y] = [small.width(), small.height()].map(|side| i64::from(SIDE - side) / 2);
    imageops::replace(&mut square, &small.into_rgba8(), x, y);
    Ok(square)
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
