//! Embedded files, under names that hold their hash, compressed once and cached for good.

use std::sync::LazyLock;

use actix_web::http::header;
use actix_web::web::{Bytes, Path};
use actix_web::{HttpRequest, HttpResponse};

use super::art::{self, TileSet};
use super::problem::Problem;
use super::{Reply, gzip};

/// In the order of the cascade.
const STYLES: [&str; 10] = [
    include_str!("../../static/css/1-tokens.css"),
    include_str!("../../static/css/2-shell.css"),
    include_str!("../../static/css/3-controls.css"),
    include_str!("../../static/css/4-tiles.css"),
    include_str!("../../static/css/5-game.css"),
    include_str!("../../static/css/6-duel.css"),
    include_str!("../../static/css/7-pages.css"),
    include_str!("../../static/css/8-motion.css"),
    include_str!("../../static/css/9-taps.css"),
    include_str!("../../static/css/10-live.css"),
];

struct Asset {
    name: String,
    hashed_name: String,
    content_type: &'static str,
    plain: Bytes,
    gzipped: Bytes,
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
        Self { name: name.into(), hashed_name, content_type, gzipped: gzip::tightly(&plain).into(), plain }
    }
}

/// Without comments or indentation.
fn stylesheet() -> String {
    let source = STYLES.concat();
    let rules = source.split("/*").map(|part| part.split_once("*/").map_or(part, |(_, after)| after));
    rules.flat_map(str::lines).map(str::trim).collect()
}

static ASSETS: LazyLock<Vec<Asset>> = LazyLock::new(|| {
    let mut assets = Vec::from(TileSet::ALL.map(|set| Asset::new(&format!("{}.svg", set.name()), set.sprite())));
    // The stylesheet names the sprites, so its hash has to follow theirs.
    let styles = assets.iter().fold(stylesheet(), |styles, sprite| styles.replace(&sprite.name, &sprite.hashed_name));
    assets.extend([
        Asset::new("site.css", styles),
        Asset::new("site.js", include_str!("../../static/site.js")),
        Asset::new("htmx.js", include_str!("../../static/vendor/htmx-4.0.1.min.js")),
        Asset::new("icon.svg", art::icon().to_string()),
    ]);
    assets
});

pub fn hashed_name(name: &str) -> &'static str {
    &ASSETS.iter().find(|asset| asset.name == name).expect("templates name only assets that exist").hashed_name
}

pub async fn serve(request: HttpRequest, name: Path<String>) -> Reply {
    let asset = ASSETS.iter().find(|asset| asset.hashed_name == *name).ok_or(Problem::not_found("problem-no-page"))?;
    let mut response = HttpResponse::Ok();
    response
        .content_type(asset.content_type)
        .insert_header((header::CACHE_CONTROL, "public, max-age=31536000, immutable"))
        .insert_header((header::VARY, "Accept-Encoding"));
    Ok(if gzip::is_accepted(&request) {
        response.insert_header((header::CONTENT_ENCODING, "gzip")).body(asset.gzipped.clone())
    } else {
        response.body(asset.plain.clone())
    })
}
