//! A site with an invite code.

use std::sync::Arc;

use tempfile::TempDir;

use crate::harness::Site;

const CLOSED: [&str; 2] = ["--invite-code", "Green Pasture"];

#[test]
fn a_stranger_is_asked_for_the_code_and_then_goes_where_they_were_going() {
    let site = Site::with(&CLOSED);
    let mut stranger = site.visitor();
    for path in
        ["/", "/play", "/records", "/ranking", "/bots", "/duel", "/races", "/races/a.json", "/j/AAAAAA", "/%72ecords"]
    {
        assert!(stranger.get(path).has("input[name=code]"), "{path}");
    }
    for path in ["/games", "/me", "/duels", "/bots", "/races", "/races/a/join", "/levels"] {
        stranger.post(path, &[("mode", "scatter"), ("name", "A")]).assert_refused(403, "by invitation");
    }
    stranger.post("/join", &[("code", "Brown Pasture")]).assert_refused(403, "not the invite code");
    let back = stranger.get("/ranking?chart=flocks").attribute("main [name=back]", "value");
    let entered = stranger.post_only("/join", &[("code", " ｇreen pasture "), ("back", &back)]);
    assert_eq!((entered.header("location"), site.rows("players")), (Some("/ranking?chart=flocks"), 0));
    assert!(stranger.start("scatter").has("#game"));
}

#[test]
fn a_link_lets_in_and_a_new_code_keeps_only_players_and_replays() {
    let site = Site::with(&CLOSED);
    let mut player = site.visitor();
    let mut onlooker = site.visitor();
    for guest in [&mut player, &mut onlooker] {
        assert!(!guest.get("/join?code=Green+Pasture").has("input[name=code]"));
    }
    let replay = player.win_small_game().replay_link();
    let data = Arc::new(TempDir::new().unwrap());
    site.db().execute("VACUUM INTO ?", [data.path().join("sheepstack.db").to_str()]).unwrap();
    let site = Site::on(data, site.app.clock.now(), &["--invite-code", "another"]);
    assert!(player.at(&site.url).start("scatter").has("#game"));
    assert!(onlooker.at(&site.url).get("/records").has("input[name=code]"));
    let shared = ["", ".png", ".gif", "?embed=1"].map(|end| format!("{replay}{end}"));
    for path in shared.iter().map(String::as_str).chain(["/cards/lobby.png", "/healthz"]) {
        assert_eq!(site.visitor().send("GET", path, b"").status, 200, "{path}");
    }
}

#[test]
fn only_wrong_guesses_are_limited() {
    let site = Site::with(&CLOSED);
    let guess = |code| site.visitor().post_only("/join", &[("code", code)]).status;
    assert!((0..40).all(|_| guess("Green Pasture") == 303));
    assert!((0..20).all(|_| guess("no") == 403));
    assert_eq!((guess("Green Pasture"), site.visitor().get("/join?code=no").status), (429, 429));
}

#[test]
fn of_a_challenge_only_the_card_is_open() {
    let site = Site::with(&CLOSED);
    let mut player = site.visitor();
    player.get("/join?code=Green+Pasture");
    let challenge = player.win_small_game().attribute("a[href^='/c/']", "href");
    let status = |end| site.visitor().send("GET", &format!("{challenge}{end}"), b"").status;
    assert_eq!([".png", "", "/x.png", ".x.png", "%20.png"].map(status), [200, 303, 303, 303, 303]);
}

#[test]
fn a_stranger_who_is_offered_a_review_gets_it() {
    let site = Site::with(&CLOSED);
    let mut player = site.visitor();
    player.get("/join?code=Green+Pasture");
    let game = player.start("scatter");
    let replay = player.resign(&game).replay_link();
    let mut stranger = site.visitor();
    let page = stranger.get(&format!("{replay}?step=0"));
    assert_eq!(stranger.press(&page, "form[action$=review] button").status, 200);
}

fn is_let_in(site: &Site, link: &str) -> bool {
    site.visitor().send("GET", link, b"").status == 303
}

#[test]
fn a_code_is_read_as_links_and_phones_spell_it() {
    for (code, right, wrong) in [
        (
            "Green Pasture",
            &["Green+Pasture.", "Green+Pasture%E5%BF%AB%E6%9D%A5", "Green+Pasture,come"][..],
            "Green+Pastures",
        ),
        ("red+blue", &["red+blue", "red%2Bblue"], "red"),
        ("it's me -- ok", &["it%E2%80%99s+me+%E2%80%94+ok", "it%27s++me+--+ok"], "its+me+--+ok"),
    ] {
        let site = Site::with(&["--invite-code", code]);
        right.iter().for_each(|typed| assert!(is_let_in(&site, &format!("/join?code={typed}")), "{typed}"));
        assert!(!is_let_in(&site, &format!("/join?code={wrong}")), "{wrong}");
    }
}

#[test]
fn a_link_leads_to_its_page_under_a_base_path_however_that_is_written() {
    let site = Site::with(&["--invite-code", "x", "--base-path", "/sheep"]);
    let whole = format!("{}/records", site.url);
    let leads_to = |back: &str| {
        let answer = site.visitor().send("GET", &format!("/sheep/join?code=x&back={back}"), b"");
        answer.header("location").unwrap().to_owned()
    };
    for back in ["/records", "/sheep/records", &whole, "/records.", "/sheep/records%E5%BF%AB%E6%9D%A5", "/records)"] {
        assert_eq!(leads_to(back), "/sheep/records", "{back}");
    }
    for elsewhere in ["//example.org", "/sheep//example.org", "https://example.org/sheep/records"] {
        assert_eq!(leads_to(elsewhere), "/sheep/play", "{elsewhere}");
    }
}
