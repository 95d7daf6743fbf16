use sheepstack::testing::{DAY, MINUTE};

use crate::harness::Site;

#[test]
fn everyone_gets_a_warm_up_and_then_the_same_deal_which_is_stored_once() {
    let site = Site::start();
    let mut first = site.visitor();
    let warm_up = first.start("daily");
    assert_eq!((warm_up.text("h1").as_str(), site.game(&warm_up).board().kinds().len()), ("Warm-up", 18));
    assert_eq!(warm_up.text("#notice"), "Tap three alike, and they vanish.");
    assert_eq!(site.rows("daily_deals"), 0, "a warm-up does not wait for the daily to be dealt");
    let warmed = first.win(&site, &warm_up);
    let ranked = first.press(&warmed, "form:has([value=daily]) button");
    let restarted = site.restarted(MINUTE);
    let second = restarted.visitor().start_ranked_daily(&restarted);
    assert_eq!(site.game(&ranked).board(), restarted.game(&second).board());
    let elsewhere = Site::start();
    assert_ne!(site.game(&ranked).board(), elsewhere.game(&elsewhere.visitor().start_ranked_daily(&elsewhere)).board());
}

#[test]
fn only_the_first_try_is_ranked_and_it_cannot_be_restarted() {
    let site = Site::start();
    let mut player = site.visitor();
    let ranked = player.start_ranked_daily(&site);
    player.start("scatter");
    assert_eq!(player.start("daily").path, ranked.path);
    player.resign(&ranked);
    let practice = player.start("daily");
    assert_eq!(practice.text("h1"), "Practice 2030-06-12");
    player.win(&site, &practice);
    let ranking = player.get("/ranking");
    assert!(ranking.all("#ranking tbody tr").len() == 1);
    assert!(!ranking.has("#ranking .won"));
}

#[test]
fn the_day_turns_at_the_hosts_midnight_and_a_game_belongs_to_the_day_it_began() {
    let site = Site::with(&["--time-zone", "Asia/Shanghai"]);
    let mut player = site.player("Owl");
    site.advance(239 * MINUTE);
    let ranked = player.start_ranked_daily(&site);
    site.advance(2 * MINUTE);
    assert_eq!(site.visitor().get("/play/daily").text("h1"), "Daily 2030-06-13");
    player.win(&site, &ranked);
    assert!(!player.get("/ranking").has("#ranking"));
    assert_eq!(player.get("/ranking?day=2030-06-12").texts("#ranking td"), ["1", "Owl You", "Won", "0", "2:00"]);
    let past = player.get("/play/daily");
    let practice = player.press(&past, "form:has([value='2030-06-12']) button");
    assert_eq!(site.game(&practice).board(), site.game(&ranked).board());
    player.post("/games", &[("mode", "daily"), ("day", "2030-06-14")]).assert_refused(404, "no daily");
}

#[test]
fn todays_deal_is_shielded_everywhere_until_the_ranked_try_is_given_up() {
    let site = Site::start();
    let mut first = site.visitor();
    let ranked = first.start_ranked_daily(&site);
    let over = first.resign(&ranked);
    let review = first.press(&over, "form[action$='/review'] button");
    let link = over.replay_link();
    let solution = review.attribute("a[href^='/p/']", "href");
    let mut playing = site.visitor();
    playing.start_ranked_daily(&site);
    for mut peeker in [site.visitor(), site.player("New"), playing] {
        let portable = format!("{}?step=0", over.portable_link());
        for path in [&format!("{link}?play=1"), &portable, &review.path, &solution] {
            let page = peeker.get(path);
            assert!(page.text("h1") == "No peeking", "{path}");
            assert!(!page.has("[data-kind]"), "{path}");
            assert!(!page.has("#portable-link"), "{path}");
        }
        assert_eq!(peeker.get(&format!("{link}.json")).status, 403);
        let challenge = peeker.get(&over.attribute("a[href^='/c/']", "href"));
        for (page, form) in [(&challenge, "[name=deal]"), (&review, "[value=retry]")] {
            assert_eq!(peeker.press(page, &format!("form:has({form}) button")).address(), "/play/daily");
        }
        let shield = peeker.get(&link);
        assert!(peeker.press(&shield, "form[action$=forfeit] button").has("[data-kind]"));
        assert_eq!(peeker.start("daily").text("h1"), "Practice 2030-06-12");
    }
    site.advance(DAY);
    assert!(site.visitor().get(&link).has("[data-kind]"));
}

#[test]
fn the_daily_ranks_by_win_then_tiles_then_props_then_time_and_flocks_by_their_members() {
    let site = Site::start();
    for (name, flock, shelves, picks, seconds) in [
        ("Quitter", "North", false, 0, 1),
        ("Propped", "South", true, usize::MAX, 5),
        ("Slow", "south", false, usize::MAX, 90),
        ("Halfway", "", false, 30, 50),
        ("Quick", "North", false, usize::MAX, 60),
    ] {
        let mut player = site.player(name);
        player.post("/me/flock", &[("flock", flock)]);
        let mut game = player.start_ranked_daily(&site);
        site.advance(seconds * 1000);
        if shelves {
            let picked = player.pick(&game, [site.solution(&game)[0]]);
            game = player.use_prop(&picked, "shelve");
        }
        let game = player.pick(&game, site.solution(&game).into_iter().take(picks));
        if game.game_status() == "playing" {
            player.resign(&game);
        }
    }
    assert_eq!(
        site.visitor().get("/ranking").texts("#ranking bdi"),
        ["Quick", "Slow", "Propped", "Halfway", "Quitter"]
    );
    let flocks = site.visitor().get("/ranking?chart=flocks");
    assert_eq!(flocks.texts("#ranking td:not(:last-child)"), ["1", "South", "2", "2", "North", "1"]);
}

#[test]
fn a_deleted_players_daily_leaves_the_flock_that_it_counted_for() {
    let site = Site::start();
    let flocks = || site.visitor().get("/ranking?chart=flocks").texts("#ranking td");
    let member = |name| {
        let mut player = site.player(name);
        player.post("/me/flock", &[("flock", "North")]);
        let game = player.start_ranked_daily(&site);
        player.win(&site, &game);
        (player, flocks())
    };
    let [(mut honest, alone), (mut cheat, together)] = ["Honest", "Cheat"].map(member);
    assert_eq!((alone[2].as_str(), together[2].as_str()), ("1", "2"));
    cheat.post("/me/flock", &[("flock", "South")]);
    cheat.post("/me/delete", &[("confirm", "1")]);
    assert_eq!(flocks(), alone);
    honest.post("/me/delete", &[("confirm", "1")]);
    assert!(flocks().is_empty());
}

#[test]
fn a_streak_grows_day_by_day_and_ends_with_a_missed_one() {
    let site = Site::start();
    let mut player = site.player("Dolly");
    for days in [1, 2, 1] {
        let ranked = player.start_ranked_daily(&site);
        player.win(&site, &ranked);
        site.advance(days * DAY);
    }
    let profile = player.get("/me");
    assert_eq!(profile.texts(".figures dd")[1..3], ["1", "2"]);
    assert_eq!(profile.texts(".calendar .won"), ["12 Won", "13 Won", "15 Won"]);
    assert_eq!(
        ["wins", "streaks"].map(|chart| player.get(&format!("/ranking?chart={chart}")).text("td.figure")),
        ["3", "2"]
    );
    site.advance(DAY);
    assert_eq!(player.get("/me").texts(".figures dd")[1], "0");
}
