//! What a ranked try at the daily is told when it ends.

use sheepstack::testing::{DAY, MINUTE};

use crate::harness::{Browser, Page, Site};

fn lose_daily(site: &Site, player: &mut Browser) -> Page {
    let game = player.start_ranked_daily(site);
    player.resign(&game)
}

#[test]
fn it_gives_the_place_the_share_beaten_and_the_time_to_the_hosts_midnight() {
    let site = Site::with(&["--time-zone", "Asia/Shanghai"]);
    let [mut first, mut second, mut third, mut winner] = [(); 4].map(|()| site.visitor());
    let alone = lose_daily(&site, &mut first);
    assert_eq!(alone.text("#daily-result strong"), "You are the first to finish.");
    lose_daily(&site, &mut second);
    let slow = third.start_ranked_daily(&site);
    site.advance(30 * MINUTE + 1);
    assert_eq!(third.resign(&slow).text("#daily-result strong"), "Place 3 of 3.");
    let game = winner.start_ranked_daily(&site);
    assert_eq!(
        winner.win(&site, &game).text("#daily-result"),
        "Place 1 of 4, ahead of 100% of the others. Day 1 of your streak · 1 won in a row Next daily in 3 h 30 min."
    );
    // A tie beats nobody.
    assert_eq!(first.get("/play/daily").text("#daily-result strong"), "Place 2 of 4, ahead of 33% of the others.");
    first.post("/me/visibility", &[("hidden", "1")]);
    assert_eq!(first.get(&alone.path).text("#daily-result strong"), "Place 2 of 4, ahead of 33% of the others.");
    site.advance(DAY);
    assert!(!first.get(&alone.path).text("#daily-result").contains("Next daily"));
    assert!(!first.get("/play/daily").has("#daily-result"));
}

#[test]
fn days_played_make_a_streak_without_a_win_until_one_is_missed() {
    let site = Site::start();
    let mut player = site.visitor();
    for days in 1..=3 {
        assert!(
            lose_daily(&site, &mut player)
                .text("#daily-result")
                .contains(&format!("Day {days} of your streak · 0 won"))
        );
        site.advance(DAY);
    }
    assert_eq!(player.get("/me").text("#played-streak"), "3");
    site.advance(DAY);
    assert_eq!(player.get("/me").text("#played-streak"), "0");
    assert!(lose_daily(&site, &mut player).text("#daily-result").contains("Day 1 of"));
}
