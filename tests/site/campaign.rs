use crate::harness::Site;

#[test]
fn levels_unlock_in_order_and_keep_their_best_stars() {
    let site = Site::start();
    let mut player = site.visitor();
    let mut level = |number| player.post("/games", &[("mode", "campaign"), ("level", number)]);
    level("2").assert_refused(400, "Win level 1 first");
    level("31").assert_refused(400, "1 to 30");
    for (props, earned, kept) in [(&["shuffle", "undo"][..], 1, 1), (&[], 3, 3), (&["undo"], 2, 3)] {
        let map = player.get("/play/campaign");
        let mut game = player.press(&map, "button[value='1']");
        for prop in props {
            let picked = player.pick(&game, [site.solution(&game)[0]]);
            game = player.use_prop(&picked, prop);
        }
        assert_eq!(player.win(&site, &game).all(".dialog .lit").len(), earned);
        assert_eq!(player.get("/ranking?chart=stars").text("td.figure"), kept.to_string());
    }
    let restarted = site.restarted(0);
    let map = player.at(&restarted.url).get("/play/campaign");
    assert_eq!((map.all(".levels button").len(), map.all(".levels button:not([disabled])").len()), (30, 2));
}

#[test]
fn a_level_that_is_played_again_from_its_replay_earns_nothing() {
    let site = Site::start();
    let mut player = site.visitor();
    let level = player.post("/games", &[("mode", "campaign"), ("level", "1")]);
    let over = player.resign(&level);
    let again = player.press(&over, "form:has([name=deal]) button");
    player.win(&site, &again);
    assert_eq!((site.rows("campaign"), site.rows("standings")), (0, 0));
}

#[test]
fn winning_the_last_level_ends_the_campaign() {
    let site = Site::start();
    let mut player = site.player("Dolly");
    for level in 1..30 {
        site.db().execute("INSERT INTO campaign VALUES (1, ?, 2)", [level]).unwrap();
    }
    let map = player.get("/play/campaign");
    assert!(!map.has("#campaign-end"));
    let last = player.press(&map, ".trailhead button");
    let won = player.win(&site, &last);
    assert_eq!(won.text("#result-heading"), "You reached the peak!");
    assert!(player.get("/play/campaign").text("#campaign-end").contains("61 of 90 stars"));
}
