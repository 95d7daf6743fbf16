//! Tile sets from the host's picture folders.

use std::fs;
use std::io::Cursor;
use std::path::Path;
use std::sync::Arc;

use image::{ImageFormat, Rgb, RgbImage, RgbaImage};
use tempfile::TempDir;

use crate::harness::{Browser, Page, Site};

pub const MAGENTA: [u8; 3] = [250, 0, 250];

pub fn picture(format: ImageFormat, (width, height): (u32, u32), colour: [u8; 3]) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    RgbImage::from_pixel(width, height, Rgb(colour)).write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

pub fn put(data: &Path, path: &str, bytes: &[u8]) {
    let path = data.join("tiles").join(path);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

fn with_pets(flags: &[&str]) -> Site {
    let data = TempDir::new().unwrap();
    put(data.path(), "宠物 <1>/1-Rex.PNG", &picture(ImageFormat::Png, (200, 200), MAGENTA));
    put(data.path(), "宠物 <1>/2-咪咪.jpg", &picture(ImageFormat::Jpeg, (200, 100), [0, 0, 250]));
    put(data.path(), "宠物 <1>/10-<Tom>.webp", &picture(ImageFormat::WebP, (8, 8), [0, 250, 0]));
    put(data.path(), "宠物 <1>/.DS_Store", b"litter");
    Site::on(Arc::new(data), sheepstack::testing::DAY * 20_000, flags)
}

fn four_kinds(player: &mut Browser, base: &str) -> Page {
    player.post(
        &format!("{base}/games"),
        &[("mode", "custom"), ("layout", "scatter"), ("tiles", "12"), ("kinds", "4"), ("seed", "1")],
    )
}

fn decode(page: &Page) -> RgbaImage {
    image::load_from_memory(&page.bytes).unwrap().into_rgba8()
}

fn is_near(pixel: &[u8], colour: [u8; 3]) -> bool {
    pixel.iter().zip(colour).all(|(&part, wanted)| part.abs_diff(wanted) < 40)
}

#[test]
fn a_folder_is_a_set_to_choose_named_by_its_files_and_filled_up_with_animals() {
    let site = with_pets(&["--base-path", "/sheep"]);
    let mut player = site.visitor();
    let settings = player.get("/sheep/me/settings");
    assert_eq!(settings.attribute("html", "data-tiles"), "animals");
    assert_eq!(settings.text(".tile-sets label[style]"), "宠物 <1>");
    player.post("/sheep/preferences", &[("tiles", &settings.attribute(".tile-sets label[style] input", "value"))]);
    let game = four_kinds(&mut player, "/sheep");
    let words = player.get(&format!("{}?view=text", game.address()));
    for (kind, name) in ["Rex", "咪咪", "<Tom>", "whale"].into_iter().enumerate() {
        let label = &words.texts(&format!("button[data-kind='{kind}']"))[0];
        assert!(label.to_lowercase().starts_with(&name.to_lowercase()), "{label}");
    }

    let style = game.attribute("html", "style");
    let sprite = decode(&player.get(style.split(['(', ')']).nth(1).unwrap()));
    assert_eq!(sprite.dimensions(), (24 * 96, 96));
    for (kind, colour) in (0..).zip([MAGENTA, [0, 0, 250], [0, 250, 0]]) {
        assert!(is_near(&sprite.get_pixel(kind * 96 + 48, 48).0, colour), "kind {kind}");
    }
    assert_eq!(sprite.get_pixel(96 + 48, 5).0[3], 0, "a wide picture keeps its shape");
    assert_eq!(sprite.get_pixel(3 * 96 + 48, 60).0[3], 255, "the whale");
    player.post("/sheep/preferences", &[("tiles", "cars")]).assert_refused(400, "animals, fruit, shapes");
}

#[test]
fn the_default_set_is_on_pages_in_cards_and_in_animations() {
    for (flags, is_default) in [(&["--tiles", "宠物 <1>"][..], true), (&[], false)] {
        let site = with_pets(flags);
        let mut player = site.visitor();
        let game = four_kinds(&mut player, "");
        assert_eq!(game.has("html[style]"), is_default);
        let ended = player.post(&format!("{}/moves", game.address()), &[("resign", "1")]);
        let replay = ended.attribute("#replay-link", "href");
        let replay = replay.split('?').next().unwrap();
        let card = decode(&player.get(&format!("{replay}.png")));
        assert_eq!(card.pixels().any(|pixel| is_near(&pixel.0, MAGENTA)), is_default);
        let animation = player.get(&format!("{replay}.gif")).bytes;
        let palette = gif::Decoder::new(animation.as_slice()).unwrap().global_palette().unwrap().to_vec();
        assert_eq!(palette.chunks(3).any(|colour| is_near(colour, MAGENTA)), is_default);
    }
}
