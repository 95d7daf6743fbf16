//! Pictures as phones and editors save them, and the odd files beside them.

use std::fs;
use std::path::Path;

use image::codecs::jpeg::JpegEncoder;
use image::codecs::webp::WebPEncoder;
use image::{ImageEncoder, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};
use tempfile::TempDir;

use super::server::Server;
use crate::picture_sets::{MAGENTA, picture, put};

const BLUE: [u8; 3] = [0, 0, 250];

fn serve(data: &Path) -> Server {
    Server::with(data, &["--tiles", "pets"])
}

fn sprite(server: &Server) -> RgbaImage {
    let style = server.visitor().get("/play").attribute("html", "style");
    let png = server.visitor().get(style.split(['(', ')']).nth(1).unwrap()).bytes;
    image::load_from_memory(&png).unwrap().into_rgba8()
}

fn tile_of(bytes: &[u8]) -> RgbaImage {
    let data = TempDir::new().unwrap();
    put(data.path(), "pets/one.jpg", bytes);
    image::imageops::crop_imm(&sprite(&serve(data.path())), 0, 0, 96, 96).to_image()
}

#[track_caller]
fn assert_colour(pixel: &Rgba<u8>, wanted: [u8; 3]) {
    assert!(pixel.0.iter().zip(wanted).all(|(&part, wanted)| part.abs_diff(wanted) < 8), "{pixel:?} is not {wanted:?}");
}

/// A JPEG that claims to be progressive, and of this size.
fn progressive_header(width: u16, height: u16) -> Vec<u8> {
    let mut bytes = picture(ImageFormat::Jpeg, (8, 8), MAGENTA);
    let frame = bytes.windows(2).position(|marker| marker == [0xFF, 0xC0]).unwrap();
    bytes[frame + 1] = 0xC2;
    bytes[frame + 5..frame + 9].copy_from_slice(&[height.to_be_bytes(), width.to_be_bytes()].concat());
    bytes
}

#[test]
fn a_wide_photo_a_gif_and_a_bitmap_are_tiles_whatever_their_extension() {
    for (format, size) in [(ImageFormat::Jpeg, (4160, 400)), (ImageFormat::Gif, (40, 40)), (ImageFormat::Bmp, (9, 9))] {
        assert_colour(tile_of(&picture(format, size, MAGENTA)).get_pixel(48, 48), MAGENTA);
    }
}

#[test]
fn what_cannot_be_used_is_skipped_and_named_with_its_reason() {
    let good = picture(ImageFormat::Png, (64, 64), MAGENTA);
    let odd = [
        ("pets/LICENSE.txt", b"hello".to_vec(), "not a JPEG, PNG"),
        ("pets/IMG_1.HEIC", b"\0\0\0\x18ftypheic\0\0\0\0mif1heic".to_vec(), "HEIC photo as a JPEG"),
        ("pets/cut.png", good[..good.len() / 2].to_vec(), "cannot be read"),
        ("pets/vast.jpg", progressive_header(9000, 6000), "9000 by 6000 pixels"),
        ("pets/film.png", Vec::new(), "larger than 128 MB"),
        ("pets/Rex.png", good.clone(), "also named Rex"),
        ("loose.png", good.clone(), "no folder"),
        ("many/25.png", good.clone(), "24 pictures already"),
    ];
    let data = TempDir::new().unwrap();
    odd.iter().for_each(|(path, bytes, _)| put(data.path(), path, bytes));
    (1..25).for_each(|number| put(data.path(), &format!("many/{number}.png"), &good));
    put(data.path(), "pets/Rex.jpg", &picture(ImageFormat::Jpeg, (64, 64), BLUE));
    put(data.path(), "pets/@eaDir/Rex.jpg", &good);
    put(data.path(), "fruit/plum.png", &good);
    fs::File::create(data.path().join("tiles/pets/film.png")).unwrap().set_len(129 << 20).unwrap();

    let server = serve(data.path());
    assert_colour(sprite(&server).get_pixel(48, 48), BLUE);
    let log = server.log();
    let folders = [("pets/@eaDir", "no file"), ("fruit", "built-in set")];
    for (path, reason) in odd.iter().map(|&(path, _, reason)| (path, reason)).chain(folders) {
        let line = log.lines().find(|line| line.contains(&format!("tiles/{path} was skipped")));
        assert!(line.is_some_and(|line| line.contains(reason)), "{path}: {log}");
    }
}

