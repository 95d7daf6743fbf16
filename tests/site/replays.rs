use serde_json::json;
use sheepstack::portable;
use sheepstack::tiles::recipe::Shape;

use crate::harness::Site;

#[test]
fn anyone_can_step_through_a_replay_with_the_next_pick_marked() {
    let site = Site::start();
    let link = site.visitor().lose_small_game().replay_link();
    let mut viewer = site.visitor();
    let third = viewer.get(&format!("{link}?step=3"));
    assert_eq!(
        (third.bar(), third.attributes(".board [data-mark]", "data-kind")),
        (vec![0, 1, 2], vec!["3".to_owned()])
    );
    assert_eq!(third.attributes(".controls a", "href"), ["?step=0", "?step=2", "?step=3&play=1", "?step=4", "?step=7"]);
    assert_eq!(viewer.get(&format!("{link}?step=99999999999999999999999")).bar().len(), 7);
    viewer.get(&format!("{link}?step=-1")).assert_refused(400, "step");
    assert!(viewer.cookies.is_empty());
}

#[test]
fn autoplay_holds_each_tile_for_exactly_the_steps_that_it_is_there() {
    let site = Site::start();
    let link = site.visitor().win_small_game().replay_link();
    let film = site.visitor().get(&format!("{link}?step=1&play=1"));
    let steps = |selector| {
        film.attributes(selector, "style")
            .iter()
            .map(|style| style[style.find("--a").unwrap()..].to_owned())
            .collect::<Vec<_>>()
    };
    assert_eq!(steps(".board [data-mark]"), ["--a:1;--b:2", "--a:2;--b:3"]);
    let ways_out = film.all("a").into_iter().filter(|link| link.text().any(|text| text.contains("Step by step")));
    assert_eq!(Vec::from_iter(ways_out.filter_map(|link| link.attr("href"))), ["?step=1", "?step=2", "?step=3"]);
    assert_eq!(steps(".tray .cel"), ["--a:1;--b:3", "--a:2;--b:3"]);
}

#[test]
fn a_won_meadows_portable_link_is_short_and_works_on_an_empty_installation() {
    let site = Site::start();
    let elsewhere = Site::start();
    let mut player = site.visitor();
    let (game, deal) = player.start_seeded(Shape::Meadow, 1);
    let link = player.pick(&game, deal.solution).portable_link();
    assert!(site.url.len() + link.len() < 2000);
    let mut stranger = elsewhere.visitor();
    let replay = stranger.get(&format!("{link}?step=0"));
    assert_eq!((replay.text("h1").as_str(), replay.all(".moves li").len()), ("Replay · Won", 324));
    assert_eq!(elsewhere.game(&stranger.press(&replay, "form:has([name=code]) button")).board(), &deal.board);
}

#[test]
fn the_json_holds_the_board_file_and_the_moves() {
    let site = Site::start();
    let won = site.visitor().win_small_game();
    let tiles = [0, 8, 16].map(|x| json!({"x": x, "y": 0, "kind": 0}));
    let board = json!({"slots": 7, "match": 3, "tile_size": 8, "tiles": tiles});
    for link in [won.replay_link(), won.portable_link()] {
        let json = site.visitor().get(&format!("{link}.json")).json();
        assert_eq!(json, json!({"board": board, "moves": [{"tile": 0}, {"tile": 1}, {"tile": 2}]}));
    }
}

#[test]
fn punctuation_after_a_link_is_tolerated() {
    let site = Site::start();
    let lost = site.visitor().lose_small_game();
    for link in [lost.replay_link(), lost.portable_link()] {
        for tail in [".", ").", ",", "!", "_", "/", "%22", "%E3%80%82", "%EF%BC%8C%E5%BF%AB%E7%9C%8B"] {
            assert_eq!(site.visitor().get(&format!("{link}{tail}")).all(".board b").len(), 21, "{link}{tail}");
            assert_eq!(site.visitor().get(&format!("{link}?step=2{tail}")).bar(), [0, 1], "{tail}");
        }
    }
}

#[test]
fn a_bad_code_gets_a_page_that_says_what_is_wrong() {
    let site = Site::start();
    let link = site.visitor().lose_small_game().portable_link();
    let board = sheepstack::tiles::codec::encode_board(&crate::steps::row(&[0, 0, 0]));
    for (path, cause) in [
        (link[..link.len() - 9].to_owned(), "cut short or altered"),
        (format!("{}A{}", &link[..12], &link[12..]), "cut short or altered"),
        ("/p/".into(), "cut short or altered"),
        (link.replace("/t1-", "/t2-"), "newer"),
        (format!("/p/{}", portable::seal('t', &[&board[..], &[0, 0, 0]].concat())), "move 2 breaks the rules"),
        (format!("/p/{}", portable::seal('t', &[255; 40])), "impossible"),
        (format!("/p/t1-{}", "A".repeat(61_000)), "too long"),
    ] {
        site.visitor().get(&path).assert_refused(400, cause);
    }
    site.visitor().get("/r/nothing").assert_refused(404, "no replay");
}

#[test]
fn watch_goes_on_from_the_step_on_show_and_autoplay_ends_on_the_result() {
    let site = Site::start();
    let link = site.player("Dolly").win_small_game().replay_link();
    let mut viewer = site.visitor();
    let watch = viewer.get(&format!("{link}?step=2")).attribute("#watch", "href");
    assert_eq!(watch, "?step=2&play=1");
    let film = viewer.get(&format!("{link}{watch}"));
    assert_eq!(film.attribute("#ending", "style"), "--a:3;--b:4");
    assert_eq!(film.text("#ending"), "Dolly cleared it in 0:00 Watch again Beat this");
}
