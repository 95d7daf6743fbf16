use crate::harness::{Browser, Site};
use crate::steps::{SEVEN_KINDS, row};

fn new_key(player: &mut Browser) -> String {
    player.post("/me/key", &[]).attribute("#player-key", "value")
}

#[test]
fn the_first_game_makes_a_player_with_a_name_in_their_language() {
    let site = Site::start();
    assert_eq!(site.visitor().start("scatter").text("details summary bdi").split(' ').count(), 3);
    assert!(site.visitor().with("accept-language", "zh").start("scatter").text("details summary bdi").contains('的'));
}

#[test]
fn names_take_any_script_and_stay_text() {
    let site = Site::start();
    for name in ["<b>\"Ewe\" & {$x}</b>", "小羊 🐑", "خروف", "👩‍🌾"] {
        let mut player = site.player(name);
        let link = player.win_small_game().replay_link();
        assert!(site.visitor().get(&link).text("h1").starts_with(name));
        let replay = site.visitor().get(&format!("{link}?step=0"));
        assert_eq!(replay.text(".facts bdi"), name);
        assert!(replay.attribute("[property='og:title']", "content").starts_with(name));
        assert_eq!(site.visitor().get("/records").text("#records bdi"), name);
    }
}

#[test]
fn a_bad_name_is_refused_with_its_cause_and_kept_in_the_form() {
    let site = Site::start();
    let mut player = site.player("Dolly");
    let long = "羊".repeat(25);
    for (name, cause) in
        [("evil\u{202E}txt", "U+202E"), ("a\tb", "U+0009"), (" \u{200D} ", "visible"), (&long, "at most 24")]
    {
        let page = player.post("/me", &[("name", name)]);
        page.assert_refused(400, cause);
        assert_eq!((page.attribute("[name=name]", "value").as_str(), page.text("h1").as_str()), (name, "Dolly"));
    }
}

#[test]
fn a_key_signs_in_on_another_device_where_the_same_games_go_on() {
    let site = Site::start();
    let mut phone = site.player("Dolly");
    let mut laptop = site.visitor();
    let game = phone.start_on(row(&SEVEN_KINDS));
    let typed = format!(" {} ", new_key(&mut phone).to_uppercase());
    assert_eq!(laptop.post("/me/sign-in", &[("key", &typed)]).text("h1"), "Dolly");
    laptop.pick(&game, [0]);
    phone.pick(&game, [1]);
    assert_eq!(laptop.get(&game.path).bar(), [0, 1]);
}

#[test]
fn replacing_a_key_ends_the_old_one_and_the_other_devices() {
    let site = Site::start();
    let mut phone = site.player("Dolly");
    let mut thief = site.visitor();
    let game = phone.start_on(row(&SEVEN_KINDS));
    let old = new_key(&mut phone);
    thief.post("/me/sign-in", &[("key", &old)]);
    thief.pick(&game, [0]);
    new_key(&mut phone);
    thief.press(&game, "button[name=tile][value='1']").assert_refused(403, "signed out");
    thief.post("/me/sign-in", &[("key", &old)]).assert_refused(403, "nobody's");
    assert_eq!(phone.get(&game.path).bar(), [0]);
}

#[test]
fn signing_out_warns_when_no_key_was_saved_and_ends_the_cookie() {
    let site = Site::start();
    let mut player = site.player("Dolly");
    let game = player.start("scatter");
    let mut copy = player.clone();
    let warning = player.post("/me/sign-out", &[]);
    assert!(warning.text(".note").contains("no player key"));
    player.press(&warning, "[name=confirm]");
    assert!(player.cookies.is_empty());
    copy.press(&game, "button[name=tile]").assert_refused(403, "signed out");
}

#[test]
fn an_export_holds_the_players_data_but_no_open_board() {
    let site = Site::start();
    let mut player = site.player("Dolly");
    site.player("Other").lose_small_game();
    let link = player.win_small_game().replay_link();
    player.start("scatter");
    let export = player.get("/me/export");
    let json = export.json();
    assert_eq!((&json["player"]["name"], &json["open_games"][0]["mode"]), (&"Dolly".into(), &"scatter".into()));
    assert_eq!(
        (json["records"].as_array().unwrap().len(), &json["records"][0]["replay"]),
        (1, &format!("{}{link}", site.url).into())
    );
    assert!(!export.body().contains("kind"));
}

#[test]
fn a_hidden_or_deleted_player_leaves_the_lists_and_their_replays_stay_up() {
    let site = Site::start();
    let mut player = site.player("Dolly");
    let mut public = site.visitor();
    let level = player.post("/games", &[("mode", "campaign"), ("level", "1")]);
    let link = player.win(&site, &level).replay_link();
    let mut is_listed =
        || ["/records", "/ranking?chart=stars"].map(|list| public.get(list).text("main").contains("Dolly"));
    assert_eq!(is_listed(), [true; 2]);
    player.post("/me/visibility", &[("hidden", "on")]);
    assert_eq!((is_listed(), player.get("/records?who=mine").all("#records li").len()), ([false; 2], 1));
    player.post("/me/visibility", &[]);
    assert_eq!(is_listed(), [true; 2]);
    let question = player.post("/me/delete", &[]);
    player.press(&question, "[name=confirm]");
    assert_eq!((is_listed(), site.rows("players"), site.rows("games")), ([false; 2], 0, 0));
    let replay = site.visitor().get(&link);
    assert!(replay.status == 200);
    assert!(!replay.body().contains("Dolly"));
}

#[test]
fn the_profile_counts_games_and_takes_best_times_only_from_fresh_deals() {
    let site = Site::start();
    let mut player = site.visitor();
    let fresh = player.start("scatter");
    site.advance(83_000);
    player.win(&site, &fresh);
    let (seeded, deal) = player.start_seeded(sheepstack::tiles::recipe::Shape::Scatter, 1);
    player.pick(&seeded, deal.solution);
    let given_up = player.start("scatter");
    player.resign(&given_up);
    assert_eq!(player.get("/me").texts("table:not(.calendar) td"), ["Scatter", "3", "66%", "1:23"]);
}

#[test]
fn a_win_after_a_loss_showed_the_hidden_tiles_sets_no_best_time() {
    let site = Site::start();
    let mut player = site.visitor();
    let start = player.start("pyramid");
    let mut game = player.fill_bar(start);
    while game.has("[name=prop][value=undo]") {
        game = player.use_prop(&game, "undo");
    }
    assert_eq!(player.win(&site, &game).game_status(), "won");
    assert_eq!(player.get("/me").texts("td.figure"), ["1", "100%", "–"]);
}

#[test]
fn reloading_the_page_that_shows_a_key_does_not_end_that_key() {
    let site = Site::start();
    let mut player = site.player("Dolly");
    for _ in 0..2 {
        let settings = player.get("/me/settings");
        let key = player.press(&settings, "form[action='/me/key'] button").attribute("#player-key", "value");
        site.advance(sheepstack::testing::MINUTE);
        assert!(player.press(&settings, "form[action='/me/key'] button").text(".note").contains("still works"));
        assert_eq!(site.visitor().post("/me/sign-in", &[("key", &key)]).text("h1"), "Dolly");
    }
}
