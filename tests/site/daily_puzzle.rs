//! The daily puzzle, and what the lobby remembers of both dailies.

use sheepstack::testing::{DAY, SECOND};

use crate::harness::{Browser, Page, Site};

fn win_puzzle(site: &Site, player: &mut Browser) -> Page {
    let game = player.start("daily-puzzle");
    player.win(site, &game)
}

#[test]
fn everyone_gets_one_ranked_try_at_the_same_puzzle_which_is_ranked_by_result_and_then_time() {
    let site = Site::start();
    let mut boards = Vec::new();
    for (name, wins, seconds) in [("Quitter", false, 1), ("Slow", true, 90), ("Quick", true, 60)] {
        let mut player = site.player(name);
        let game = player.start("daily-puzzle");
        assert_eq!(game.text("h1"), "Daily puzzle 2030-06-12");
        assert_eq!(player.start("daily-puzzle").path, game.path);
        boards.push(site.game(&game).board().clone());
        site.advance(seconds * SECOND);
        let over = if wins { player.win(&site, &game) } else { player.resign(&game) };
        assert!(over.has("#daily-result"));
        let practice = win_puzzle(&site, &mut player);
        assert_eq!(practice.text("h1"), "Practice 2030-06-12");
        assert!(!player.start("daily-puzzle").has("#props button"));
    }
    boards.dedup();
    assert_eq!(boards.len(), 1);
    assert_eq!(site.visitor().get("/ranking?chart=puzzle").texts("#ranking bdi"), ["Quick", "Slow", "Quitter"]);
    assert!(!site.visitor().get("/ranking").has("#ranking"));
}

#[test]
fn it_is_smallest_on_monday_and_largest_on_saturday_and_past_days_can_be_practised() {
    let site = Site::start();
    let mut player = site.visitor();
    site.advance(5 * DAY);
    let mut boards = Vec::new();
    for _ in 0..7 {
        boards.push(site.game(&player.start("daily-puzzle")).board().clone());
        site.advance(DAY);
    }
    let by_size = |day: &usize| boards[*day].kinds().len();
    assert_eq!((0..7).min_by_key(by_size), Some(0));
    assert_eq!((0..7).max_by_key(by_size), Some(5));
    let mut friend = site.visitor();
    let archive = friend.get("/play/daily");
    let practice = friend.press(&archive, "form:has([value=daily-puzzle]):has([value='2030-06-17']) button");
    assert_eq!(site.game(&practice).board(), &boards[0]);
    friend.post("/games", &[("mode", "daily-puzzle"), ("day", "2031-01-01")]).assert_refused(404, "no daily");
}

#[test]
fn it_is_shielded_until_its_own_try_is_over() {
    let site = Site::start();
    let won = win_puzzle(&site, &mut site.visitor());
    let mut peeker = site.visitor();
    let classic = peeker.start_ranked_daily(&site);
    peeker.resign(&classic);
    for link in [won.replay_link(), won.portable_link()] {
        assert_eq!(peeker.get(&format!("{link}.json")).status, 403);
    }
    peeker.post("/play/daily/forfeit", &[("mode", "daily-puzzle"), ("day", "2030-06-12")]);
    assert_eq!(peeker.get(&format!("{}.json", won.replay_link())).status, 200);
    assert_eq!(peeker.start("daily-puzzle").text("h1"), "Practice 2030-06-12");
}

#[test]
fn the_lobby_shows_what_is_done_the_streak_of_either_daily_and_the_next_thing_to_do() {
    let site = Site::start();
    let mut player = site.player("Dolly");
    let next = |lobby: &Page| lobby.attributes(".choice:has(.button:not(.quiet))", "id");
    assert!(!player.get("/play").has("#streak"));
    let classic = player.start_ranked_daily(&site);
    player.resign(&classic);
    let lobby = player.get("/play");
    assert_eq!(lobby.text("#daily p"), "Lost · place 1 of 1");
    assert_eq!(next(&lobby), ["daily-puzzle"]);
    let won = win_puzzle(&site, &mut player);
    assert_eq!(next(&player.get("/play")), ["puzzles"]);
    let links = player.get("/play/daily").attributes("#daily-puzzle a[href^='/r/']", "href");
    assert_eq!(links, [format!("{}#share", won.replay_link()), won.replay_link()]);

    site.advance(DAY);
    assert_eq!(next(&player.get("/play")), ["daily"]);
    win_puzzle(&site, &mut player);
    let lobby = player.get("/play");
    assert_eq!(lobby.text("#streak h1"), "2 days in a row");
    assert_eq!(lobby.texts(".week .won"), ["We Won", "Th Won"]);
    assert!(lobby.has("#key"));
    assert_eq!(player.get("/ranking?chart=streaks").text("td.figure"), "2");
}
