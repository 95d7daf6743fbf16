//! Puzzles and the grade that follows a player.

use crate::harness::{Browser, Page, Site};

const NEXT: &str = ".dialog form:has([value=puzzle]) button";

/// The grade and the best run.
fn progress(player: &mut Browser) -> String {
    player.get("/me").texts("#puzzle-grade, #puzzle-best-run").join(" ")
}

fn assert_has_no_props(site: &Site, player: &mut Browser, game: &Page) {
    assert!(game.has("button[name=tile]"), "{}", game.text("h1"));
    assert!(!game.has("#props button"), "{}", game.text("h1"));
    for prop in ["hint", "shuffle"] {
        player.post(&format!("{}/moves", game.address()), &[("prop", prop)]);
    }
    assert_eq!(site.game(game).total_uses(), 0);
}

#[test]
fn the_grade_rises_with_wins_and_falls_with_losses_and_the_profile_keeps_the_best_run() {
    let site = Site::start();
    let mut player = site.visitor();
    let lobby = player.get("/play");
    let mut game = player.press(&lobby, "form:has([value=puzzle]) button");
    for grade in 1..=3 {
        assert_eq!(game.text("h1"), format!("Puzzle · grade {grade}"));
        let won = player.win(&site, &game);
        assert!(won.text(".dialog").contains(&format!("Your grade is {} of 5", grade + 1)));
        game = player.press(&won, NEXT);
    }
    assert_eq!(progress(&mut player), "4 3");
    let lost = player.fill_bar(game);
    let next = player.press(&lost, NEXT);
    assert_eq!(next.text("h1"), "Puzzle · grade 3");
    player.win(&site, &next);
    assert_eq!(progress(&mut player), "4 3");
    assert_eq!(player.get("/records?mode=puzzle").all("main a[href^='/r/']").len(), 5);
    assert_eq!(player.get("/me/export").json()["puzzles"][0]["best_run"], 3);
}

#[test]
fn a_failed_puzzle_offers_the_review_a_retry_and_the_next_and_no_way_to_its_deal_has_props() {
    let site = Site::start();
    let mut player = site.visitor();
    let game = player.start("puzzle");
    assert_has_no_props(&site, &mut player, &game);
    let restarted = site.restarted(0);
    let mut returning = player.at(&restarted.url);
    let reloaded = returning.get(&game.path);
    assert_has_no_props(&restarted, &mut returning, &reloaded);

    let lost = player.fill_bar(game);
    assert_eq!(lost.texts(".dialog .button"), ["Review the game", "Next puzzle", "Try it again"]);
    let review = player.press(&lost, ".dialog .button");
    assert!(review.has("#review[data-blame=mistake] .pin"));
    assert!(!review.has("#reopen"));

    let portable = player.get(&lost.portable_link());
    let challenge = player.get(&lost.attribute("a[href^='/c/']", "href"));
    for (page, mode) in [(&review, "retry"), (&lost, "shared"), (&portable, "shared"), (&challenge, "shared")] {
        let again = player.press(page, &format!("form:has([value={mode}]) button"));
        assert_has_no_props(&site, &mut player, &again);
        assert!(player.win(&site, &again).has(NEXT));
    }
    assert_eq!(progress(&mut player), "1 0");
}

#[test]
fn a_seeded_puzzle_is_the_one_that_the_command_deals_and_moves_no_grade() {
    let site = Site::start();
    let mut player = site.visitor();
    for (grade, flags) in [("5", &["--grade", "5"][..]), ("", &[])] {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_sheepstack"));
        let printed = command.args(["deal", "--mode", "puzzle", "--seed", "7"]).args(flags).output().unwrap().stdout;
        let dealt: serde_json::Value = serde_json::from_slice(&printed).unwrap();
        let game = player.post("/games", &[("mode", "puzzle"), ("grade", grade), ("seed", "7")]);
        let won = player.pick(&game, serde_json::from_value::<Vec<u16>>(dealt["solution"].clone()).unwrap());
        assert_eq!(player.get(&format!("{}.json", won.replay_link())).json()["board"]["tiles"], dealt["tiles"]);
        assert_eq!(won.game_status(), "won");
    }
    assert_eq!(progress(&mut player), "1 0");
}

#[test]
fn a_grade_that_does_not_exist_is_refused_with_those_that_do() {
    let site = Site::start();
    for grade in ["0", "6", "hard"] {
        site.visitor().post("/games", &[("mode", "puzzle"), ("grade", grade)]).assert_refused(400, "1, 2, 3, 4, 5");
    }
    assert_eq!(site.rows("players"), 0);
}

#[test]
fn a_puzzles_portable_link_has_no_props_on_another_site() {
    let site = Site::start();
    let mut player = site.visitor();
    let game = player.start("puzzle");
    let link = player.win(&site, &game).portable_link();
    let elsewhere = Site::start();
    let mut friend = elsewhere.visitor();
    let replay = friend.get(&format!("{link}."));
    let game = friend.press(&replay, "form:has([name=code]) button");
    assert_has_no_props(&elsewhere, &mut friend, &game);
    assert_eq!(friend.win(&elsewhere, &game).portable_link().split_once('~').unwrap().1, "puzzle");
}

#[test]
fn a_puzzle_has_no_props_and_an_upload_of_its_board_has_them_whichever_is_stored_first() {
    let start_puzzle = |player: &mut Browser| player.post("/games", &[("mode", "puzzle"), ("seed", "6")]);
    let first = Site::start();
    let board = first.game(&start_puzzle(&mut first.visitor())).board().clone();
    let second = Site::start();
    second.visitor().start_on(board.clone());
    for site in [first, second] {
        let mut player = site.visitor();
        let puzzle = start_puzzle(&mut player);
        assert_has_no_props(&site, &mut player, &puzzle);
        let lost = player.fill_bar(puzzle);
        let again = player.press(&lost, "form:has([name=deal]) button");
        assert_has_no_props(&site, &mut player, &again);
        assert!(player.start_on(board.clone()).has("#props button"));
    }
}
