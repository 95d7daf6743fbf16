use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::time::Duration;

use sheepstack::testing::Caller;
use sheepstack::tiles::recipe::Shape;

use crate::harness::Site;
use crate::steps::{SEVEN_KINDS, row, towers};

#[test]
fn a_pick_from_before_a_shuffle_is_refused_since_its_picture_may_have_changed() {
    let site = Site::start();
    let mut player = site.visitor();
    let before = player.start_on(row(&SEVEN_KINDS));
    player.use_prop(&before, "shuffle");
    assert!(player.press(&before, "button[name=tile]").bar().is_empty());
}

#[test]
fn shelved_tiles_are_buttons() {
    let site = Site::start();
    let mut player = site.visitor();
    let game = player.start_on(row(&SEVEN_KINDS));
    let picked = player.pick(&game, 0..4);
    let shelved = player.use_prop(&picked, "shelve");
    assert_eq!(shelved.attributes("#shelf button[name=tile]", "data-kind"), ["0", "1", "2"]);
    assert_eq!(player.press(&shelved, "#shelf button").bar(), [3, 0]);
}

#[test]
fn a_pick_from_the_shelf_guards_the_tile_beneath_it_there_and_none_on_the_board() {
    let site = Site::start();
    let mut player = site.visitor();
    let game = player.start_on(towers(&[&[0, 0, 1, 0], &[1, 1]]));
    for tile in [3, 2] {
        let picked = player.pick(&game, [tile]);
        assert!(!player.use_prop(&picked, "shelve").has(".guard"));
    }
    assert_eq!(player.pick(&game, [2]).attributes(".guard.shelved", "style"), ["--p:0"]);
}

#[test]
fn following_hints_wins() {
    let site = Site::start();
    let mut player = site.visitor();
    let (mut game, _) = player.start_seeded(Shape::Scatter, 4);
    for _ in 0..60 {
        let hinted = player.use_prop(&game, "hint");
        game = player.press(&hinted, ".rest[autofocus] + button[data-mark]");
    }
    assert_eq!(game.game_status(), "won");
}

#[test]
fn a_hint_says_when_no_win_is_left() {
    let site = Site::start();
    let mut player = site.visitor();
    let game = player.start_on(row(&SEVEN_KINDS));
    let doomed = player.pick(&game, 0..6);
    let hinted = player.use_prop(&doomed, "hint");
    assert!(hinted.text("#notice").starts_with("There is no way to win from here"));
    assert!(!hinted.has("[data-mark]"));
}

#[test]
fn playing_on_after_a_loss_makes_a_new_record_and_leaves_the_old_one() {
    let site = Site::start();
    for prop in ["undo", "revive"] {
        let mut player = site.visitor();
        let lost = player.lose_small_game();
        let json = format!("{}.json", lost.replay_link());
        let first = player.get(&json).json();
        let reopened = player.use_prop(&lost, prop);
        assert_eq!(reopened.game_status(), "playing");
        let again = player.resign(&reopened);
        assert_ne!(again.replay_link(), lost.replay_link());
        assert_eq!(player.get(&json).json(), first);
        assert_eq!(player.get(&format!("{}.json", again.replay_link())).json()["moves"][7]["prop"], prop);
        assert!(player.get(&again.replay_link()).text(".facts").to_lowercase().contains(&format!("{prop} ×1")));
    }
}

#[test]
fn a_ranked_game_shows_what_is_left_and_is_not_over_until_revive_is_answered() {
    let site = Site::start();
    let mut player = site.visitor();
    let game = player.start_ranked_daily(&site);
    assert_eq!(game.texts("#props button"), ["Undo 1", "Shuffle 1", "Shelve 1"]);
    assert!(player.post(&format!("{}/moves", game.path), &[("prop", "hint")]).text("#notice").contains("used up"));
    let game = player.fill_bar(game);
    assert_eq!((game.game_status().as_str(), game.bar().len(), game.has("#replay-link")), ("playing", 7, false));
    let declined = player.press(&game, ".dialog [name=resign]");
    assert!(declined.game_status() == "lost");
    assert!(!declined.has("button[name=prop]"));
}

/// Holds the search thread until the answer is dropped, and fills its queue with one address's jobs.
fn fill_search_pool<F: FnOnce() + Send + 'static>(
    site: &Site,
    address: [u8; 4],
    mut job: impl FnMut() -> F,
) -> Sender<()> {
    let pool = &site.app.pools.search;
    let caller = Caller(Some(address.into()));
    let (begun, has_begun) = channel();
    let (release, released) = channel();
    let hold = move || {
        begun.send(()).unwrap();
        released.recv().unwrap_err();
    };
    pool.spawn(caller, hold).unwrap();
    has_begun.recv().unwrap();
    while pool.spawn(caller, job()).is_ok() {}
    release
}

#[test]
fn an_address_that_fills_the_search_pool_gives_way_to_anothers_hint() {
    let site = Site::start();
    let mut player = site.visitor();
    let game = player.start_on(row(&SEVEN_KINDS));
    // Each of these jobs would hold the thread until the test ends, and shows when it is dropped.
    let mut gates = Vec::new();
    let release = fill_search_pool(&site, [192, 0, 2, 1], || {
        let (gate, closed) = channel::<()>();
        let (alive, gone) = channel::<()>();
        gates.push((gate, gone));
        move || drop((closed.recv(), alive))
    });
    let (_, newest_queued) = gates.remove(gates.len() - 2);
    let path = game.path.clone();
    let mut asker = player.clone();
    let hint = std::thread::spawn(move || asker.post(&format!("{path}/moves"), &[("prop", "hint")]).status);
    assert_eq!(newest_queued.recv_timeout(Duration::from_secs(60)), Err(RecvTimeoutError::Disconnected));
    drop(release);
    assert_eq!((hint.join().unwrap(), site.game(&game).total_uses()), (200, 1));
}

#[test]
fn when_the_search_pool_is_full_a_hint_is_refused_unspent_and_moves_go_on() {
    let site = Site::start();
    let mut player = site.visitor();
    let game = player.start_on(row(&SEVEN_KINDS));
    let _release = fill_search_pool(&site, [127, 0, 0, 1], || || ());
    let refused = player.use_prop(&game, "hint");
    refused.assert_refused(503, "try again");
    assert!(refused.header("retry-after").is_some());
    assert!(refused.has(&format!("a[href='{}']", game.path)));
    assert_eq!((player.pick(&game, [0]).bar(), site.game(&game).total_uses()), (vec![0], 0));
}
