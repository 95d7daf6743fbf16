use sheepstack::testing::{DAY, MINUTE};

use crate::harness::Site;
use crate::steps::{SEVEN_KINDS, row};

#[test]
fn after_a_restart_the_same_cookie_finds_the_same_position() {
    let site = Site::start();
    let mut player = site.visitor();
    let game = player.start_on(row(&SEVEN_KINDS));
    let picked = player.pick(&game, [0, 1, 7]);
    let shuffled = player.use_prop(&picked, "shuffle");
    let before = player.use_prop(&shuffled, "shelve");
    let restarted = site.restarted(DAY);
    assert_eq!(player.at(&restarted.url).get(&game.path).body(), before.body());
}

#[test]
fn idle_games_leave_memory_and_come_back_unnoticed() {
    let site = Site::start();
    let mut player = site.visitor();
    let game = player.start_on(row(&SEVEN_KINDS));
    let before = player.pick(&game, [0, 1]);
    site.run(site.app.tidy());
    assert_eq!(site.app.seats.count(), 1);
    site.advance(31 * MINUTE);
    site.run(site.app.tidy());
    assert_eq!(site.app.seats.bytes(), 0);
    assert_eq!(player.press(&before, "button[name=tile][value='7']").bar(), [0, 0, 1]);
}

#[test]
fn the_map_keeps_to_its_cap_while_everyone_plays_on() {
    let site = Site::with(&["--game-memory", "0"]);
    let mut tables: Vec<_> =
        (0..12).map(|_| site.visitor()).map(|mut player| (player.start_on(row(&SEVEN_KINDS)), player)).collect();
    for tile in [0, 1] {
        for (game, player) in &mut tables {
            assert_eq!(player.pick(game, [tile]).bar().len(), usize::from(tile) + 1);
            assert!(site.app.seats.count() <= 2);
        }
    }
}

#[test]
fn idle_games_make_way_for_held_responses_until_those_end() {
    let site = Site::with(&["--game-memory", "1"]);
    let race = site.player("Host").post("/races", &[("mode", "scatter")]).path + "?view=live";
    let fill = || {
        for number in 0..1000i64 {
            site.app.seats.seat(
                sheepstack::testing::hash(number.to_le_bytes()),
                sheepstack::testing::PlayerId(number),
                number,
            );
        }
        site.app.seats.count()
    };
    let alone = fill();
    let pages = [(); 30].map(|()| site.visitor().open(&race));
    assert!(site.app.seats.bytes() <= 1 << 18);
    drop(pages);
    site.advance(0);
    site.until_it_holds(0);
    assert_eq!(fill(), alone);
}

#[test]
fn abandoned_games_are_pruned_and_replay_links_never_expire() {
    let site = Site::start();
    let mut player = site.visitor();
    let replay = player.win_small_game().replay_link();
    let abandoned = player.start("scatter");
    let slow = player.start("pyramid");
    site.advance(20 * DAY);
    player.press(&slow, "button[name=tile]");
    site.advance(11 * DAY);
    site.run(site.app.tidy());
    assert_eq!((site.rows("games"), site.rows("deals")), (1, 2));
    assert_eq!([&abandoned.path, &slow.path, &replay].map(|path| player.get(path).status), [404, 200, 200]);
}

#[test]
fn seats_without_games_count_towards_the_cap() {
    let site = Site::with(&["--game-memory", "0"]);
    let seat = |number: u8| drop(site.app.seats.seat([number; 32], sheepstack::testing::PlayerId(number.into()), 0));
    (0..50).for_each(seat);
    assert_eq!(site.app.seats.count(), 1);
}

#[test]
fn the_map_counts_no_less_than_a_small_game_takes() {
    let site = Site::start();
    let game = site.visitor().start_on(row(&[0; 3]));
    let stored = site.game(&game);
    let taken = allocation_counter::measure(|| drop(std::hint::black_box(Box::new(stored.clone()))));
    // The system's allocator adds up to 24 bytes to each allocation. The seat and its entries take 400 at least.
    assert!(site.app.seats.bytes() as u64 >= taken.bytes_total + 24 * taken.count_total + 400);
}
