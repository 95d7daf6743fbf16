//! A player's own faces, and the links that they travel with.

use crate::harness::{Browser, Page, Site};

const FACES: &str = "狗👨‍👩‍👧<";

fn deal(player: &mut Browser, faces: &str) -> Page {
    let numbers = [("mode", "custom"), ("layout", "scatter"), ("tiles", "9"), ("kinds", "3"), ("seed", "1")];
    player.post("/games", &[&numbers[..], &[("faces", faces)]].concat())
}

#[track_caller]
fn assert_faced(page: &Page) {
    let style = page.attribute("html", "style");
    assert!(style.starts_with(r"--f0:'\72d7 ';--f1:'\1f468 \200d \1f469 \200d \1f467 ';--f2:'\3c ';"), "{style}");
    assert!(page.has("link[href*='/faces.']"));
}

#[track_caller]
fn assert_plain(page: &Page) {
    assert!(!page.has("html[style]"));
    assert!(!page.has("link[href*='/faces.']"));
    assert!(!page.body().contains('狗'));
}

#[test]
fn faces_are_drawn_and_name_the_tiles_in_every_view() {
    let site = Site::start();
    let mut player = site.visitor();
    let game = deal(&mut player, FACES);
    assert_faced(&game);
    let text = player.get(&format!("{}?view=text", game.address())).text(".as-text");
    assert!(["狗", "👨‍👩‍👧", "<"].iter().all(|face| text.contains(face)), "{text}");
    assert!(!text.contains("sheep"), "{text}");
    assert_faced(&player.open_frame(game.address()).until_it_has("button[name=tile]"));
    let tile = game.attribute("button[data-kind='0']", "value");
    let swapped = player.with("hx-request", "true").post(&format!("{}/moves", game.address()), &[("tile", &tile)]);
    assert_eq!(swapped.text("#bar li"), "狗");
}

#[test]
fn faces_travel_with_every_link_and_are_in_no_list() {
    let site = Site::start();
    let elsewhere = Site::start();
    let mut maker = site.visitor();
    let mut friend = site.visitor();
    let game = deal(&mut maker, FACES);
    let ended = maker.win(&site, &game);
    let challenge = friend.get(&ended.attribute("#share a[href^='/c/']", "href"));
    assert_faced(&friend.press(&challenge, "form:has([name=deal]) button"));
    assert_faced(&maker.press(&ended, "form:has([name=layout]) button"));

    let link = ended.attribute("#share-replay", "value");
    let slug = link.rsplit('/').next().unwrap();
    for view in ["", "?play=1", "/review"] {
        assert_faced(&friend.get(&format!("/r/{slug}{view}")));
    }
    let replay = friend.get(&format!("/r/{slug}"));
    assert_faced(&friend.press(&replay, "form:has([name=rival]) button"));
    assert_faced(&friend.post("/games", &[("mode", "retry"), ("replay", slug), ("step", "1")]));

    let mut stranger = elsewhere.visitor();
    let portable = ended.attribute("#portable-link", "href");
    let watched = stranger.get(&format!("{portable}%E3%80%82"));
    assert_faced(&stranger.get(&(portable.clone() + watched.attribute("a[href^='?step=']", "href").as_str())));
    assert_faced(&stranger.press(&watched, "form:has([name=code]) button"));
    assert_eq!(stranger.get(&format!("{portable}.json")).json()["moves"].as_array().unwrap().len(), 9);
    // Too few faces are left of this one.
    assert_plain(&stranger.get(&portable[..portable.find('~').unwrap() + 5]));

    ["/records", "/ranking", "/play"].iter().for_each(|list| assert_plain(&site.visitor().get(list)));
}

#[test]
fn racers_get_the_faces_and_the_race_leads_to_the_same_deal() {
    let site = Site::start();
    let mut maker = site.visitor();
    let race = maker.post("/races", &[("mode", "custom"), ("drawing", "333"), ("faces", FACES)]);
    let race = race.address().to_owned();
    maker.post(&format!("{race}/join"), &[("name", "Ada")]);
    maker.post(&format!("{race}/start"), &[]);
    site.advance(5000);
    let game = maker.get(&race);
    assert_faced(&game);
    maker.win(&site, &game);
    assert_eq!(site.visitor().get(&maker.get(&race).attribute("a[href^='/c/']", "href")).status, 200);
    assert_eq!(site.rows("deals"), 1);
}

#[test]
fn the_same_board_without_faces_stays_without() {
    let site = Site::start();
    let faced = deal(&mut site.visitor(), FACES);
    let plain = deal(&mut site.visitor(), "");
    assert_eq!(site.game(&faced).board(), site.game(&plain).board());
    assert_plain(&plain);
    assert!(!plain.body().contains("faces"));
}

