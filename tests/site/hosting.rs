//! Addresses, proxies and cookies as hosts really set them up.

use crate::harness::{Browser, Site};

fn name_at(site: &Site, browser: &Browser) -> String {
    browser.at(&site.url).get("/play").texts("details summary bdi").concat()
}

#[test]
fn a_slash_or_a_word_after_an_address_still_finds_the_page() {
    let site = Site::start();
    let nested = Site::with(&["--base-path", "/sheep"]);
    let mut player = site.visitor();
    let replay = player.win_small_game().replay_link();
    let deal: String = site.db().query_row("SELECT slug FROM deals", [], |row| row.get(0)).unwrap();
    let invitation = player.post("/duels", &[("rival", "friend")]).address().to_owned();
    let links = [format!("/c/{deal}.Try"), format!("{replay}.Try"), format!("{invitation}.Try"), replay + "/review/"];
    for path in links.iter().map(String::as_str).chain(["/play/", "/healthz/", "/records/?result=won"]) {
        assert_eq!(site.visitor().send("GET", path, b"").status, 200, "{path}");
    }
    for path in ["/sheep/", "/sheep/play/", "/sheep/healthz/", "/healthz/"] {
        assert_eq!(nested.visitor().get(path).status, 200, "{path}");
    }
}

#[test]
fn two_sites_on_one_host_each_keep_their_player() {
    let first = Site::start();
    let second = Site::start();
    let mut browser = first.player("Dolly");
    assert_eq!(Vec::from_iter(browser.cookies.keys()), ["sheepstack"]);
    browser = browser.at(&second.url);
    browser.post("/me", &[("name", "Polly")]);
    for site in [&first, &second] {
        browser = browser.at(&site.url);
        assert_eq!(browser.win_small_game().game_status(), "won");
    }
    assert_eq!([name_at(&first, &browser), name_at(&second, &browser)], ["Dolly", "Polly"]);
    browser.post("/me/sign-out", &[("confirm", "1")]);
    assert_eq!([name_at(&first, &browser), name_at(&second, &browser)], ["Dolly", ""]);
}

#[test]
fn a_visit_over_http_to_an_https_site_is_told_the_cause() {
    let site = Site::with(&["--public-url", "https://sheep.example.org"]);
    let game = site.visitor().start("scatter").path;
    for mut plain in [site.visitor(), site.visitor().with("x-forwarded-proto", "http")] {
        let page = plain.get(&game);
        page.assert_refused(403, "Open https://sheep.example.org");
        page.assert_refused(403, "--public-url");
    }
    site.visitor().with("x-forwarded-proto", "https").get(&game).assert_refused(403, "allow cookies");
}

#[test]
fn a_proxy_that_drops_the_port_is_named_and_the_setting_mends_it() {
    let post = |site: &Site, origin| {
        site.visitor().with("host", "sheep.test").with("origin", origin).post_only("/me", &[("name", "Dolly")])
    };
    let site = Site::start();
    post(&site, "http://sheep.test:8080").assert_refused(403, "--public-url");
    post(&site, "http://other.test:8080").assert_refused(403, "another site");
    assert_eq!(post(&Site::with(&["--public-url", "http://sheep.test:8080"]), "http://sheep.test:8080").status, 303);
}

#[test]
fn robots_follow_the_base_path_and_may_preview_a_step_but_not_walk_on() {
    let site = Site::with(&["--base-path", "/sheep"]);
    let robots = site.visitor().get("/robots.txt");
    assert!(robots.body().lines().skip(1).all(|rule| rule.contains(": /sheep/")));
    assert!(robots.body().contains("Allow: /sheep/r/*?step=\n"));
    assert!(robots.body().contains("Disallow: /sheep/games/\n"));
    let site = Site::start();
    let replay = site.visitor().win_small_game().replay_link();
    assert_eq!(site.visitor().get(&format!("{replay}?step=1")).header("x-robots-tag"), Some("nofollow"));
}

#[test]
fn the_manifest_is_fetched_with_the_chosen_language() {
    let site = Site::start();
    let mut visitor = site.visitor().with("accept-language", "en");
    let page = visitor.post("/preferences", &[("language", "zh"), ("back", "/play")]);
    // Without the attribute, browsers send no cookies for it.
    let manifest = page.attribute("link[rel=manifest][crossorigin=use-credentials]", "href");
    assert_eq!(visitor.get(&manifest).json()["lang"], "zh-Hans");
}
