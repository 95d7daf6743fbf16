//! Nobody loses a duel to a clock that they could not see or answer.

use sheepstack::testing::{self, DAY, Millis, SECOND};

use crate::duels::{friends, open_direction, phase, rematch_offered, steer};
use crate::harness::{Browser, Page, Site};

/// Two players in a rated duel, which both have seen.
pub fn rivals(site: &Site) -> (Browser, Browser, Page) {
    let mut players = ["First", "Second"].map(|name| site.player(name));
    let [_, duel] = players.each_mut().map(|player| player.post("/duels", &[("rival", "lobby")]));
    let [mut first, second] = players;
    first.get(&duel.path);
    (first, second, duel)
}

fn go_on(player: &mut Browser, duel: &Page) -> Page {
    let direction = open_direction(&player.get(duel.address()));
    steer(player, duel, &direction)
}

fn pass(site: &Site, millis: Millis) {
    site.advance(millis);
    site.run(testing::tend_duels(&site.app));
}

#[test]
fn who_left_just_before_a_rival_came_gets_a_whole_turn_on_their_return() {
    for rival in ["lobby", "friend"] {
        let site = Site::start();
        let mut leaver = site.player("Leaver");
        let mut comer = site.player("Comer");
        let left = leaver.post("/duels", &[("rival", rival)]);
        site.advance(8 * SECOND);
        let duel = match rival {
            "lobby" => comer.post("/duels", &[("rival", rival)]),
            _ => comer.post(&format!("{}/accept", left.path), &[]),
        };
        go_on(&mut comer, &duel);
        pass(&site, DAY);
        assert!(comer.get(&duel.path).text("#stopped").contains("Leaver is away"));
        assert_eq!((site.rows("records"), site.rows("standings")), (0, 0));
        assert_eq!(leaver.get(&left.path).text("[role=timer]"), "30 seconds left");

        // The one who waited may have left in turn.
        assert_eq!(phase(&go_on(&mut leaver, &duel)).1, "1");
        go_on(&mut leaver, &duel);
        pass(&site, DAY);
        assert_eq!(phase(&comer.get(&duel.path)).0, "playing");
        leaver.get(&duel.path);
        pass(&site, 30 * SECOND);
        assert!(comer.get(&duel.path).text(".dialog").contains("Time ran out for Comer"));
    }
}

#[test]
fn a_request_that_was_already_waiting_does_not_show_that_its_player_is_there() {
    let site = Site::start();
    let mut leaver = site.player("Leaver");
    let news = leaver.post("/duels", &[("rival", "lobby")]).attribute("#watch", "hx-get");
    site.advance(8 * SECOND);
    let held = std::thread::spawn(move || leaver.send("GET", &news, b"").status);
    let seen = || site.db().query_row("SELECT seen_at FROM duels", [], |row| row.get::<_, i64>(0)).unwrap();
    while seen() != site.app.clock.now() {
        assert!(!held.is_finished());
    }
    let mut comer = site.player("Comer");
    let duel = comer.post("/duels", &[("rival", "lobby")]);
    assert_eq!(held.join().unwrap(), 303);
    go_on(&mut comer, &duel);
    pass(&site, 31 * SECOND);
    let again = comer.get(&duel.path);
    assert_eq!(phase(&comer.press(&again, "#stopped [name=rival]")).0, "waiting");
    assert_eq!(site.rows("records"), 0);
}

#[test]
fn a_duel_can_be_called_off_only_while_its_clock_waits_for_the_rival() {
    let site = Site::start();
    let (_, mut guest, duel) = friends(&site);
    let address = format!("{}/resign", duel.path);
    assert_eq!(phase(&guest.post(&address, &[("cancel", "1")])).0, "playing");
    pass(&site, 30 * SECOND);
    assert_eq!(guest.post(&address, &[("cancel", "1")]).path, "/duel");
    assert_eq!((site.rows("duels"), site.rows("records")), (0, 0));
}

