//! Hints and their reasons.

use sheepstack::tiles::recipe::Shape;

use crate::harness::Site;
use crate::steps::{SEVEN_KINDS, row, towers};

#[test]
fn a_hint_numbers_the_picks_to_a_match_in_every_view_until_the_next_move() {
    let site = Site::start();
    let mut player = site.visitor();
    let game = player.start_on(row(&SEVEN_KINDS));
    let uses = game.attribute("[name=uses]", "value");
    let swapped =
        player.with("hx-request", "true").post(&format!("{}/moves", game.path), &[("prop", "hint"), ("uses", &uses)]);
    for page in [swapped, player.get(&game.path)] {
        assert!(page.text("#notice").starts_with("Pick in this order to match the"));
        assert_eq!((page.texts("#panel .pin").join(""), page.all("[data-mark]").len()), ("123".into(), 1));
    }
    let text = player.get(&format!("{}?view=text", game.path));
    let picks = text.texts(".as-text .picks li");
    let kind = picks[0].split(',').next().unwrap();
    assert!(picks.len() == 3);
    assert!(picks.iter().all(|pick| pick.starts_with(kind)));
    assert!(text.text("#notice").contains(kind));
    let moved = player.press(&text, ".rest[autofocus] + button");
    assert!(!moved.has(".pin, .picks"));
    assert!(moved.text("#notice").is_empty());
}

#[test]
fn a_hint_that_rests_on_a_hidden_tile_says_so_and_does_not_show_it() {
    let site = Site::start();
    let mut player = site.visitor();
    let game = player.start_on(towers(&[&[1, 1, 1, 0], &[0, 0]]));
    let hinted = player.use_prop(&game, "hint");
    assert!(hinted.text("#notice").ends_with("A hidden tile will make the match."));
    assert!(hinted.has(".pin"));
    assert!(hinted.texts(".picks li").iter().all(|pick| pick.starts_with("Sheep")));
    assert_eq!(hinted.attributes("[data-kind]", "data-kind"), ["0", "0"]);
}

#[test]
fn picks_in_one_stack_of_the_shelf_share_a_pin() {
    let site = Site::start();
    let mut player = site.visitor();
    let mut game = player.start_on(row(&[0, 0, 0]));
    for tile in 0..2 {
        game = player.pick(&game, [tile]);
        game = player.use_prop(&game, "shelve");
    }
    let hinted = player.use_prop(&game, "hint");
    let on_shelf = hinted.texts("#shelf .pin");
    let on_board = hinted.texts("#panel .pin");
    let mut numbers: Vec<&str> = on_shelf.iter().chain(&on_board).flat_map(|pin| pin.split(',')).collect();
    numbers.sort_unstable();
    assert_eq!((numbers, on_shelf.len()), (vec!["1", "2", "3"], 1));
}

#[test]
fn with_no_win_left_a_hint_names_the_props_that_bring_one_back_or_says_that_none_can() {
    let site = Site::start();
    let mut player = site.visitor();
    let game = player.start_on(row(&SEVEN_KINDS));
    let doomed = player.pick(&game, 0..6);
    let hinted = player.use_prop(&doomed, "hint");
    assert_eq!(hinted.text("#notice"), "There is no way to win from here. To get one back: undo.");
    let undone = player.use_prop(&hinted, "undo");
    assert_eq!(player.win(&site, &undone).game_status(), "won");

    let unfair = player.start_on(row(&[0, 0, 0, 1]));
    assert!(player.use_prop(&unfair, "hint").text("#notice").ends_with("even with props."));
}

#[test]
fn the_live_board_draws_a_hints_pins_and_takes_them_away() {
    let site = Site::start();
    let mut player = site.visitor();
    let game = player.start_on(row(&SEVEN_KINDS));
    let mut live = player.open_frame(game.address());
    let shown = live.until_it_has(".cover");
    player.press(&shown, "[name=prop][value=hint]");
    let hinted = live.until_it_has(".pin");
    assert_eq!((hinted.texts(".pin").join(""), hinted.all(".picks li").len()), ("123".into(), 3));
    assert!(hinted.text("#notice").starts_with("Pick in this order to match"));
    player.press(&hinted, "button[data-mark]");
    assert_eq!(live.until(|page| !page.has(".pin")).all(".picks").len(), 0);
}

#[test]
fn a_hint_keeps_its_reason_across_a_restart() {
    let site = Site::start();
    let mut player = site.visitor();
    let (game, _) = player.start_seeded(Shape::Scatter, 4);
    let hinted = player.use_prop(&game, "hint");
    assert!(hinted.has(".pin"));
    let restarted = site.restarted(0);
    let page = player.at(&restarted.url).get(&game.path);
    assert_eq!(page.texts("#notice, .pin"), hinted.texts("#notice, .pin"));
}
