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

fn rating(player: &mut Browser) -> i64 {
    player.get("/me").text("#puzzle-rating").parse().unwrap()
}

#[test]
fn the_rating_rises_with_each_win_and_the_top_grade_takes_more_than_four() {
    let site = Site::start();
    let mut player = site.player("Dolly");
    let lobby = player.get("/play");
    let mut game = player.press(&lobby, "form:has([value=puzzle]) button");
    let mut wins = 0;
    let mut wins_at_the_top = 0;
    while wins_at_the_top < 2 {
        wins_at_the_top += usize::from(game.text("h1") == "Puzzle · grade 5");
        let before = rating(&mut player);
        let won = player.win(&site, &game);
        wins += 1;
        assert!(rating(&mut player) > before);
        assert!(won.text(".dialog").contains(&format!("Your rating is {}", rating(&mut player))));
        assert!(wins < 40);
        game = player.press(&won, NEXT);
    }
    assert!(wins > 8, "{wins}");
    let best = rating(&mut player);
    assert_eq!(player.get("/ranking?chart=puzzlers").texts("#ranking td")[2], best.to_string());
    player.fill_bar(game);
    assert!(rating(&mut player) < best);
    assert_eq!(player.get("/me").text("#puzzle-best-run"), wins.to_string());
    assert_eq!(player.get("/me/export").json()["puzzles"][0]["best_run"], wins);
}

#[test]
fn a_puzzle_that_is_left_after_a_pick_is_lost_and_only_a_button_that_says_so_leaves_it() {
    let site = Site::start();
    let mut player = site.visitor();
    let first = player.start("puzzle");
    let won = player.win(&site, &first);
    let after_win = rating(&mut player);
    player.start("puzzle");
    let game = player.start("puzzle");
    assert_eq!(rating(&mut player), after_win, "a puzzle without a pick costs nothing");
    player.pick(&game, [site.solution(&game)[0]]);
    assert_eq!(player.press(&won, NEXT).address(), game.address());

    let lobby = player.get("/play");
    assert!(lobby.text("#more li:has([value=puzzle])").contains("would count as lost"));
    assert_ne!(player.press(&lobby, "#more form:has([value=puzzle]) button").address(), game.address());
    assert_eq!(player.get(game.address()).game_status(), "lost");
    assert!(rating(&mut player) < after_win);
    assert_eq!(player.get("/me/export").json()["puzzles"][0]["run"], 0);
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
    assert_eq!(lost.texts(".dialog .button"), ["Next puzzle", "Try it again", "Review the game"]);
    let review = player.press(&lost, ".dialog [action$=review] button");
    assert!(review.has("#review[data-blame=mistake] .pin"));
    assert!(!review.has("#reopen"));
    assert_eq!(player.press(&review, "form:has([value=puzzle]) button").text("h1"), "Puzzle · grade 1");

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
