use serde_json::json;
use sheepstack::tiles::board::Rules;

use crate::harness::{Browser, Page, Site};

fn custom(site: &Site, numbers: &[(&str, &str)]) -> Page {
    site.visitor().post("/games", &[&[("mode", "custom")], numbers].concat())
}

fn upload(player: &mut Browser, file: &[u8]) -> Page {
    let head = b"--edge\r\nContent-Disposition: form-data; name=\"file\"; filename=\"level.json\"\r\n\r\n";
    let mut sender = player.with("content-type", "multipart/form-data; boundary=edge");
    let page = sender.send("POST", "/levels", &[head, file, b"\r\n--edge--\r\n"].concat());
    player.cookies = sender.cookies;
    player.follow(page)
}

fn board_file(kinds: &[u8]) -> String {
    let tiles: Vec<_> = kinds.iter().map(|kind| json!({"x": 0, "y": 0, "kind": kind})).collect();
    json!({"slots": 7, "match": 3, "tile_size": 8, "tiles": tiles}).to_string()
}

#[test]
fn the_players_own_numbers_are_dealt_rounded_and_said_to_be() {
    let site = Site::start();
    let page = custom(&site, &[("layout", "scatter"), ("tiles", "30"), ("kinds", "4"), ("slots", "9"), ("match", "4")]);
    let game = site.game(&page);
    assert_eq!((game.board().kinds().len(), game.board().rules()), (32, Rules { slots: 9, match_size: 4 }));
    assert_eq!(page.text("#notice"), "Rounded up from 30 to 32 tiles.");
}

#[test]
fn every_number_has_a_field_in_some_layout() {
    let site = Site::start();
    let forms = ["scatter", "meadow"].map(|layout| site.visitor().get(&format!("/play/custom?layout={layout}")));
    for name in ["tiles", "kinds", "layers", "per_layer", "piles", "pile_size", "shrink", "slots", "match"] {
        assert!(forms.iter().any(|form| form.has(&format!("input[name={name}]"))), "{name}");
    }
}

#[test]
fn impossible_numbers_return_the_form_with_the_values_and_the_cause() {
    let site = Site::start();
    for (layout, name, value, cause) in [
        ("scatter", "tiles", "99999999999999999999999", "Tiles must be a whole number from 1 to 600"),
        ("scatter", "kinds", "-1", "Kinds must be"),
        ("scatter", "tiles", "\"><b>", "Tiles must be"),
        ("scatter", "tiles", "9", "15 kinds need at least 45 tiles"),
        ("scatter", "slots", "2", "2 slots cannot hold a match of 3"),
        ("meadow", "per_layer", "400", "at most 600"),
        ("meadow", "shrink", "10", "Layer 4 has room for 24"),
        ("pyramid", "piles", "0", "93 tiles are left over"),
        ("pyramid", "layers", "8", "at least 288 tiles"),
        ("classic", "seed", "soon", "Seed must be"),
    ] {
        let page = custom(&site, &[("layout", layout), (name, value)]);
        page.assert_refused(400, cause);
        assert_eq!(page.attribute(&format!("input[name={name}]"), "value"), value);
    }
    assert_eq!(site.rows("players"), 0);
}

#[test]
fn a_typed_file_shows_its_verdict_and_is_then_played_as_it_is() {
    let site = Site::start();
    let mut player = site.visitor();
    for (kinds, verdict) in [(&[0, 1, 0, 1, 0, 1][..], "can be won"), (&crate::steps::SEVEN_KINDS, "cannot be won")] {
        let page = upload(&mut player, board_file(kinds).as_bytes());
        assert!(page.text("h1").ends_with(verdict));
        assert_eq!(site.game(&player.press(&page, "form:has([name=code]) button")).board().kinds(), kinds);
    }
}

#[test]
fn an_untyped_level_is_dealt_around_its_presets_whether_pasted_or_uploaded_as_utf16() {
    let site = Site::start();
    let mut player = site.visitor();
    let tiles: Vec<_> =
        (0..9).map(|index| json!({"type": if index < 3 { 5 } else { 0 }, "rolNum": index * 4})).collect();
    let level = format!("const map_data = {};", json!({"blockTypeData": {"1": 1, "2": 1}, "levelData": {"1": tiles}}));
    let wide: Vec<u8> = format!("\u{FEFF}{level}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let pasted = player.post("/levels", &[("text", &level)]);
    assert_eq!(player.win(&site, &pasted).game_status(), "won");
    assert_eq!(site.game(&upload(&mut player, &wide)).board().kinds()[..3], [4, 4, 4]);
}

#[test]
fn a_bad_file_gets_its_cause_and_place_and_pasted_text_is_kept() {
    let site = Site::start();
    let mut player = site.visitor();
    let pasted = player.post("/levels", &[("text", "{\n</textarea>")]);
    pasted.assert_refused(400, "line 2, column 1");
    assert_eq!(pasted.text("textarea"), "{ </textarea>");
    upload(&mut player, board_file(&[0, 99]).as_bytes()).assert_refused(400, "tile 2");
    upload(&mut player, board_file(&[0; 603]).as_bytes()).assert_refused(400, "603 tiles");
    upload(&mut player, &vec![b' '; (1 << 20) + 1]).assert_refused(413, "1 MB");
    player.with("accept-language", "zh").post("/levels", &[("text", "[]")]).assert_refused(400, "文件");
}

#[test]
fn a_refusal_says_what_was_found_in_either_language() {
    let site = Site::start();
    for (file, english, chinese) in [
        ("{'cards': None}", "column 11. “None” is Python", "“None”是 Python"),
        ("<html>", "It begins with “<html>”. Only a board file", "它的开头是“<html>”"),
        ("{tiles：[]}", "“：” is full-width", "全角"),
        ("{'1': [{type: 1, x: 4}]}", "Its tiles have \"x\"", "带有 \"x\""),
    ] {
        site.visitor().post("/levels", &[("text", file)]).assert_refused(400, english);
        site.visitor().with("accept-language", "zh").post("/levels", &[("text", file)]).assert_refused(400, chinese);
    }
}

#[test]
fn special_tiles_get_a_warning_whether_the_level_is_judged_or_dealt() {
    let site = Site::start();
    for (tile, notice) in [("{type: 17, metaType: 2},", ".note"), ("{metaType: 2},", "#notice")] {
        let level = format!("{{blockTypeData: {{'1': 1}}, levelData: {{'1': [{}]}}}}", tile.repeat(3));
        assert!(site.visitor().post("/levels", &[("text", &level)]).text(notice).contains("metaType are not played"));
    }
}
