use sheepstack::testing;

use sheepstack::duel::script::EXAMPLE;

use crate::duels::steer;
use crate::harness::{Browser, Page, Site};

fn publish(author: &mut Browser, name: &str, source: &str) -> Page {
    author.post("/bots", &[("name", name), ("source", source), ("published", "on")])
}

#[test]
fn a_new_bot_begins_as_a_working_example_and_trying_it_shows_what_it_printed() {
    let site = Site::start();
    let mut author = site.visitor();
    let example: String = author.get("/bots/new").all("textarea")[0].text().collect();
    let replay = author.post("/bots", &[("name", "First"), ("source", &example), ("try", "careless")]);
    assert!(replay.path.starts_with("/r/"));
    assert!(replay.text(".turns li samp").contains("scores"));
    assert!(replay.has("a[href='/bots/1']"));
    assert!(!site.visitor().get(&replay.path).has("a[href='/bots/1']"));
}

#[test]
fn a_script_error_comes_back_with_its_line_and_the_text() {
    let site = Site::start();
    let page = publish(&mut site.visitor(), "Broken", "let a = 1;\r\nlet </textarea> = 2;");
    page.assert_refused(400, "Line 2: The script has a syntax error.");
    assert_eq!((page.text("textarea").as_str(), site.rows("bots")), ("let a = 1; let </textarea> = 2;", 0));
    publish(&mut site.visitor(), "Long", &format!("\"up\" //{}", "羊".repeat(10_000))).assert_refused(400, "too long");
}

#[test]
fn a_player_keeps_up_to_ten_bots_which_only_they_can_see_change_or_delete() {
    let site = Site::start();
    let mut author = site.visitor();
    let mut other = site.player("Other");
    let editors: Vec<Page> = (0..10).map(|_| publish(&mut author, "Bot", EXAMPLE)).collect();
    publish(&mut author, "Eleventh", EXAMPLE).assert_refused(400, "10 bots");
    let address = editors[0].address();
    let renamed = [("name", "Renamed"), ("source", EXAMPLE)];
    let attempts =
        [other.get(address), other.post(address, &renamed), other.press(&editors[0], "form[action$=delete] button")];
    assert!(attempts.iter().all(|page| page.status == 404));
    assert_eq!(author.post(address, &renamed).text("h1"), "Renamed");
    assert_eq!(other.get("/ranking?chart=ladder").all("#ranking tbody tr").len(), 9);
    author.press(&editors[0], "form[action$=delete] button");
    assert_eq!(site.rows("bots"), 9);
}

#[test]
fn a_hostile_script_forfeits_with_the_reason_shown_and_its_source_stays_private() {
    let site = Site::start();
    for (payload, reason) in [
        ("loop {}", "too many operations"),
        ("secret_depth(1);", "too deeply"),
        ("let secret = \"x\"; loop { secret += secret; }", "too much memory"),
        ("let secret = []; loop { secret = [secret, secret]; }", "too much memory"),
        ("return \"secret\";", "not end in a direction"),
        ("throw \"secret\";", "failed while running"),
    ] {
        // Saving tries the script as side A, at the bottom of the arena.
        let source = format!(
            "fn secret_depth(n) {{ secret_depth(n + 1) }} print(\"secret\"); if me[0].y == 1 {{ {payload} }} \"up\""
        );
        let id = publish(&mut site.visitor(), "Hostile", &source).address().replace("/bots/", "");
        let mut player = site.visitor();
        let duel = player.post("/duels", &[("rival", "bot"), ("bot", &id)]);
        let over = steer(&mut player, &duel, "up");
        assert_eq!(over.text("#result-heading"), "You win!");
        for page in [player.get(&over.replay_link()), over] {
            assert!(page.text("main").contains(reason), "{payload}");
            assert!(!page.text("main").contains("secret"), "{payload}");
        }
    }
}

