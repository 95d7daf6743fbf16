use std::collections::VecDeque;
use std::sync::mpsc;
use std::time::Duration;

use sheepstack::testing::{self, DAY, SECOND};

use crate::harness::{Browser, Page, Site};

pub fn steer(player: &mut Browser, duel: &Page, direction: &str) -> Page {
    let current = player.get(duel.address());
    player.press(&current, &format!("#steer [value={direction}]"))
}

/// The first step of a shortest way to the rival's head. Arenas are random, and any other open cell may be a dead end.
pub fn open_direction(page: &Page) -> String {
    let picture: String = page.all("pre")[0].text().collect();
    let width = picture.lines().next().unwrap().split(' ').count();
    let mut cells = picture.replace([' ', '\n'], "");
    let (own, rival) = if page.text("#news").starts_with("You are the blue") { ('A', 'B') } else { ('B', 'A') };
    let head = cells.find(own).unwrap();
    let around = |cell: usize| [("up", cell - width), ("right", cell + 1), ("down", cell + width), ("left", cell - 1)];
    let mut ways = VecDeque::from(around(head));
    loop {
        let (first_step, cell) = ways.pop_front().expect("a path joins the snakes");
        if cells[cell..].starts_with(rival) {
            assert!(page.text(&format!("#steer [value={first_step}]")).ends_with("open"));
            return first_step.into();
        } else if cells[cell..].starts_with('.') {
            cells.replace_range(cell..=cell, "#");
            ways.extend(around(cell).map(|(_, next)| (first_step, next)));
        }
    }
}

pub fn phase(page: &Page) -> (String, String) {
    (page.attribute("#duel", "data-phase"), page.attribute("#duel", "data-turn"))
}

pub fn friends(site: &Site) -> (Browser, Browser, Page) {
    let mut host = site.player("Host");
    let mut guest = site.player("Guest");
    let waiting = host.post("/duels", &[("rival", "friend")]);
    let invitation = guest.get(&waiting.path);
    let duel = guest.press(&invitation, "main button");
    (host, guest, duel)
}

/// The guest resigns and asks for a rematch. Also returns the finished duel, and the offer.
pub fn rematch_offered(site: &Site) -> (Browser, Browser, Page, Page) {
    let (host, mut guest, duel) = friends(site);
    let over = guest.press(&duel, "form[action$=resign] button");
    let offer = guest.press(&over, "form[action$=rematch] button");
    (host, guest, over, offer)
}

#[test]
fn each_house_bot_answers_at_once_and_a_double_post_moves_once() {
    let site = Site::start();
    for rival in ["careless", "counting", "searching"] {
        let mut player = site.visitor();
        let start = player.post("/duels", &[("rival", rival), ("arena", "square")]);
        let button = format!("#steer [value={}]", open_direction(&start));
        assert_eq!(phase(&player.press(&start, &button)).1, "1");
        assert_eq!(phase(&player.press(&start, &button)).1, "1");
    }
}

#[test]
fn a_finished_duel_has_a_record_and_both_links_and_a_rematch_has_a_new_arena() {
    let site = Site::start();
    let elsewhere = Site::start();
    let mut player = site.visitor();
    let start = player.post("/duels", &[("rival", "counting")]);
    let over = steer(&mut player, &start, "left");
    assert_eq!(over.text("#result-heading"), "You lose");
    assert_eq!(site.visitor().get("/records?mode=duel").attributes("#records a", "href"), [over.replay_link()]);
    assert_eq!(site.visitor().get(&start.path).text("h1"), "A win for Counter");
    let json = elsewhere.visitor().get(&format!("{}.json", over.portable_link())).json();
    assert_eq!((&json["moves"][0][0], &json["losses"][0]), (&"left".into(), &"wall".into()));
    assert!(elsewhere.visitor().get(&format!("{}?play=1", over.portable_link())).has(".arena .cel"));
    assert_eq!(site.visitor().get(&format!("{}.png", over.replay_link())).header("content-type"), Some("image/png"));
    let rematch = player.press(&over, "form[action$=rematch] button");
    assert!(phase(&rematch).0 == "playing");
    assert!(rematch.text("pre") != start.text("pre"));
}

#[test]
fn opening_an_invitation_does_not_accept_it_and_only_one_guest_can() {
    let site = Site::start();
    let mut host = site.player("Host");
    let waiting = host.post("/duels", &[("rival", "friend")]);
    assert_eq!(waiting.attribute("#invite-link", "value"), format!("{}{}", site.url, waiting.path));
    let invitation = site.visitor().get(&waiting.path);
    assert_eq!((phase(&host.get(&waiting.path)).0.as_str(), site.rows("players")), ("waiting", 1));
    let latecomers = site.visitor().get(&waiting.path);
    assert_eq!(phase(&host.press(&invitation, "main button")).0, "waiting");
    assert_eq!(phase(&site.visitor().press(&invitation, "main button")).0, "playing");
    site.visitor().press(&latecomers, "main button").assert_refused(403, "already has its players");
    assert_eq!(phase(&host.press(&waiting, "[name=cancel]")).0, "playing");
}

