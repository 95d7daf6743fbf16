//! Midnight, and a wall clock that jumps.

use jiff::civil::date;
use sheepstack::testing::{DAY, MINUTE, SECOND};

use crate::harness::{Browser, Site};

const HOUR: i64 = 60 * MINUTE;

fn streak(player: &mut Browser) -> String {
    player.get("/me").text(".figures div:nth-child(2) dd")
}

#[test]
fn a_clock_that_goes_back_in_a_ranked_try_keeps_the_time_played() {
    let site = Site::start();
    let mut player = site.visitor();
    let game = player.start_ranked_daily(&site);
    site.advance(90 * SECOND);
    player.pick(&game, [site.solution(&game)[0]]);
    site.advance(-HOUR);
    player.pick(&game, [site.solution(&game)[0]]);
    site.advance(30 * SECOND);
    player.resign(&game);
    assert_eq!(player.get("/ranking").text("#ranking td:last-child"), "2:00");
}

#[test]
fn a_start_with_the_clock_far_ahead_prunes_nothing() {
    let site = Site::start();
    site.visitor().start("scatter");
    let odd = site.restarted(36 * DAY);
    odd.advance(2 * SECOND);
    odd.run(odd.app.tidy());
    assert_eq!(odd.rows("games"), 1);
    odd.advance(16 * DAY);
    odd.run(odd.app.tidy());
    assert_eq!(odd.rows("games"), 0, "a clock that stays there is believed in the end");
}

#[test]
fn a_ranked_try_left_open_past_midnight_stands_apart_from_todays() {
    let site = Site::start();
    let mut player = site.visitor();
    let old = player.start_ranked_daily(&site);
    site.advance(DAY);
    let new = player.start_ranked_daily(&site);
    assert_eq!(new.text("h1"), "Daily 2030-06-13");
    assert!(["/play", "/play/daily"].iter().all(|path| player.get(path).has(&format!("a[href='{}']", old.path))));
    for game in [&new, &old] {
        assert_eq!(player.win(&site, game).game_status(), "won");
    }
    assert_eq!(streak(&mut player), "2");
}

#[test]
fn the_warm_up_is_played_once_ever_and_leads_to_the_daily_even_after_midnight() {
    let site = Site::start();
    let mut player = site.visitor();
    let warm_up = player.start("daily");
    site.advance(DAY);
    let warmed = player.win(&site, &warm_up);
    let ranked = player.press(&warmed, "form:has([value=daily]) button");
    assert_eq!(ranked.text("h1"), "Daily 2030-06-13");
    player.resign(&ranked);
    site.advance(DAY);
    assert_eq!(player.start("daily").text("h1"), "Daily 2030-06-14");
}

#[test]
fn a_streak_counts_days_in_whatever_order_they_were_won_and_ends_when_both_dailies_are_lost() {
    let site = Site::start();
    let mut player = site.visitor();
    for days in [-1, 2, 1] {
        let game = player.start_ranked_daily(&site);
        player.win(&site, &game);
        site.advance(days * DAY);
    }
    assert_eq!((streak(&mut player).as_str(), site.app.clock.today()), ("3", date(2030, 6, 14)));
    let game = player.start_ranked_daily(&site);
    player.resign(&game);
    assert_eq!(streak(&mut player), "3");
    let puzzle = player.start("daily-puzzle");
    player.resign(&puzzle);
    assert_eq!(streak(&mut player), "0");
    assert_eq!(player.get("/ranking?chart=streaks").text("td.figure"), "3");
}

#[test]
fn a_try_of_days_is_ranked_with_its_true_time() {
    let site = Site::start();
    let mut player = site.visitor();
    let game = player.start_ranked_daily(&site);
    site.advance(40 * HOUR + 38 * SECOND);
    player.resign(&game);
    assert_eq!(player.get("/ranking?day=2030-06-12").text("#ranking td:last-child"), "40:00:38");
}