#[test]
fn published_bots_meet_on_the_ladder_a_bounded_number_of_times() {
    let site = Site::start();
    publish(&mut site.visitor(), "Crasher", "\"left\"");
    publish(&mut site.visitor(), "Example", EXAMPLE);
    site.visitor().post("/bots", &[("name", "Private"), ("source", EXAMPLE)]);
    (0..70).for_each(|_| site.run(testing::play_ladder(&site.app)));
    assert_eq!(site.visitor().get("/ranking?chart=ladder").texts("#ranking bdi"), ["Example", "Crasher"]);
    assert_eq!(site.rows("duels"), 60);
}

#[test]
fn the_host_can_switch_scripts_off() {
    let site = Site::with(&["--bot-scripts", "off"]);
    let mut player = site.visitor();
    publish(&mut player, "Bot", EXAMPLE).assert_refused(403, "switched");
    player.post("/duels", &[("rival", "bot"), ("bot", "1")]).assert_refused(403, "switched");
    assert!(player.post("/duels", &[("rival", "careless")]).has("#steer"));
}

#[test]
fn a_bot_that_is_withdrawn_resigns_and_gives_no_rematch() {
    let site = Site::start();
    let mut author = site.visitor();
    let mut player = site.visitor();
    let editor = publish(&mut author, "Shy", EXAMPLE);
    let duel = player.post("/duels", &[("rival", "bot"), ("bot", &editor.address().replace("/bots/", ""))]);
    author.post(editor.address(), &[("name", "Shy"), ("source", EXAMPLE)]);
    let over = steer(&mut player, &duel, "up");
    assert_eq!(over.text("#result-heading"), "You win!");
    player.press(&over, "form[action$=rematch] button").assert_refused(400, "no rematch");
}

#[test]
fn printed_lines_stay_with_the_latest_trials_only_and_go_with_their_author() {
    let site = Site::start();
    let mut author = site.visitor();
    let editor = publish(&mut author, "Chatty", EXAMPLE);
    let form = [("name", "Chatty"), ("source", EXAMPLE), ("try", "careless")];
    let trials: Vec<String> = (0..11).map(|_| author.post(editor.address(), &form).path).collect();
    let reader = author.clone();
    let has_lines = |trial: usize| reader.clone().get(&trials[trial]).has(".turns samp");
    assert_eq!([0, 1].map(has_lines), [false, true]);
    author.post("/me/delete", &[("confirm", "1")]);
    let kept: i64 =
        site.db().query_row("SELECT count(*) FROM duels WHERE notes != '[]'", [], |row| row.get(0)).unwrap();
    assert!(kept == 0);
    assert!(site.visitor().get(&trials[10]).status == 200);
}

#[test]
fn saving_a_bot_that_is_gone_keeps_the_text_as_a_new_one() {
    let site = Site::start();
    let page = site.visitor().post("/bots/7", &[("name", "Lost"), ("source", "\"left\"")]);
    assert_eq!((page.status, page.text("textarea").as_str()), (404, "\"left\""));
    assert!(page.has("form[action='/bots']"));
}

