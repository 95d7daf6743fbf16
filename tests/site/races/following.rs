//! Every open page of a racer's game goes on to the next round or race.

use super::*;
use crate::harness::OpenPage;

/// Opens the page that this one is led to.
fn follow(racer: &Browser, page: &mut OpenPage) -> OpenPage {
    racer.open(&page.until_it_ends().leads_to())
}

/// What htmx is told when it asks for the place on this page.
fn poll(racer: &Browser, page: &Page) -> Option<String> {
    let answer = racer.with("hx-request", "true").get(&page.attribute(".standing", "hx-get"));
    answer.header("hx-redirect").map(Into::into)
}

#[test]
fn a_frame_goes_from_its_result_to_the_standings_the_next_board_and_the_next_race() {
    let site = Site::start();
    let mut party = Party::on_a_small_board(&site, "2", ["Ann"]);
    let mut ann = party.racers[0].clone();
    let [board] = party.start(&site);
    let mut frame = ann.open_frame(&board.path);
    ann.win(&site, &board);
    frame.until_it_has(".dialog");
    site.advance(4 * SECOND);
    let mut frame = follow(&ann, &mut frame);
    assert_eq!(frame.until_it_has(".lanes").text(".lanes i"), "150");

    let [board] = party.start(&site);
    let mut frame = follow(&ann, &mut frame);
    assert!(frame.path.starts_with(&board.path), "{}", frame.path);
    ann.win(&site, &board);
    frame.until_it_has(".dialog");
    site.advance(10 * MINUTE);
    party.path = party.order("again", &[]).path;
    let mut frame = follow(&ann, &mut frame);
    frame.until_it_has("[data-phase=waiting]");
    let [board] = party.start(&site);
    assert!(frame.until_it_ends().leads_to().starts_with(&board.path));
}

#[test]
fn a_removed_racers_frame_says_so() {
    let site = Site::start();
    let mut party = Party::on_a_small_board(&site, "1", ["Ann", "Rude"]);
    let [_, board] = party.start(&site);
    let mut frame = party.racers[1].open_frame(&board.path);
    frame.until_it_has(".standing");
    party.order("remove", &[("name", "Rude")]);
    assert!(follow(&party.racers[1], &mut frame).until_it_has("#removed").text("#removed").contains("removed you"));
}

#[test]
fn htmx_is_sent_to_the_result_when_the_round_ends_and_then_to_the_race() {
    let site = Site::start();
    let mut party = Party::on_a_small_board(&site, "1", ["Ann", "Bo"]);
    let [mut ann, mut bo] = party.racers.clone();
    let [anns, bos] = party.start(&site);
    let early = bo.win(&site, &bos);
    let board = ann.pick(&anns, [site.solution(&anns)[0]]);
    assert_eq!([poll(&ann, &board), poll(&bo, &early)], [None, None]);
    party.order("end", &[]);
    assert_eq!(poll(&ann, &board), Some(anns.path.clone()));
    let result = ann.get(&anns.path);
    site.advance(4 * SECOND);
    assert_eq!([poll(&ann, &result), poll(&bo, &early)], [None, Some(party.path.clone())]);
    party.order("again", &[]);
    assert_eq!(poll(&ann, &result), Some(party.path.clone()));

    site.advance(DAY);
    let old = ann.navigating().get(&anns.path);
    assert_eq!(old.game_status(), "lost");
    assert!(!old.has("#live, .standing[hx-get]"));
}

#[test]
fn a_plain_page_goes_to_the_race_when_its_time_is_up_or_its_result_has_been_read() {
    let site = Site::start();
    let mut party = Party::on_a_small_board(&site, "2", ["Ann", "Bo"]);
    let [board, _] = party.start(&site);
    assert_eq!(board.header("refresh").unwrap(), format!("301; url={}", party.path));
    assert_eq!(party.racers[0].win(&site, &board).header("refresh").unwrap(), format!("10; url={}", party.path));
}
