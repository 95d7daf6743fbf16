use std::io::Read;

use crate::harness::Site;

const SECTIONS: [&str; 6] = ["/play", "/duel", "/records", "/ranking", "/bots", "/me"];

#[test]
fn each_section_marks_its_own_link_and_looking_creates_nothing() {
    let site = Site::start();
    let mut visitor = site.visitor();
    assert_eq!(visitor.send("GET", "/", b"").header("location"), Some("/play"));
    for section in SECTIONS {
        assert_eq!(visitor.get(section).attributes("[aria-current=page]", "href"), [section]);
    }
    for page in
        ["/play/daily", "/play/campaign", "/play/custom", "/me/settings", "/bots/new", "/healthz", "/robots.txt"]
    {
        assert_eq!((visitor.get(page).status, visitor.send("HEAD", page, b"").status), (200, 200), "{page}");
    }
    assert_eq!((site.rows("players"), site.rows("deals"), visitor.cookies.len()), (0, 0, 0));
}

#[test]
fn wrong_addresses_and_methods_get_real_pages() {
    let site = Site::start();
    site.visitor().get("/no/such/page").assert_refused(404, "no page");
    site.visitor().get("/preferences").assert_refused(405, "form");
    site.visitor().post("/games", &[("mode", "chess")]).assert_refused(400, "chess");
    site.visitor().post("/games", &[]).assert_refused(400, "mode");
    site.visitor().get("/ranking?day=someday").assert_refused(400, "someday");
}

#[test]
fn the_language_follows_the_browser_until_it_is_switched() {
    let site = Site::start();
    for (accepted, language) in
        [("zh-CN,zh;q=0.9,en;q=0.8", "zh-Hans"), ("fr,en;q=0.9,zh;q=0.5", "en"), ("zh;q=0", "en"), (";;q=x,", "en")]
    {
        assert_eq!(site.visitor().with("accept-language", accepted).get("/play").attribute("html", "lang"), language);
    }
    let mut visitor = site.visitor().with("accept-language", "en");
    let records = visitor.get("/records?result=won");
    let switched = visitor.press(&records, "footer button");
    assert_eq!((switched.path.as_str(), switched.text("h1").as_str()), ("/records?result=won", "记录"));
}

#[test]
fn preferences_hold_and_never_lead_off_the_site() {
    let site = Site::start();
    for back in ["//example.org", "https://example.org", "/\\example.org", "/\t/example.org"] {
        let page = site.visitor().post("/preferences", &[("theme", "dark"), ("tiles", "shapes"), ("back", back)]);
        assert!(page.path == "/play");
        assert!(page.has("html[data-theme=dark][data-tiles=shapes]"));
    }
}

#[test]
fn under_a_base_path_every_link_form_and_asset_stays_inside_it() {
    let site = Site::with(&["--base-path", "/sheep/"]);
    let mut player = site.visitor();
    let lobby = player.get("/sheep");
    let game = player.press(&lobby, "form:has([value=scatter]) button");
    let over = player.resign(&game);
    let duel = player.post("/sheep/duels", &[("rival", "careless")]);
    let mut pages = vec![player.get(&over.replay_link()), player.get("/sheep/nothing"), lobby, game, over, duel];
    pages.extend(SECTIONS.map(|section| player.get(&format!("/sheep{section}"))));
    for attribute in ["href", "src", "action", "hx-post"] {
        for link in pages.iter().flat_map(|page| page.attributes(&format!("[{attribute}]"), attribute)) {
            assert!(link.starts_with("/sheep/") || link.starts_with(['#', '?']), "{link}");
        }
    }
    assert_eq!(player.get("/play").status, 404);
}

#[test]
fn cross_site_posts_are_refused() {
    let site = Site::start();
    for (header, value, status) in [
        ("sec-fetch-site", "cross-site", 403),
        ("sec-fetch-site", "same-site", 403),
        ("origin", "https://example.org", 403),
        ("origin", "null", 403),
        ("sec-fetch-site", "same-origin", 303),
        ("origin", &site.url, 303),
    ] {
        assert_eq!(site.visitor().with(header, value).post_only("/me", &[("name", "Dolly")]).status, status, "{value}");
    }
    assert_eq!(site.rows("players"), 2);
}

#[test]
fn games_are_never_cached_and_assets_for_good_and_both_come_gzipped() {
    let site = Site::start();
    let mut player = site.visitor();
    let game = player.start("meadow");
    assert!(game.header("content-security-policy").unwrap().starts_with("default-src 'none'; script-src 'self';"));
    let styles = game.attribute("link[rel=stylesheet]", "href");
    for (path, caching) in [(&game.path, "no-store"), (&styles, "public, max-age=31536000, immutable")] {
        let packed = player.with("accept-encoding", "br, gzip").get(path);
        let mut unpacked = Vec::new();
        flate2::read::GzDecoder::new(&packed.bytes[..]).read_to_end(&mut unpacked).unwrap();
        assert_eq!((packed.header("cache-control"), packed.header("content-encoding")), (Some(caching), Some("gzip")));
        assert_eq!(unpacked, player.with("accept-encoding", "gzip;q=0").get(path).bytes);
    }
}

#[test]
fn an_error_page_never_links_to_a_host_that_its_address_names() {
    let site = Site::start();
    let refused = site.visitor().with("sec-fetch-site", "cross-site").post("//elsewhere.example/moves", &[]);
    assert!(refused.status == 403);
    assert!(!refused.has("a[href*=elsewhere]"));
}

#[test]
fn the_lobbys_main_button_continues_the_game_that_it_would_replace() {
    let site = Site::start();
    let mut player = site.visitor();
    let lobby = player.get("/games");
    let game = player.press(&lobby, "#classic button");
    assert_eq!(player.get("/play").attribute("#classic .button", "href"), game.path);
}
