//! A race while the server is down, or cannot write.

use super::*;

#[test]
fn the_clock_waits_while_the_server_is_down() {
    let site = Site::start();
    let mut party = Party::on_a_small_board(&site, "1", ["Ann"]);
    let [board] = party.start(&site);
    site.advance(MINUTE);
    site.run(testing::tend_races(&site.app));
    let later = site.restarted(10 * MINUTE);
    let mut ann = party.racers[0].at(&later.url);
    assert!(ann.get(&party.path).text("#place").contains("4:00"));
    assert!(ann.win(&later, &board).text(".dialog").contains("1:00"));
}

#[test]
fn a_countdown_waits_too_and_downtime_is_not_the_organisers_absence() {
    let site = Site::start();
    let mut counting = Party::on_a_small_board(&site, "1", ["Ann"]);
    let waiting = Party::on_a_small_board(&site, "1", ["Bo"]);
    counting.order("start", &[]);
    let later = site.restarted(10 * MINUTE);
    assert_eq!(counting.json(&later)["phase"], "countdown");
    let take_over = waiting.racers[0].at(&later.url).post(&format!("{}/take-over", waiting.path), &[]);
    take_over.assert_refused(403, "made the race");
}

#[test]
fn a_race_whose_end_cannot_be_written_still_shows_and_takes_no_move() {
    let site = Site::start();
    let mut party = Party::on_a_small_board(&site, "1", ["Ann"]);
    let [board] = party.start(&site);
    let line = site.solution(&board);
    party.racers[0].pick(&board, [line[0]]);
    let fail = "CREATE TRIGGER no_room BEFORE UPDATE OF ended_at ON races BEGIN SELECT raise(ABORT, 'full'); END";
    site.db().execute_batch(fail).unwrap();
    site.advance(5 * MINUTE);
    assert_eq!(site.visitor().get(&party.path).text(".race-clock"), "The race is over");
    assert_eq!(party.racers[0].get(&board.path).status, 200);
    party.racers[0].post(&format!("{}/moves", board.path), &[("tile", &line[1].to_string())]);
    assert_eq!(party.column(&site, "moves"), [1]);

    site.db().execute_batch("DROP TRIGGER no_room").unwrap();
    site.run(testing::tend_races(&site.app));
    assert_eq!(party.racers[0].get(&board.path).game_status(), "lost");
}