#[test]
fn a_default_set_without_a_good_picture_gives_way_to_the_animals() {
    let data = TempDir::new().unwrap();
    put(data.path(), "pets/IMG_1.HEIC", b"no picture");
    let server = serve(data.path());
    assert_eq!(server.visitor().get("/play").attribute("html", "data-tiles"), "animals");
    assert!(server.log().contains("the animals stand in"), "{}", server.log());
}

#[test]
fn pictures_go_in_the_order_of_their_numbers() {
    let names = ["1", "2", "10", "IMG (9)", "img (10)", "rex", "Rex 2"];
    let colour = |place: u32| [place as u8 * 30, 0, 0];
    let data = TempDir::new().unwrap();
    for (name, place) in names.iter().zip(0..) {
        put(data.path(), &format!("pets/{name}.png"), &picture(ImageFormat::Png, (4, 4), colour(place)));
    }
    let sprite = sprite(&serve(data.path()));
    (0..7).for_each(|place| assert_colour(sprite.get_pixel(place * 96 + 48, 48), colour(place)));
}

#[test]
fn soft_edges_keep_their_colour_whether_scaled_down_or_up() {
    for side in [960, 10] {
        let stripes = RgbaImage::from_fn(side, side, |x, _| Rgba([if x % 2 == 0 { 255 } else { 0 }; 4]));
        let mut png = std::io::Cursor::new(Vec::new());
        stripes.write_to(&mut png, ImageFormat::Png).unwrap();
        let tile = tile_of(png.get_ref());
        let soft = Vec::from_iter(tile.pixels().filter(|pixel| (40..215).contains(&pixel.0[3])));
        assert!(soft.len() > 1000);
        soft.into_iter().for_each(|pixel| assert_colour(pixel, [255; 3]));
    }
}

#[test]
fn a_display_p3_photo_keeps_its_colours() {
    let mut jpeg = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut jpeg, 95);
    encoder.set_icc_profile(moxcms::ColorProfile::new_display_p3().encode().unwrap()).unwrap();
    // This is how Display P3 writes sRGB's red.
    encoder.encode_image(&RgbImage::from_pixel(16, 16, Rgb([234, 51, 35]))).unwrap();
    let Rgba([red, green, ..]) = *tile_of(&jpeg).get_pixel(48, 48);
    assert!(red > 250, "{red}");
    assert!(green < 20, "{green}");
}

#[test]
fn a_photo_is_turned_as_its_exif_data_says() {
    let quarter_turn = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let left_is_blue = RgbImage::from_fn(64, 64, |x, _| Rgb(if x < 32 { BLUE } else { MAGENTA }));
    let mut files = [Vec::new(), Vec::new(), Vec::new()];
    let [jpeg, webp, headed_webp] = &mut files;
    let mut encoder = JpegEncoder::new(jpeg);
    encoder.set_exif_metadata(quarter_turn.into()).unwrap();
    left_is_blue.write_with_encoder(encoder).unwrap();
    for (file, heading) in [(webp, &b""[..]), (headed_webp, b"Exif\0\0")] {
        let mut encoder = WebPEncoder::new_lossless(file);
        encoder.set_exif_metadata([heading, quarter_turn].concat()).unwrap();
        left_is_blue.write_with_encoder(encoder).unwrap();
    }
    files.iter().for_each(|file| assert_colour(tile_of(file).get_pixel(80, 10), BLUE));
}

#[test]
fn a_picture_that_is_replaced_shows_after_a_restart() {
    let data = TempDir::new().unwrap();
    for colour in [MAGENTA, BLUE] {
        put(data.path(), "pets/Rex.bmp", &picture(ImageFormat::Bmp, (8, 8), colour));
        assert_colour(sprite(&serve(data.path())).get_pixel(48, 48), colour);
    }
}