#[test]
fn a_viewer_can_switch_to_their_own_set_and_back() {
    let site = Site::start();
    let mut player = site.visitor();
    let game = deal(&mut player, FACES);
    let own = player.press(&game, "button[name=faces]");
    assert_eq!((own.address(), own.attribute("html", "data-tiles").as_str()), (game.address(), "animals"));
    assert_plain(&own);
    assert_faced(&player.press(&own, "button[name=faces]"));
}

#[test]
fn too_few_faces_twins_and_blanks_get_a_message_and_are_kept() {
    let site = Site::start();
    for (faces, cause) in [
        ("甲，乙", "needs at least 3 different faces, and has 2"),
        ("a❤️b❤", "Faces 2 and 4"),
        ("ée\u{301}z", "Faces 1 and 2"),
        ("AＡz", "Faces 1 and 2"),
        ("ab\u{202e}c", "Face 3"),
        ("ab \u{301}", "Face 3"),
        (&format!("abc{}", "\u{301}".repeat(40)), "Face 3"),
    ] {
        let page = deal(&mut site.visitor(), faces);
        page.assert_refused(400, cause);
        assert_eq!(page.attribute("details[open] [name=faces]", "value"), faces);
    }
    let drawn = site.visitor().post("/games", &[("mode", "custom"), ("drawing", "9999"), ("faces", "abc")]);
    drawn.assert_refused(400, "at least 6");
    assert_eq!(site.rows("players"), 0);
    assert!(deal(&mut site.visitor(), "🏴󠁧󠁢󠁳󠁣󠁴󠁿🏴󠁧󠁢󠁷󠁬󠁳󠁿🇨🇳").has("html[style]"));
}

#[test]
fn a_drawing_uses_no_more_kinds_than_it_has_faces() {
    let site = Site::start();
    let fields = [("mode", "custom"), ("drawing", "555\n555"), ("difficulty", "brutal"), ("faces", "1234567")];
    assert_eq!(site.game(&site.visitor().post("/games", &fields)).board().kinds().iter().max(), Some(&6));
}

#[test]
fn a_race_with_faces_is_shielded_until_it_is_over() {
    let site = Site::start();
    let [mut ada, mut bo] = [site.visitor(), site.visitor()];
    let race = ada.post("/races", &[("mode", "custom"), ("drawing", "333"), ("faces", FACES)]).address().to_owned();
    ada.post(&format!("{race}/join"), &[("name", "Ada")]);
    bo.post(&format!("{race}/join"), &[("name", "Bo")]);
    ada.post(&format!("{race}/start"), &[]);
    site.advance(5000);
    let game = ada.get(&race);
    let won = ada.win(&site, &game);
    let replay = won.replay_link();
    let portable = won.portable_link();
    for link in [&replay, &portable, portable.split('~').next().unwrap()] {
        assert!(!bo.get(link).has("[data-kind]"), "{link}");
        assert_eq!(bo.get(&format!("{link}.json")).status, 403);
    }
    let game = bo.get(&race);
    bo.win(&site, &game);
    assert_faced(&bo.get(&replay));
}

#[test]
fn a_reviews_winning_line_keeps_the_faces() {
    let site = Site::start();
    let mut player = site.visitor();
    let game = deal(&mut player, FACES);
    let replay = player.resign(&game).replay_link();
    let review = player.post(&format!("{replay}/review"), &[]);
    assert_faced(&player.get(&review.attribute("a[href*='.solution']", "href")));
}

#[test]
fn a_portable_link_keeps_faces_whose_spelling_would_end_in_punctuation() {
    let site = Site::start();
    let mut maker = site.visitor();
    for (faces, released_suffix) in
        [("🐶🐱🐭🐹🐾", "8J-QtiDwn5CxIPCfkK0g8J-QuSDwn5C-"), ("🐶🐱🐭🐹🐿", "8J-QtiDwn5CxIPCfkK0g8J-QuSDwn5C_")]
    {
        let game = deal(&mut maker, faces);
        let link = maker.win(&site, &game).portable_link();
        assert!(link.ends_with(|letter: char| letter.is_ascii_alphanumeric()), "{link}");
        let released = format!("{}~{released_suffix}", link.split('~').next().unwrap());
        for end in ["", ".", "_", "-", ")", "%E3%80%82", "?step=1"] {
            for link in [&link, &released] {
                let page = site.visitor().get(&format!("{link}{end}"));
                assert_eq!(page.attribute("html", "style"), game.attribute("html", "style"), "{link}{end}");
            }
        }
    }
}
