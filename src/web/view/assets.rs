//! Embedded files, under names that hold their hash, compressed once and cached for good.

use std::io::Write;
use std::sync::LazyLock;

use actix_web::web::Bytes;
use flate2::Compression;
use flate2::write::GzEncoder;
use tokio::sync::OnceCell;

use super::art::{self, TileSet};
use super::raster;

/// In the order of the cascade.
const STYLES: [&str; 13] = [
    include_str!("../../../static/css/1-tokens.css"),
    include_str!("../../../static/css/2-shell.css"),
    include_str!("../../../static/css/3-controls.css"),
    include_str!("../../../static/css/4-tiles.css"),
    include_str!("../../../static/css/5-game.css"),
    include_str!("../../../static/css/6-duel.css"),
    include_str!("../../../static/css/7-pages.css"),
    include_str!("../../../static/css/8-motion.css"),
    include_str!("../../../static/css/9-taps.css"),
    include_str!("../../../static/css/10-board.css"),
    include_str!("../../../static/css/11-floor.css"),
    include_str!("../../../static/css/12-forced-colours.css"),
    include_str!("../../../static/css/13-live.css"),
];

/// A tile's picture is at most 70 CSS pixels high, and half that on a phone.
const RASTER_HEIGHT: u32 = 96;

pub struct Asset {
    name: String,
    hashed_name: String,
    pub content_type: &'static str,
    pub plain: Bytes,
    pub gzipped: Bytes,
}

impl Asset {
    fn new(name: &str, plain: impl Into<Bytes>) -> Self {
        let plain = plain.into();
        let (stem, extension) = name.rsplit_once('.').unwrap_or_default();
        let content_type = match extension {
            "css" => "text/css; charset=utf-8",
            "js" => "text/javascript; charset=utf-8",
            _ => "image/svg+xml",
        };
        let hashed_name = format!("{stem}.{:08x}.{extension}", crc32fast::hash(&plain));
        Self { name: name.into(), hashed_name, content_type, gzipped: gzip_best(&plain), plain }
    }
}

/// An SVG asset as a PNG, for browsers with SVG off. Most never ask, so it is drawn when first wanted.
pub struct Raster {
    name: String,
    hashed_name: String,
    svg: Bytes,
    pub png: OnceCell<Option<Bytes>>,
}

impl Raster {
    fn of(picture: &Asset) -> Self {
        let [name, hashed_name] = [&picture.name, &picture.hashed_name].map(|name| name.replace(".svg", ".png"));
        Self { name, hashed_name, svg: picture.plain.clone(), png: OnceCell::new() }
    }

    pub fn draw(&self) -> Option<Bytes> {
        raster::of_svg(str::from_utf8(&self.svg).ok()?, Some(RASTER_HEIGHT)).map(Bytes::from)
    }
}

fn gzip_best(bytes: &[u8]) -> Bytes {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("writing to memory cannot fail").into()
}

/// Without comments, indentation, or the spaces around rules and between declarations: a fifth smaller, gzipped.
fn stylesheet(source: &str) -> String {
    let rules = source.split("/*").map(|part| part.split_once("*/").map_or(part, |(_, after)| after));
    let lines: String = rules.flat_map(str::lines).map(str::trim).collect();
    lines.replace("; ", ";").replace(" {", "{").replace("{ ", "{").replace(";}", "}")
}

/// Without indentation, or the lines that hold only a comment: a quarter smaller, gzipped.
fn script(source: &str) -> String {
    let is_comment = |line: &str| line.starts_with("//") || line.starts_with("/**") && line.ends_with("*/");
    let lines = source.lines().map(str::trim);
    Vec::from_iter(lines.filter(|line| !line.is_empty() && !is_comment(line))).join("\n")
}

struct Assets {
    files: Vec<Asset>,
    rasters: Vec<Raster>,
}

static ASSETS: LazyLock<Assets> = LazyLock::new(|| {
    let mut files = Vec::from(TileSet::ALL.map(|set| Asset::new(&format!("{}.svg", set.name()), set.sprite())));
    files.push(Asset::new("sheep.svg", art::SHEEP));
    files.push(Asset::new("icon.svg", art::Icon.to_string()));
    let rasters: Vec<_> = files.iter().map(Raster::of).collect();
    // The stylesheet names the pictures, so its hash has to follow theirs.
    let styles = files.iter().zip(&rasters).fold(stylesheet(&STYLES.concat()), |styles, (svg, png)| {
        styles.replace(&svg.name, &svg.hashed_name).replace(&png.name, &png.hashed_name)
    });
    files.extend([
        Asset::new("site.css", styles),
        Asset::new("lobby.css", stylesheet(include_str!("../../../static/css/lobby.css"))),
        Asset::new("race.css", stylesheet(include_str!("../../../static/css/race.css"))),
        Asset::new("host.css", stylesheet(include_str!("../../../static/css/host.css"))),
        Asset::new("campaign.css", stylesheet(include_str!("../../../static/css/campaign.css"))),
        Asset::new("flock.css", stylesheet(include_str!("../../../static/css/flock.css"))),
        Asset::new("replay.css", stylesheet(include_str!("../../../static/css/replay.css"))),
        Asset::new("making.css", stylesheet(include_str!("../../../static/css/making.css"))),
        Asset::new("faces.css", stylesheet(include_str!("../../../static/css/faces.css"))),
        Asset::new("site.js", script(include_str!("../../../static/site.js"))),
        Asset::new("race.js", script(include_str!("../../../static/race.js"))),
        Asset::new("duel.js", script(include_str!("../../../static/duel.js"))),
        Asset::new("htmx.js", include_str!("../../../static/vendor/htmx-4.0.1.min.js")),
    ]);
    Assets { files, rasters }
});

pub fn hashed_name(name: &str) -> &'static str {
    &ASSETS.files.iter().find(|asset| asset.name == name).expect("templates name only assets that exist").hashed_name
}

pub fn file(hashed_name: &str) -> Option<&'static Asset> {
    ASSETS.files.iter().find(|asset| asset.hashed_name == hashed_name)
}

pub fn raster(hashed_name: &str) -> Option<&'static Raster> {
    ASSETS.rasters.iter().find(|raster| raster.hashed_name == hashed_name)
}
