use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use sheepstack::tiles::board::{Board, Kind, Rules};
use sheepstack::tiles::difficulty::bot::Bot;
use sheepstack::tiles::difficulty::table::{Survey, Table};
use sheepstack::tiles::difficulty::{Difficulty, classic_deal};
use sheepstack::tiles::layout::{Layout, Spot};

use crate::harness::{Browser, Page, Site};
use crate::steps::{SEVEN_KINDS, row, towers};

fn review_of(player: &mut Browser, ended: &Page) -> Page {
    player.post(&format!("{}/review", ended.replay_link()), &[])
}

#[test]
fn a_review_names_the_losing_move_and_offers_a_retry_and_a_solution() {
    let site = Site::start();
    let mut player = site.visitor();
    let lost = player.lose_small_game();
    let review = player.press(&lost, "form[action$='/review'] button");
    assert!(review.text(".lead").contains("until move 6."));
    assert_eq!((review.bar(), review.attribute("[data-mark=bad]", "data-kind")), (vec![0, 1, 2, 3, 4], "5".into()));
    assert!(review.attribute("[data-mark=good]", "data-kind").parse::<u8>().unwrap() < 5);

    assert_eq!(review.attribute("#review", "data-blame"), "mistake");
    assert_eq!(review.texts(".reason"), ["Every tile was in sight. These picks kept the win; move 6 lost it."]);
    assert_eq!((review.texts(".board .pin"), review.all(".run li").len()), (vec!["1".into(), "2".into()], 2));

    let solution = player.get(&review.attribute("a[href^='/p/']", "href"));
    assert_eq!((solution.text("h1").as_str(), solution.bar().len()), ("One way to win", 5));
    let retry = player.press(&review, "form:has([value=retry]) button");
    assert_eq!(retry.bar().len(), 5);
    assert_eq!(player.win(&site, &retry).game_status(), "won");

    assert_eq!(player.get(&lost.replay_link()).attribute(".moves .fatal a", "href"), "?step=6");
    assert_eq!(player.get(&lost.replay_link()).text(".fatal strong"), "mistake");
}

#[test]
fn a_second_retry_offers_the_way_back_to_the_first_once_that_has_a_move_of_its_own() {
    let site = Site::start();
    let mut player = site.visitor();
    let lost = player.lose_small_game();
    let review = player.press(&lost, "form[action$='/review'] button");
    let retry = |player: &mut Browser| {
        let review = player.get(&review.path);
        player.press(&review, "form:has([value=retry]) button")
    };
    let [_, first] = [0, 1].map(|_| retry(&mut player));
    assert!(!first.has("#back button"));
    let first = player.pick(&first, [site.solution(&first)[0]]);

    let [_, second] = [0, 1].map(|_| retry(&mut player));
    assert_eq!(second.text("#back button"), "Back to your game of 6 moves");
    let back = player.press(&second, "#back button");
    assert_eq!((back.address(), back.bar()), (first.address(), first.bar()));

    let third = retry(&mut player);
    assert!(!player.pick(&third, [site.solution(&third)[0]]).has("#back button"));
    assert_eq!(player.press(&third, "#back button").address(), third.address());
}

#[test]
fn a_review_is_computed_only_on_request_and_only_once_and_claims_no_more_than_was_proven() {
    let site = Site::start();
    let mut player = site.visitor();
    let replay = player.lose_small_game().replay_link();
    let asking = player.get(&format!("{replay}/review"));
    assert!(!asking.has(".lead, [data-blame]"));
    let ran_out = r#"{"verdict": "mistake", "winnable_at": 2, "lost_at": 6, "line": []}"#;
    site.db().execute("UPDATE records SET review = ?", [ran_out]).unwrap();
    assert!(player.press(&asking, "main button").text(".lead").contains("ran out of time between"));
    assert_eq!(player.get(&asking.path).attribute("#review", "data-blame"), "unclear");
    assert!(!player.get(&replay).has(".fatal, .flagged"));
}

#[test]
fn a_loss_that_hidden_tiles_decided_is_called_unlucky_and_they_are_turned_up() {
    let site = Site::start();
    let mut player = site.visitor();
    // Seven kinds show, once each. Only the first tower hides its own kind; the others hide each other's.
    let board = towers(&[
        &[0, 0, 0],
        &[3, 2, 1],
        &[4, 3, 2],
        &[5, 4, 3],
        &[6, 5, 4],
        &[1, 6, 5],
        &[2, 1, 6],
        &[8, 8, 7],
        &[7, 7, 8],
    ]);
    let game = player.start_on(board);
    let lost = player.pick(&game, [5, 11, 17, 23, 26, 8, 14]);
    let review = review_of(&mut player, &lost);
    assert_eq!(review.attribute("#review", "data-blame"), "luck");
    assert!(review.text(".lead").contains("unlucky"));
    assert!(review.has(".board .turned-up"));
    assert!(review.has("[data-mark=bad]"));
    assert!(!review.has("[data-mark=good], .pin"));
    let replay = player.get(&lost.replay_link());
    assert!(replay.text(".note").contains("unlucky"));
    assert!(replay.text(".fatal strong") == "unlucky");
}

#[test]
fn a_mistake_beside_hidden_tiles_shows_the_sure_match_and_does_not_say_that_it_wins() {
    let site = Site::start();
    let mut player = site.visitor();
    let mut kinds: Vec<&[Kind]> = SEVEN_KINDS.chunks(1).collect();
    kinds.push(&[7, 7, 7]);
    let game = player.start_on(towers(&kinds));
    let lost = player.pick(&game, 0..7);
    let review = review_of(&mut player, &lost);
    let reason = review.text(".reason");
    assert_eq!(review.attribute("#review", "data-blame"), "mistake");
    assert!(reason.starts_with("These picks were sure"));
    assert!(reason.ends_with("After move 6, no match was sure."));
    assert!(!review.has(".turned-up"));
}

