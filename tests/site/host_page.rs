//! `/host`: who gets in, and what it does.

use sheepstack::testing::DAY;
use tempfile::TempDir;

use crate::harness::{Browser, Site};
use crate::process::program::run_on;

const ROUTES: [&str; 12] = [
    "/host",
    "/host/sign-in",
    "/host/sign-out",
    "/host/backup",
    "/host/words",
    "/host/player/1/rename",
    "/host/player/1/ban",
    "/host/player/1/pardon",
    "/host/player/1/remove",
    "/host/player/1/dismiss",
    "/host/bot/1/remove",
    "/host/flock/1/remove",
];

fn new_key(site: &Site) -> String {
    run_on(site.data(), &["host-key"]).output().lines().last().unwrap().into()
}

fn sign_in(site: &Site, key: &str) -> Browser {
    let mut host = site.visitor();
    assert!(host.post("/host/sign-in", &[("key", key)]).has("#status"));
    host
}

pub fn host_of(site: &Site) -> Browser {
    sign_in(site, &new_key(site))
}

/// Player 1, with bot 1 and flock 1, all under this name.
pub fn owner_of_everything(site: &Site, name: &str) -> Browser {
    let mut player = site.player(name);
    player.post("/bots", &[("name", name), ("source", "\"up\""), ("published", "true")]);
    player.post("/me/flock", &[("flock", name)]);
    player
}

#[test]
fn it_does_not_exist_until_a_key_is_made() {
    let site = Site::start();
    for route in ROUTES {
        assert_eq!(site.visitor().get(route).status, 404, "{route}");
        assert_eq!(site.visitor().post(route, &[("key", ""), ("confirm", "nonsense")]).status, 404, "{route}");
    }
}

#[test]
fn no_route_serves_a_stranger_a_player_or_another_site() {
    let site = Site::start();
    let player = owner_of_everything(&site, "Dolly");
    let key = new_key(&site);
    let host = sign_in(&site, &key);
    let mut forger = player.clone();
    forger.cookies.insert("host".into(), player.cookies["sheepstack"].clone());
    let form = |key| [("key", key), ("confirm", "1"), ("name", "Hacked"), ("words", "dolly")];
    for route in ROUTES {
        for mut visitor in [site.visitor(), player.clone(), forger.clone()] {
            assert!(!visitor.get(route).has("#status, #measure"), "{route}");
            assert_eq!(visitor.post_only(route, &form("wrong")).status / 100, 4, "{route}");
        }
        for (name, value) in [("sec-fetch-site", "cross-site"), ("origin", "https://example.org")] {
            assert_eq!(host.with(name, value).post_only(route, &form(&key)).status, 403, "{route}");
        }
    }
    assert_eq!(site.visitor().post_only("/host/backup", &form(&key)).status, 403);
    let page = host.clone().get("/host?find=dolly");
    assert_eq!(page.texts("#names strong"), ["Dolly"; 3]);
    assert!(!page.has("#names .lost"));
    assert_eq!(page.text("textarea"), "");
}

#[test]
fn a_session_has_a_strict_cookie_and_ends_with_time_a_new_key_or_signing_out() {
    let site = Site::with(&["--base-path", "/sheep"]);
    let key = new_key(&site);
    let signed_in = |key: &str| {
        let mut host = site.visitor();
        let answer = host.post_only("/sheep/host/sign-in", &[("key", key)]);
        for part in ["HttpOnly", "SameSite=Strict", "Path=/sheep/host", "Max-Age=43200"] {
            assert!(answer.header("set-cookie").unwrap().contains(part), "{part}");
        }
        assert!(host.get("/sheep/host").has("#status"));
        host
    };
    let mut late = signed_in(&format!(" {} ", key.to_uppercase()));
    site.advance(DAY / 2);
    assert!(!late.get("/sheep/host").has("#status"));
    let mut left = signed_in(&key);
    left.clone().post("/sheep/host/sign-out", &[]);
    assert!(!left.get("/sheep/host").has("#status"));
    let mut replaced = signed_in(&key);
    new_key(&site);
    assert!(!replaced.get("/sheep/host").has("#status"));
    replaced.post("/sheep/host/sign-in", &[("key", &key)]).assert_refused(403, "not the host's key");
}

#[test]
fn the_key_is_stored_nowhere_and_guesses_at_it_are_limited() {
    let site = Site::start();
    let key = new_key(&site);
    sign_in(&site, &key);
    for file in std::fs::read_dir(site.data()).unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_file())
    {
        assert!(!String::from_utf8_lossy(&std::fs::read(&file).unwrap()).contains(&key), "{file:?}");
    }
    let guess = |key| site.visitor().post_only("/host/sign-in", &[("key", key)]).status;
    assert!((0..20).all(|_| guess("no") == 403));
    assert_eq!(guess(&key), 429);
}

