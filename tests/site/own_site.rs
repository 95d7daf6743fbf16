//! The host's name, footer and language.

use std::collections::BTreeSet;
use std::fs;

use crate::harness::Site;

#[test]
fn the_sites_name_is_in_titles_previews_the_manifest_and_text_to_paste() {
    let site = Site::with(&["--site-name", "Our <Meadow>"]);
    let mut player = site.visitor();
    let won = player.win_small_game();
    assert!(won.text("title").ends_with("Our <Meadow>"));
    assert!(won.text(".brand") == "Our <Meadow>");
    assert!(won.text("main").contains("Our <Meadow> · "), "{}", won.text("main"));
    assert_eq!(player.get(&won.replay_link()).attribute("[property='og:site_name']", "content"), "Our <Meadow>");
    assert_eq!(player.get("/manifest.webmanifest").json()["name"], "Our <Meadow>");
}

#[test]
fn the_footer_has_links_and_the_rest_stays_text() {
    let footer =
        "<b>Hi</b> [京ICP备1号](https://beian.miit.gov.cn/) [x](javascript:a) https://example.org/a. mailto:a@b.c";
    let page = Site::with(&["--footer", footer]).visitor().get("/play");
    assert_eq!(page.text("#host"), "<b>Hi</b> 京ICP备1号 [x](javascript:a) https://example.org/a. a@b.c");
    assert_eq!(
        page.attributes("#host a", "href"),
        ["https://beian.miit.gov.cn/", "https://example.org/a", "mailto:a@b.c"]
    );
}

#[test]
fn the_default_language_is_for_those_who_ask_for_none_that_the_site_speaks() {
    let site = Site::with(&["--language", "zh"]);
    assert_eq!(site.visitor().get("/play").attribute("html", "lang"), "zh-Hans");
    for (asked, given) in [("fr", "zh-Hans"), ("en-GB", "en")] {
        assert_eq!(site.visitor().with("accept-language", asked).get("/play").attribute("html", "lang"), given);
    }
}

#[test]
fn blocked_words_are_read_while_the_site_runs_and_hold_for_every_kind_of_name() {
    let site = Site::start();
    let mut player = site.player("Wolf");
    fs::write(site.data().join("blocked-words.txt"), "# lamb\nWolf\n\n大灰狼\n\"ass\"\n").unwrap();
    for name in ["BigＷＯＬＦ", "w.ö l\u{200B}f", "大·灰·狼", "An Ass", "a s s"] {
        site.visitor().post("/me", &[("name", name)]).assert_refused(400, "does not allow");
    }
    let race = player.post_only("/races", &[]).header("location").unwrap().to_owned();
    for (path, field) in [("/me/flock", "flock"), ("/bots", "name"), (&format!("{race}/join"), "name")] {
        player.post(path, &[(field, "wolf pack")]).assert_refused(400, "does not allow");
    }
    assert_eq!((site.rows("players"), player.post_only("/me", &[("name", "Grass lamb")]).status), (1, 303));
}

#[test]
fn a_generated_name_is_not_given_out_twice() {
    let site = Site::start();
    let catalogue = include_str!("../../src/web/locales/en/players.ftl");
    let list = |key| catalogue.lines().find_map(|line| line.strip_prefix(key)).unwrap().split(' ');
    let pairs = list("generated-moods = ")
        .flat_map(|mood| list("generated-animals = ").map(move |animal| format!("{mood} {animal} ")));
    let third = pairs.flat_map(|pair| (10..40).map(move |number| format!("('{pair}{number}', 0)")));
    let db = site.db();
    db.execute_batch(&format!("INSERT INTO players (name, created_at) VALUES {}", Vec::from_iter(third).join(",")))
        .unwrap();
    (0..25).for_each(|_| drop(site.visitor().post_only("/games", &[("mode", "scatter")])));
    let mut query = db.prepare("SELECT name FROM players").unwrap();
    let names: BTreeSet<String> = query.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect();
    assert_eq!(names.len(), 16 * 16 * 30 + 25);
}