#[test]
fn no_clock_starts_while_the_host_is_away_and_they_are_asked_on_their_return() {
    let site = Site::start();
    let mut host = site.player("Host");
    let mut guest = site.player("Guest");
    let sent = host.post("/duels", &[("rival", "friend")]);
    site.advance(26 * SECOND);
    let invitation = guest.get(&sent.path);
    let waiting = guest.press(&invitation, "main button");
    assert!(phase(&waiting).0 == "waiting");
    assert!(waiting.text("#waiting").contains("Host has yet to join"));
    site.visitor().press(&invitation, "main button").assert_refused(403, "already has its players");

    site.advance(DAY);
    site.run(testing::tend_duels(&site.app));
    let news = host.with("hx-request", "true").get(&sent.attribute("[hx-get]", "hx-get"));
    assert_eq!(news.header("hx-redirect"), Some(sent.path.as_str()));
    guest.get(&sent.path);
    let asked = host.get(&sent.path);
    assert_eq!(asked.text("h1"), "Guest challenges you to a snake duel");
    assert_eq!(host.press(&asked, "main button").text("[role=timer]"), "30 seconds left");
}

#[test]
fn a_rematch_taken_up_late_waits_for_the_one_who_offered_it() {
    let site = Site::start();
    let (mut host, mut guest, over, _) = rematch_offered(&site);
    site.advance(26 * SECOND);
    assert_eq!(phase(&host.press(&over, "form[action$=rematch] button")).0, "waiting");
    assert_eq!(phase(&guest.press(&over, "form[action$=rematch] button")).0, "playing");
}

#[test]
fn a_choice_stays_secret_and_only_the_waiting_page_updates_by_itself() {
    let site = Site::start();
    let (mut host, mut guest, before) = friends(&site);
    let hosts = host.get(&before.path);
    let waiting = steer(&mut host, &hosts, &open_direction(&hosts));
    let without_token = |page: &Page| page.body().replace(&page.attribute("[name=once]", "value"), "");
    assert_eq!(without_token(&guest.get(&before.path)), without_token(&before));
    assert!(waiting.body().contains("http-equiv=\"refresh\" content=\"1;"));
    assert!(before.body().contains("http-equiv=\"refresh\" content=\"31;"));
    assert!(!before.has("[hx-get]"));
    let news = waiting.attribute("[hx-get]", "hx-get");
    let (answer, answered) = mpsc::channel();
    std::thread::spawn(move || answer.send(phase(&host.get(&news))));
    steer(&mut guest, &before, &open_direction(&before));
    // Left alone, the request would be held for 15 seconds.
    assert_eq!(answered.recv_timeout(Duration::from_secs(12)).unwrap(), ("playing".into(), "1".into()));
}

#[test]
fn who_has_not_moved_in_thirty_seconds_loses_and_if_neither_has_it_is_a_draw() {
    let site = Site::start();
    let (mut host, _, one_moved) = friends(&site);
    let (mut idler, _, none_moved) = friends(&site);
    idler.get(&none_moved.path);
    steer(&mut host, &one_moved, "left");
    site.advance(29 * SECOND);
    assert_eq!(host.get(&one_moved.path).text("[role=timer]"), "1 second left");
    site.advance(SECOND);
    assert_eq!(host.get(&one_moved.path).text("#result-heading"), "You win!");
    site.run(testing::tend_duels(&site.app));
    assert_eq!(site.rows("records"), 4);
    assert_eq!(idler.get(&none_moved.path).text("#result-heading"), "A draw");
}

#[test]
fn a_restart_loses_no_choice_and_times_nobody_out() {
    let site = Site::start();
    let (mut host, guest, duel) = friends(&site);
    steer(&mut host, &duel, "left");
    let restarted = site.restarted(DAY);
    let over = steer(&mut guest.at(&restarted.url), &duel, &open_direction(&duel));
    assert_eq!(over.text(".dialog p"), "A wall stopped Host.");
}

#[test]
fn a_rematch_between_friends_begins_when_both_ask_and_is_not_rated() {
    let site = Site::start();
    let (mut host, _, over, offered) = rematch_offered(&site);
    assert_eq!((phase(&offered).0.as_str(), site.player("Stranger").get(&offered.path).status), ("waiting", 403));
    let accepted = host.press(&over, "form[action$=rematch] button");
    assert_eq!((phase(&accepted).0.as_str(), &accepted.path, site.rows("standings")), ("playing", &offered.path, 0));
}

