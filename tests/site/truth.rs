//! One tap destroys nothing, and every message is true.

use crate::harness::Site;
use crate::steps::{SEVEN_KINDS, row};

#[test]
fn the_way_back_stays_until_a_pick_and_the_lobby_warns_first() {
    let site = Site::start();
    let mut player = site.visitor();
    let old = player.start("scatter");
    player.pick(&old, site.solution(&old).into_iter().take(2));
    assert!(player.get("/play").text("main").contains("puts aside your game of 2 moves"));
    for prop in ["hint", "shuffle"] {
        let new = player.start("scatter");
        assert!(player.use_prop(&new, prop).text("#back button").contains("2 moves"), "{prop}");
    }
    let new = player.start("scatter");
    let hinted = player.use_prop(&new, "hint");
    assert_eq!(player.press(&hinted, "#back button").path, old.path);
}

#[test]
fn what_cannot_be_taken_back_asks_first() {
    let site = Site::start();
    let mut player = site.visitor();
    assert!(player.start("scatter").has(".menu details > [name=resign]"));
    player.post("/me/key", &[]);
    assert!(player.get("/me/settings").has("form[action='/me/key'] details button"));
    let daily = player.start_ranked_daily(&site);
    let replay = player.resign(&daily).replay_link();
    assert!(site.visitor().get(&replay).has("details form[action$=forfeit] button"));
}

#[test]
fn a_loss_that_can_be_reopened_stays_among_the_open_games() {
    let site = Site::start();
    let mut player = site.visitor();
    let lost = player.lose_small_game();
    let link = format!("a[href='{}']", lost.path);
    assert!(player.get("/play").has(&link));
    let reopened = player.use_prop(&lost, "undo");
    player.resign(&reopened);
    assert!(!player.get("/play").has(&link));
}

#[test]
fn a_half_played_campaign_level_continues() {
    let site = Site::start();
    let mut player = site.visitor();
    let levels = player.get("/play/campaign");
    let lobby = player.get("/play");
    let game = player.press(&levels, "[name=level][value='1']");
    player.pick(&game, [site.solution(&game)[0]]);
    let levels = player.get("/play/campaign");
    assert_eq!(player.press(&levels, "[name=level][value='1']").path, game.path);
    assert_eq!(player.press(&lobby, "form:has([value=campaign]) button").path, game.path);
    player.win(&site, &game);
    assert_eq!(player.get("/me").texts("td.figure"), ["1", "100%", "–"], "levels share no best time");
}

#[test]
fn a_game_that_is_lost_reopened_and_won_is_one_game_whose_earlier_links_work() {
    let site = Site::start();
    let mut player = site.visitor();
    let game = player.start_on(row(&SEVEN_KINDS));
    let mut page = player.pick(&game, 0..6);
    let mut links = Vec::new();
    for _ in 0..3 {
        let lost = player.pick(&page, [6]);
        links.push(lost.replay_link());
        page = player.use_prop(&lost, "undo");
    }
    player.use_prop(&page, "undo");
    player.win(&site, &game);
    player.post("/me/visibility", &[("hidden", "1")]);
    player.post("/me/visibility", &[]);
    assert_eq!(player.get("/me").texts("td.figure")[..2], ["1", "100%"]);
    for list in ["/records", "/records?who=mine"] {
        assert_eq!(player.get(list).texts("#records .badge"), ["Won"]);
    }
    assert!(links.iter().all(|link| site.visitor().get(link).status == 200));
}

#[test]
fn the_text_of_a_won_retry_links_to_that_win() {
    let site = Site::start();
    let mut player = site.visitor();
    let lost = player.lose_small_game().replay_link();
    let retry = player.post("/games", &[("mode", "retry"), ("replay", &lost[3..]), ("step", "2")]);
    let won = player.win(&site, &retry);
    assert!(won.text("#share-text").ends_with(&won.replay_link()));
}

#[test]
fn a_hidden_player_is_told_that_only_they_see_their_row() {
    let site = Site::start();
    let mut player = site.visitor();
    let game = player.start_ranked_daily(&site);
    player.resign(&game);
    assert!(!player.get("/ranking").text("tr.own").contains("Only you"));
    player.post("/me/visibility", &[("hidden", "1")]);
    assert!(player.get("/ranking").text("tr.own").contains("Only you"));
}

#[test]
fn a_new_deal_is_of_the_players_own_mode_and_keeps_the_text_view() {
    let site = Site::start();
    site.visitor().post("/games", &[("mode", "custom"), ("layout", "scatter"), ("seed", "5")]);
    let mut player = site.visitor();
    let game = player.post("/games", &[("mode", "scatter"), ("seed", "5")]);
    let text = player.get(&format!("{}?view=text", game.path));
    let over = player.resign(&text);
    let new = player.press(&over, "form:has([name=mode][value=scatter]) button");
    assert!(new.text("h1") == "Scatter");
    assert!(new.has(".as-text"));
}

#[test]
fn an_uploaded_board_is_custom_and_one_without_whole_matches_is_promised_no_help() {
    let site = Site::start();
    let mut player = site.visitor();
    let verdict = player.post(
        "/levels",
        &[("text", r#"{"slots":7,"match":3,"tile_size":8,"tiles":[{"x":0,"y":0,"kind":0},{"x":8,"y":0,"kind":0}]}"#)],
    );
    assert!(verdict.text("main").contains("No prop can change that"));
    assert_eq!(player.press(&verdict, "main form button").text("h1"), "Custom");
}

#[test]
fn words_fit_what_happened() {
    let site = Site::start();
    site.visitor().get("/me/export").assert_refused(403, "Start a game to become one");
    let mut player = site.player("Dolly");
    let game = player.start("scatter");
    let replay = player.resign(&game).replay_link();
    assert!(!player.get(&replay).body().contains("1 moves"));
    let crowded = [("mode", "custom"), ("layout", "classic"), ("tiles", "600"), ("layers", "1")];
    assert!(!player.post("/games", &crowded).text("[role=alert]").to_lowercase().contains("shrink"));
    let seed =
        player.with("accept-language", "zh").post("/games", &[("mode", "custom"), ("seed", "-1")]).text("[role=alert]");
    assert!(!seed.contains("seed"), "{seed}");
    assert!(seed.contains(&u64::MAX.to_string()), "{seed}");
    assert!(player.post("/me/flock", &[("flock", &"x".repeat(25))]).has("section:has([name=flock]) [role=alert]"));
}