#[test]
fn a_match_that_lay_under_cover_is_shown_as_the_safer_move() {
    let site = Site::start();
    let mut player = site.visitor();
    // Kind 0 can be dug out, past one of its own. Tile 0 is buried, so no match is sure.
    let spots = [(0, 0), (0, 0), (0, 1), (4, 0), (4, 1), (8, 0), (8, 1), (12, 0), (16, 0)];
    let layout = Layout::new(2, spots.map(|(x, y)| Spot { x, y, pile: false }).into()).unwrap();
    let board = Board::new(Rules { slots: 3, match_size: 3 }, layout, vec![1, 2, 2, 2, 0, 0, 0, 1, 1]).unwrap();
    let game = player.start_on(board);
    let lost = player.pick(&game, [8, 7, 6]);
    let review = review_of(&mut player, &lost);
    assert_eq!(review.attribute("#review", "data-blame"), "mistake");
    assert!(review.texts(".reason")[0].starts_with("A safer move was in sight"));
    assert_eq!(review.texts(".reason")[1], "Move 1 left no match in sight.");
    assert_eq!(review.texts(".board .pin"), ["1", "2", "3"]);
    assert!(!review.has(".turned-up"));
}

#[test]
fn a_loss_that_began_earlier_is_shown_and_retried_from_there() {
    let site = Site::start();
    let mut player = site.visitor();
    let board = classic_deal(Difficulty::Hard, &mut ChaCha8Rng::seed_from_u64(0)).board;
    let survey = Survey::new(&board);
    let mut hasty_reviews = (0..8).map(|seed| {
        let mut picks = Vec::new();
        Bot::Hasty.play(&mut Table::new(&survey), &mut ChaCha8Rng::seed_from_u64(seed), |tile| picks.push(tile));
        let game = player.start_on(board.clone());
        let ended = player.pick(&game, picks);
        (ended.replay_link(), review_of(&mut player, &ended))
    });
    let (replay, review) =
        hasty_reviews.find(|(_, review)| review.text(".lead").contains("the trouble began")).unwrap();
    let number = review.attribute("[name=step]", "value").parse::<usize>().unwrap() + 1;
    assert!(review.text(".lead").ends_with(&format!("a mistake at move {number}.")));
    assert_eq!(review.attribute(".flagged", "href"), format!("{replay}?step={number}"));
    let retry = player.press(&review, "form:has([value=retry]) button");
    assert_eq!(retry.bar(), review.bar());
}

#[test]
fn a_win_is_reviewed_by_its_closest_call_without_a_search() {
    let site = Site::start();
    let mut player = site.visitor();
    let game = player.start_on(row(&[0, 1, 0, 1, 0, 1]));
    let replay = player.pick(&game, 0..6).replay_link();
    let review = site.visitor().get(&format!("{replay}/review"));
    assert_eq!((review.attribute("#review", "data-blame").as_str(), review.bar()), ("none", vec![0, 0, 1, 1]));
    assert_eq!(review.text(".reason"), "The closest call came after move 4, with 3 slots left.");
    assert_eq!(review.attribute(".flagged", "href"), format!("{replay}?step=4"));
}

#[test]
fn the_graph_links_each_point_to_its_step_and_shows_props_and_where_no_win_was_left() {
    let site = Site::start();
    let mut player = site.visitor();
    let game = player.start_on(row(&SEVEN_KINDS));
    let game = player.pick(&game, [0]);
    player.use_prop(&game, "undo");
    let lost = player.pick(&game, 0..7);
    review_of(&mut player, &lost);
    let replay = player.get(&format!("{}?step=3", lost.replay_link()));
    assert_eq!(replay.attributes(".point", "href"), Vec::from_iter((0..=9).map(|step| format!("?step={step}"))));
    assert_eq!(replay.attributes(".point", "style"), [0, 1, 0, 1, 2, 3, 4, 5, 6, 7].map(|bar| format!("--bar:{bar}")));
    let steps = |selector| replay.attributes(selector, "href").join(" ");
    assert_eq!([".point:has(.undo)", ".here", ".point.doomed"].map(steps), ["?step=2", "?step=3", "?step=8 ?step=9"]);
}

#[test]
fn the_graph_of_the_longest_game_stays_small() {
    use sheepstack::tiles::game::{Allowance, Game, MAX_MOVES};
    use sheepstack::tiles::moves::Move;

    let moves = [Move::Pick(0), Move::Undo].into_iter().cycle().take(MAX_MOVES);
    let code = sheepstack::portable::of_game(&Game::replay(row(&SEVEN_KINDS), Allowance::Casual, moves).unwrap());
    let links = Site::start().visitor().get(&format!("/p/{code}?step=0")).attributes(".point", "href");
    assert_eq!((links.len(), links[35].as_str()), (36, "?step=5000"));
}

#[test]
fn the_review_leads_its_player_back_to_a_game_that_a_prop_can_reopen() {
    let site = Site::start();
    let mut player = site.visitor();
    let lost = player.lose_small_game();
    let review = review_of(&mut player, &lost);
    assert_eq!(review.attribute("#reopen", "href"), lost.address());
    assert!(!site.player("Other").get(&review.path).has("#reopen"));
    let reopened = player.use_prop(&lost, "undo");
    assert!(!player.get(&review.path).has("#reopen"));
    let resigned = player.resign(&reopened);
    assert!(!review_of(&mut player, &resigned).has("#reopen"));
}