#[test]
fn accepting_an_invitation_or_a_rematch_leaves_the_lobby() {
    for action in ["accept", "rematch"] {
        let site = Site::start();
        let (mut host, _, over, offer) = rematch_offered(&site);
        host.post("/duels", &[("rival", "lobby")]);
        host.post(&format!("{}/{action}", if action == "accept" { &offer.path } else { &over.path }), &[]);
        assert_eq!(phase(&site.visitor().post("/duels", &[("rival", "lobby")])).0, "waiting", "{action}");
    }
}

#[test]
fn the_clock_stops_while_moves_cannot_be_written() {
    let site = Site::start();
    let (mut first, mut second, duel) = rivals(&site);
    go_on(&mut first, &duel);
    let refusal = "CREATE TRIGGER no_room BEFORE UPDATE ON duels BEGIN SELECT RAISE(ABORT, 'no room'); END";
    site.db().execute_batch(refusal).unwrap();
    assert_eq!(go_on(&mut second, &duel).status, 503);
    site.advance(33 * SECOND);
    assert_eq!(phase(&first.get(&duel.path)).0, "playing");
    site.db().execute_batch("DROP TRIGGER no_room").unwrap();
    pass(&site, 0);
    assert_eq!(phase(&go_on(&mut second, &duel)), ("playing".into(), "1".into()));
}

#[test]
fn after_a_restart_the_clock_waits_for_a_player_who_was_left_on_an_error_page() {
    let site = Site::start();
    let (mut stranded, second, duel) = rivals(&site);
    go_on(&mut stranded, &duel);
    let site = site.restarted(48 * SECOND);
    let mut stranded = stranded.at(&site.url);
    let mut second = second.at(&site.url);
    go_on(&mut second, &duel);
    go_on(&mut second, &duel);
    pass(&site, 300 * SECOND);
    assert_eq!(stranded.get(&duel.path).text("[role=timer]"), "30 seconds left");
}

#[test]
fn a_player_with_many_newer_solo_duels_still_forfeits_and_the_waiting_rival_sees_it() {
    let site = Site::start();
    let (mut quitter, mut stayer, duel) = rivals(&site);
    for _ in 0..25 {
        quitter.post("/duels", &[("rival", "careless")]);
    }
    let news = go_on(&mut stayer, &duel).attribute("#watch", "hx-get");
    let held = std::thread::spawn(move || stayer.get(&news).text("#result-heading"));
    site.until_it_holds(1);
    // As the command line does it: on a connection of its own, which tells the server nothing.
    assert!(sheepstack::testing::remove_player(&site.db(), sheepstack::testing::PlayerId(1), 0).unwrap().is_some());
    assert_eq!(held.join().unwrap(), "You win!");
}

#[test]
fn the_button_for_turning_back_is_disabled_but_a_program_may_still_post_it() {
    let site = Site::start();
    let mut player = site.visitor();
    let duel = player.post("/duels", &[("rival", "searching")]);
    assert!(!duel.has("#steer [disabled]"));
    let back = if open_direction(&duel) == "up" { "down" } else { "left" };
    assert_eq!(go_on(&mut player, &duel).attributes("#steer [disabled]", "value"), [back]);
    let over = player.post(&format!("{}/moves", duel.path), &[("turn", "1"), ("direction", back)]);
    assert_eq!(over.text("#result-heading"), "You lose");
}

#[test]
fn a_wait_without_news_is_answered_after_a_quarter_of_a_minute() {
    let site = Site::start();
    let mut host = site.player("Host");
    let news = host.post("/duels", &[("rival", "friend")]).attribute("#watch", "hx-get");
    let held = std::thread::spawn(move || phase(&host.get(&news)).0);
    site.until_it_holds(1);
    site.advance(15 * SECOND);
    assert_eq!(held.join().unwrap(), "waiting");
}