#[test]
fn trying_a_new_bot_again_after_back_makes_one_bot_and_never_replaces_a_saved_one() {
    let site = Site::start();
    let mut author = site.visitor();
    let blank = author.get("/bots").attribute("a[href^='/bots/new']", "href");
    let mut post = |source: &str, house: &str| {
        let editor = author.get(&blank).attribute("[name=editor]", "value");
        author.post("/bots", &[("name", "New"), ("source", source), ("editor", &editor), ("try", house)]);
        (site.rows("bots"), author.get("/bots/1").text("textarea"))
    };
    post(r#""up""#, "careless");
    assert_eq!(post(r#""down""#, "careless"), (1, r#""down""#.into()));
    assert_eq!(post(r#""left""#, ""), (1, r#""left""#.into()));
    assert_eq!(post(r#""right""#, "careless"), (2, r#""left""#.into()));
}

#[test]
fn a_new_bot_with_the_name_of_another_leaves_that_one_alone() {
    let site = Site::start();
    let mut author = site.visitor();
    for (source, house) in [(r#""up""#, "careless"), (r#""down""#, "careless"), (r#""left""#, "")] {
        author.post("/bots", &[("name", "Twin"), ("source", source), ("try", house)]);
    }
    let sources = [1, 2, 3].map(|id| author.get(&format!("/bots/{id}")).text("textarea"));
    assert_eq!(sources, [r#""up""#, r#""down""#, r#""left""#]);
}

#[test]
fn trying_an_edit_of_a_private_bot_keeps_the_saved_script_and_the_tick_on_publish() {
    let site = Site::start();
    let mut author = site.visitor();
    author.post("/bots", &[("name", "Shy"), ("source", r#""up""#)]);
    for address in ["/bots/1", "/bots"] {
        author.post(address, &[("name", "Shy"), ("source", r#""down""#), ("published", "on"), ("try", "careless")]);
    }
    for address in ["/bots/1", "/bots/2"] {
        assert!(author.get(address).has("[name=published][checked]"), "{address}");
    }
    assert!(!author.get("/ranking?chart=ladder").has("#ranking"));
    let edit = author.get("/bots/1");
    assert_eq!(edit.text("textarea"), r#""down""#);
    assert_eq!(author.get(&edit.attribute("#tried a", "href")).text("textarea"), r#""up""#);
}

#[test]
fn trying_an_edit_keeps_it_for_the_author_and_only_saving_publishes_it() {
    let site = Site::start();
    let mut author = site.visitor();
    let mut player = site.visitor();
    let editor = publish(&mut author, "Sound", EXAMPLE);
    let broken = r#"if me[0].y == 1 { throw "oops"; } "up""#;
    let mut meets_a_fault = || {
        let duel = player.post("/duels", &[("rival", "bot"), ("bot", "1")]);
        steer(&mut player, &duel, "up").text("main").contains("failed while running")
    };
    author.post(editor.address(), &[("name", "Edit"), ("source", broken), ("published", "on"), ("try", "careless")]);
    author.post("/bots", &[("name", "New"), ("source", EXAMPLE), ("published", "on"), ("try", "careless")]);
    assert!(!meets_a_fault());
    assert_eq!(site.visitor().get("/ranking?chart=ladder").texts("#ranking bdi"), ["Sound"]);
    let back = author.get(editor.address());
    assert!(back.has("#tried"));
    assert!(back.text("textarea") == broken);
    assert!(back.text("h1") == "Edit");
    assert!(!author.post(editor.address(), &[("name", "Edit"), ("source", broken), ("published", "on")]).has("#tried"));
    assert!(meets_a_fault());
}

#[test]
fn what_a_trial_prints_is_harmless_and_for_its_author_alone() {
    let site = Site::start();
    let mut author = site.visitor();
    let source = r#"print("secret\x1b[2J\u202e\u2066"); if turn > 1 { throw "secret\u202e"; } legal_moves()[0]"#;
    let trial = author.post("/bots", &[("name", "Loud"), ("source", source), ("try", "searching")]);
    assert!(trial.text(".turns samp").starts_with("secret"));
    assert!(trial.text("samp.fault").contains("secret"));
    assert!(!trial.texts("samp").concat().contains(['\x1b', '\u{202e}', '\u{2066}']));
    assert!(!site.player("Other").get(&trial.path).body().contains("secret"));
    assert!(!publish(&mut author, "Quoted", "let = \u{202e};").text("[role=alert]").contains('\u{202e}'));
}

#[test]
fn a_refused_edit_still_lists_the_bots_duels() {
    let site = Site::start();
    let mut author = site.visitor();
    let trial = author.post("/bots", &[("name", "Tried"), ("source", EXAMPLE), ("try", "careless")]);
    let refused = author.post("/bots/1", &[("name", "Tried"), ("source", "let = ;")]);
    assert!(refused.status == 400);
    assert!(refused.has(&format!("a[href='{}']", trial.path)));
}
