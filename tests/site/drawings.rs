//! Drawing a board, and passing it on.

use crate::harness::{Browser, Page, Site};

const HILL: &str = " 11\r\n1331\r\n";

fn draw(player: &mut Browser, fields: &[(&str, &str)]) -> Page {
    player.post("/games", &[&[("mode", "custom")], fields].concat())
}

fn shown_text(page: &Page) -> String {
    page.all("textarea[name=drawing]")[0].text().collect()
}

#[test]
fn a_drawing_is_dealt_in_its_shape_rounded_and_can_be_won() {
    let site = Site::start();
    let mut player = site.visitor();
    let page = draw(&mut player, &[("drawing", HILL), ("difficulty", "easy")]);
    assert_eq!(page.text("#notice"), "Rounded up from 10 to 12 tiles.");
    let game = site.game(&page);
    assert_eq!(game.board().layout().spots().iter().filter(|spot| spot.y == 0).map(|spot| spot.x).min(), Some(8));
    let ended = player.win(&site, &page);
    assert_eq!(ended.game_status(), "won");
    let again = player.press(&ended, "form:has([name=drawing]) button");
    assert_eq!(site.game(&again).board().layout(), game.board().layout());
}

#[test]
fn a_shape_that_cannot_reach_the_difficulty_says_what_it_reached() {
    let page = draw(&mut Site::start().visitor(), &[("drawing", "1111\n1111"), ("difficulty", "brutal")]);
    let notice = page.text("#notice");
    assert!(notice.contains("8 to 9"), "{notice}");
    assert!(notice.contains("Easy"), "{notice}");
    assert!(notice.contains("100%"), "{notice}");
}

#[test]
fn a_bad_drawing_is_kept_with_its_cause_and_place() {
    let site = Site::start();
    let wide = "1".repeat(21);
    let heavy = "999999999\n".repeat(8);
    for (drawing, cause) in [
        ("", "is empty"),
        ("..\n00", "is empty"),
        (" 12\n1</textarea>", "Line 2, column 2 is “<”"),
        ("1\u{7}2", "U+0007"),
        ("1\t22", "line 1, cell 2"),
        (&wide, "line 1, column 21"),
        (&heavy, "600 tiles at line 8, column 4"),
    ] {
        let page = draw(&mut site.visitor(), &[("drawing", drawing)]);
        page.assert_refused(400, cause);
        assert_eq!(shown_text(&page), drawing);
    }
    assert_eq!(site.rows("players"), 0);
}

#[test]
fn a_preview_shows_the_board_keeps_the_work_and_makes_no_player() {
    let site = Site::start();
    let page = site.visitor().post("/play/draw", &[("drawing", HILL), ("difficulty", "hard"), ("faces", "甲乙丙丁")]);
    assert!(page.has("#preview .board b"));
    assert!(page.text("#preview").contains("10 to 12"));
    assert_eq!(shown_text(&page), ".11.\n1331\n");
    assert_eq!(page.attribute("[name=difficulty][checked]", "value"), "hard");
    assert_eq!(page.attribute("[name=faces]", "value"), "甲 乙 丙 丁");
    assert_eq!(site.rows("players"), 0);
}

#[test]
fn the_grid_keeps_its_cells_in_place_and_mirrors_them() {
    let site = Site::start();
    let mut player = site.visitor();
    let names = Vec::from_iter((0..81).map(|cell| format!("c{}{}", cell / 9, cell % 9)));
    let height =
        |name: &str| [("c72", "3"), ("c84", "5")].iter().find(|cell| cell.0 == name).map_or("0", |cell| cell.1);
    let cells = names.iter().map(|name| (name.as_str(), height(name)));
    let fields = Vec::from_iter(cells.chain([("grid", "1"), ("mirror", "on")]));
    let page = player.post("/play/draw", &fields);
    assert_eq!(page.attributes(".cells [checked]:not([value='0'])", "name"), ["c72", "c84"]);
    assert!(page.has("[name=mirror][checked]"));
    assert!(page.text("#preview").contains("11 to 12"));
    let as_text = player.post("/play/draw", &[&fields[..], &[("then", "text")]].concat());
    assert_eq!(shown_text(&as_text), "3...3\n..5..\n");
    let dealt = player.post("/play/draw", &[&fields[..], &[("then", "deal")]].concat());
    assert_eq!(site.game(&dealt).board().kinds().len(), 12);
    let too_tall = player.post("/play/draw", &[("drawing", "19"), ("then", "grid")]);
    too_tall.assert_refused(400, "The grid holds");
    assert_eq!(shown_text(&too_tall), "19");
}

#[test]
fn every_starter_fits_the_grid() {
    let site = Site::start();
    let blank = site.visitor().get("/play/draw?grid=1");
    let starters = blank.attributes("button[name=starter]", "value");
    assert_eq!(starters.len(), 4);
    for starter in starters {
        let page = site.visitor().press(&blank, &format!("button[value={starter}]"));
        assert!(page.has(".cells [value='5'][checked]"), "{starter}");
        assert!(page.has("#preview"), "{starter}");
    }
}

#[test]
fn the_maker_gets_a_challenge_a_race_and_a_file_before_playing() {
    let site = Site::start();
    let mut maker = site.visitor();
    let mut friend = site.visitor();
    let made = maker.post("/play/draw", &[("drawing", HILL), ("then", "share")]);
    let board = site.game(&maker.get(&made.attribute("a.button", "href"))).board().clone();
    let challenge = friend.get(&made.attribute("a[href^='/c/']", "href"));
    assert_eq!(site.game(&friend.press(&challenge, "form:has([name=deal]) button")).board(), &board);

    let file = made.attribute("a[download]", "href");
    assert_eq!(sheepstack::tiles::level::read(maker.get(&file).body().as_bytes()).unwrap().typed_board(), Some(board));
    assert_eq!(friend.get(&file).status, 404);
    assert!(maker.press(&made, "form[action='/races'] button").address().contains("/races/"));
}

#[test]
fn only_a_custom_game_gives_away_its_board() {
    let site = Site::start();
    let mut player = site.visitor();
    let game = player.post("/games", &[("mode", "scatter")]);
    assert_eq!(player.get(&format!("{}/board.json", game.address())).status, 404);
}

#[test]
fn a_board_file_without_kinds_is_dealt_like_a_drawing() {
    let site = Site::start();
    let mut player = site.visitor();
    let file = format!("{{slots: 7, match: 3, tile_size: 8, tiles: [{}]}}", "{x: 0, y: 0},".repeat(7));
    let page = player.post("/levels", &[("text", &file)]);
    assert!(page.text("#notice").contains("7 to 9"));
    assert_eq!(player.win(&site, &page).game_status(), "won");
}

#[test]
fn a_starter_keeps_the_faces_and_the_difficulty_that_were_typed() {
    let site = Site::start();
    let mut player = site.visitor();
    let starter = player.get("/play/draw").attribute("button[name=starter]", "value");
    let faces = "甲 乙 丙 丁 戊 己 庚 辛 壬 癸 子 丑 寅 卯 辰 巳";
    for typed in [faces, "甲 甲"] {
        let form = [("drawing", "333"), ("faces", typed), ("difficulty", "hard"), ("starter", &starter)];
        let page = player.post("/play/draw", &form);
        assert_eq!(page.attribute("[name=faces]", "value"), typed);
        assert_eq!(page.attribute("[name=difficulty][checked]", "value"), "hard");
        assert_ne!(page.text("textarea"), "333");
    }
}