#[test]
fn the_lobby_pairs_the_nearest_rating_and_rates_the_game_exactly_once() {
    let site = Site::start();
    let mut players = ["Weak", "Strong", "Newcomer"].map(|name| site.player(name));
    site.db()
        .execute_batch(
            "UPDATE players SET rating = CASE name WHEN 'Weak' THEN 1150 WHEN 'Strong' THEN 1700 ELSE 1500 END",
        )
        .unwrap();
    let pages = players.each_mut().map(|player| {
        site.advance(1);
        player.post("/duels", &[("rival", "lobby")])
    });
    assert_eq!(pages[2].texts(".fighters bdi"), ["Strong", "Newcomer"]);
    assert_eq!(players[0].post("/duels", &[("rival", "lobby")]).path, pages[0].path);
    let ratings = [0, 1].map(|_| {
        players[1].press(&pages[2], "form[action$=resign] button");
        site.visitor().get("/ranking?chart=duels").texts("#ranking td:not(:first-child)")
    });
    assert_eq!((&ratings[0], ratings[0][0].as_str(), ratings[0].len()), (&ratings[1], "Newcomer", 4));
}

#[test]
fn the_lobby_widens_its_search_with_time_and_forgets_those_who_left() {
    let site = Site::start();
    site.visitor().post("/duels", &[("rival", "lobby")]);
    site.advance(26 * SECOND);
    let mut players = ["Weak", "Strong"].map(|name| site.player(name));
    site.db().execute_batch("UPDATE players SET rating = 2200 WHERE name = 'Strong'").unwrap();
    let pages = players.each_mut().map(|player| player.post("/duels", &[("rival", "lobby")]));
    assert!(pages.iter().all(|page| phase(page).0 == "waiting"));
    site.advance(3 * SECOND);
    site.run(testing::tend_duels(&site.app));
    let paired = [0, 1].map(|index| players[index].get(&pages[index].path));
    assert!(paired[0].path == paired[1].path);
    assert!(phase(&paired[0]).0 == "playing");
}

#[test]
fn neither_side_begins_with_the_focus_on_the_border() {
    let site = Site::start();
    let (mut host, _, guests) = friends(&site);
    let focused = [host.get(&guests.path), guests].map(|page| page.attribute("#steer [autofocus]", "value"));
    assert_eq!(focused, ["up", "down"]);
}

#[test]
fn an_offered_rematch_is_shown_to_the_rival_who_can_take_it_up() {
    let site = Site::start();
    let (mut host, mut guest, over, offer) = rematch_offered(&site);
    assert!(!guest.get(&over.path).text("main").contains("wants a rematch"));
    assert!(host.get(&over.path).text("main").contains("Guest wants a rematch"));
    assert!(host.get("/duel").text("main").contains("Guest challenges you"));
    let rematch = host.press(&over, "form[action$=rematch] button");
    assert_eq!((&rematch.path, phase(&rematch).0.as_str()), (&offer.path, "playing"));
}

#[test]
fn a_player_who_goes_to_another_duel_leaves_the_lobby() {
    let site = Site::start();
    let mut player = site.visitor();
    for rival in ["lobby", "careless", "lobby", "friend"] {
        player.post("/duels", &[("rival", rival)]);
    }
    assert_eq!(phase(&site.visitor().post("/duels", &[("rival", "lobby")])).0, "waiting");
}

#[test]
fn deleting_oneself_in_a_rated_duel_loses_it() {
    let site = Site::start();
    let mut players = ["Stayer", "Quitter"].map(|name| site.player(name));
    let [_, duel] = players.each_mut().map(|player| player.post("/duels", &[("rival", "lobby")]));
    players[1].post("/me/delete", &[("confirm", "1")]);
    assert_eq!(players[0].get(&duel.path).text("#result-heading"), "You win!");
    assert_eq!(players[0].get("/ranking?chart=duels").texts("#ranking bdi"), ["Stayer"]);
}

#[test]
fn a_waiting_page_goes_on_asking_through_an_outage_and_waits_out_a_restart() {
    let site = Site::start();
    let mut host = site.player("Host");
    let news = host.post("/duels", &[("rival", "friend")]).attribute("[hx-get]", "hx-get");
    site.app.release_waiters();
    assert!(host.get(&news).body().contains("content=\"8; url="));
    site.db().execute_batch("ALTER TABLE duels RENAME TO mislaid").unwrap();
    let refused = host.get(&news);
    assert!(refused.status == 503);
    assert!(refused.has("meta[http-equiv=refresh]"));
}

#[test]
fn accepting_a_duel_that_is_taken_makes_no_player() {
    let site = Site::start();
    let duel = site.visitor().post("/duels", &[("rival", "friend")]).path;
    for _ in 0..2 {
        site.visitor().post(&format!("{duel}/accept"), &[]);
        assert_eq!(site.rows("players"), 2);
    }
}
