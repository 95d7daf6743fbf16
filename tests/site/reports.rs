//! Reporting a name to the host.

use crate::harness::Site;
use crate::host_page::{host_of, owner_of_everything};

const REPORT: &str = "form[action='/reports'] button";

#[test]
fn one_press_reports_a_player_bot_or_flock_and_hides_nothing() {
    let site = Site::start();
    let replay = owner_of_everything(&site, "Rude").win_small_game().replay_link();
    for mut reporter in [site.visitor(), site.player("Dolly")] {
        for path in [&replay, &replay, "/bots", "/flocks/1"] {
            let page = reporter.get(path);
            assert!(page.body().contains("Rude"), "{path}");
            assert_eq!(reporter.press(&page, REPORT).attribute("main a", "href"), path);
        }
    }
    let mut host = host_of(&site);
    let page = host.get("/host");
    assert_eq!(page.texts("#reports .badge"), ["Player 1", "Bot 1", "Flock 1"]);
    assert_eq!(site.rows("reports"), 6);
    assert!(page.has(&format!("#reports a[href='{replay}']")));
    assert_eq!(host.press(&page, "#reports button").texts("#reports .badge"), ["Bot 1", "Flock 1"]);
    let question = host.get(&page.attribute("#reports a[href^='/host/bot/1/ban']", "href"));
    assert_eq!(host.press(&question, "[name=confirm]").texts("#reports .badge"), ["Flock 1"]);
}

#[test]
fn one_of_a_duels_players_reports_their_rival() {
    let site = Site::start();
    let (_, mut guest, duel) = crate::duels::friends(&site);
    guest.press(&duel, "form[action$=resign] button");
    let replay = guest.get(&duel.address().replace("/duels/", "/r/"));
    guest.press(&replay, REPORT);
    assert_eq!(host_of(&site).get("/host").texts("#reports strong"), ["Host"]);
}

#[test]
fn only_what_is_public_is_reported_and_not_without_end() {
    let site = Site::start();
    let mut author = site.player("Author");
    author.post("/bots", &[("name", "Private"), ("source", "\"up\"")]);
    assert_eq!(author.post("/reports", &[]).status, 400);
    for field in ["bot", "flock", "replay"] {
        assert_eq!(author.post("/reports", &[(field, "1")]).status, 404, "{field}");
    }
    assert_eq!(site.rows("reports"), 0);
    let refused = (0..25).map(|_| author.post("/reports", &[("bot", "1")])).find(|page| page.status != 404);
    refused.unwrap().assert_refused(429, "reports");
}

#[test]
fn past_a_thousand_whoever_has_made_the_most_reports_loses_their_oldest() {
    let site = Site::start();
    let mut player = owner_of_everything(&site, "Dolly");
    player.post("/reports", &[("bot", "1")]);
    let flood = "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 999)
                 INSERT INTO reports (player, reported_at) SELECT 1, 0 FROM n";
    site.db().execute(flood, []).unwrap();
    player.post("/reports", &[("flock", "1")]);
    assert_eq!(site.rows("reports"), 1000);
    assert_eq!(host_of(&site).get("/host").texts("#reports .badge"), ["Player 1", "Bot 1", "Flock 1"]);
}