#[test]
fn it_says_how_the_site_is_doing() {
    let site = Site::start();
    let mut host = host_of(&site);
    assert_eq!(host.get("/host").text(".health"), "All is well");
    site.visitor().win_small_game();
    std::fs::write(site.data().join("blocked-words.txt"), b"\xc0\xc7").unwrap();
    let page = host.get("/host");
    assert_eq!(page.text(".health"), "Something needs a look");
    assert!(page.text("#findings").contains("UTF-8"));
    assert!(page.text(".checks").contains(env!("CARGO_PKG_VERSION")));
    assert_eq!(page.texts("#days tbody tr:first-child td"), ["2030-06-12", "1", "1", "1", "1"]);
}

#[test]
fn names_stay_text_and_each_kind_is_renamed_and_removed_only_after_a_question() {
    let site = Site::start();
    let mut player = owner_of_everything(&site, "<b>Rude");
    let mut host = host_of(&site);
    let found = host.get("/host?find=rude");
    assert_eq!(found.texts("#names strong"), ["<b>Rude"; 3]);
    for kind in ["flock", "bot", "player"] {
        let question = host.get(&found.attribute(&format!("a[href^='/host/{kind}/1/rename']"), "href"));
        host.post(question.address(), &[("name", " ")]).assert_refused(400, "name");
        assert_eq!(host.post(question.address(), &[("name", "Kind")]).text("#names .note"), "Renamed everywhere.");
    }
    assert_eq!(host.get("/host?find=kind").texts("#names strong"), ["Kind"; 3]);
    assert_eq!(player.get("/me").text("h1"), "Kind");
    for (kind, table) in [("flock", "flocks"), ("bot", "bots"), ("player", "players")] {
        let question = host.post(&format!("/host/{kind}/1/remove"), &[]);
        assert_eq!(site.rows(table), 1);
        assert_eq!(host.press(&question, "[name=confirm]").text("#names .note"), "Removed.");
        assert_eq!(site.rows(table), 0);
    }
    assert_eq!(host.get("/host/player/1/ban").status, 404);
}

#[test]
fn a_ban_holds_from_the_next_move_and_is_listed_until_it_is_pardoned() {
    let site = Site::start();
    let mut player = site.player("Dolly");
    let game = player.start("scatter");
    let mut host = host_of(&site);
    let listed = host.post("/host/player/1/ban", &[("confirm", "1")]);
    player.press(&game, "[name=tile]").assert_refused(403, "banned");
    let question = host.get(&listed.attribute("#names a[href*=pardon]", "href"));
    assert!(!host.press(&question, "[name=confirm]").has("#names strong"));
    assert_eq!(player.press(&game, "[name=tile]").bar().len(), 1);
}

#[test]
fn a_flock_cannot_be_given_the_name_of_another() {
    let site = Site::start();
    for flock in ["One", "Two"] {
        site.player("Member").post("/me/flock", &[("flock", flock)]);
    }
    host_of(&site).post("/host/flock/1/rename", &[("name", "two")]).assert_refused(400, "Another flock");
}

#[test]
fn blocked_words_are_saved_shown_and_cleared() {
    let site = Site::start();
    let mut host = host_of(&site);
    let may_be_wolf = || site.visitor().post_only("/me", &[("name", "Wolf")]).status == 303;
    assert_eq!(host.post("/host/words", &[("words", "wolf\r\n大灰狼")]).text("#words label"), "2 words wolf 大灰狼");
    assert_eq!(host.post("/host/words", &[]).status, 400);
    assert!(!may_be_wolf());
    host.post("/host/words", &[("words", "")]);
    assert!(may_be_wolf());
}

#[test]
fn the_invitation_that_it_hands_out_lets_a_stranger_in() {
    let site = Site::with(&["--invite-code", "red+blue & 100% #1."]);
    let link = host_of(&site).get("/host").attribute("#invite-link", "value");
    assert_eq!(site.visitor().get(link.strip_prefix(&site.url).unwrap()).path, "/play");
}

#[test]
fn a_backup_needs_the_key_again_restores_elsewhere_and_is_noted() {
    let site = Site::start();
    let replay = site.visitor().win_small_game().replay_link();
    let key = new_key(&site);
    let mut host = sign_in(&site, &key);
    host.post("/host/words", &[("words", "wolf")]);
    let refused = host.post("/host/backup", &[("key", "wrong")]);
    refused.assert_refused(403, "not the host's key");
    assert_eq!(refused.text(".checks div:nth-child(3) dd"), "None yet");
    let backup = host.post("/host/backup", &[("key", &key)]);
    assert_eq!(backup.header("cache-control"), Some("no-store"));
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("backup.db");
    std::fs::write(&file, &backup.bytes).unwrap();
    let data = std::sync::Arc::new(TempDir::new().unwrap());
    drop(Site::on(data.clone(), 0, &[]));
    run_on(data.path(), &["restore", file.to_str().unwrap()]).output();
    let moved = Site::on(data, site.app.clock.now(), &[]);
    assert_eq!(moved.visitor().get(&replay).status, 200);
    assert_eq!(sign_in(&moved, &key).get("/host").text("textarea"), "wolf");
    assert_ne!(host.get("/host").text(".checks div:nth-child(3) dd"), "None yet");
}
