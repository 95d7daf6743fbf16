//! A link as a contest between two people: the dare, the game, the verdict, sending it back, and the sender's news.

use sheepstack::testing::{DAY, SECOND};

use crate::harness::{Browser, Page, Site};
use crate::steps::{SEVEN_KINDS, row};

const BEAT: &str = "#story form:has([name=rival]) button";

fn win_in(site: &Site, player: &mut Browser, game: &Page, seconds: i64) -> Page {
    site.advance(seconds * SECOND);
    player.win(site, game)
}

/// The link of a win of 21 tiles in 70 seconds.
fn link_of(site: &Site, sender: &mut Browser) -> String {
    let game = sender.start_on(row(&SEVEN_KINDS));
    win_in(site, sender, &game, 70).replay_link()
}

fn take_up(player: &mut Browser, link: &str) -> Page {
    let dare = player.get(link);
    player.press(&dare, BEAT)
}

fn answer_in(site: &Site, player: &mut Browser, link: &str, seconds: i64) -> Page {
    let game = take_up(player, link);
    win_in(site, player, &game, seconds)
}

fn outcome(page: &Page) -> String {
    page.attribute("#verdict", "data-outcome")
}

fn news(player: &mut Browser) -> Vec<String> {
    player.get("/play").texts("#inbox li > span")
}

#[test]
fn a_link_opens_on_the_dare_and_the_opening_position_and_shows_no_move() {
    let site = Site::start();
    let link = link_of(&site, &mut site.player("<b>Ann"));
    let dare = site.visitor().get(&link);
    assert_eq!(dare.text("h1"), "<b>Ann cleared it in 1:10");
    assert_eq!(dare.attribute("[property='og:title']", "content"), "<b>Ann cleared it in 1:10");
    assert!(dare.attribute("[property='og:description']", "content").ends_with("Can you beat 1:10 without props?"));
    assert_eq!(dare.texts("#story .button"), ["Beat this", "Watch"]);
    assert!(dare.text("#story").contains("will not count once you have watched the moves"));
    assert_eq!(dare.all(".board [data-kind]").len(), 21);
    assert!(!dare.has("[data-mark], .moves, #graph"));
}

#[test]
fn the_rival_stays_in_sight_with_their_pace_even_after_a_restart() {
    let site = Site::start();
    let link = link_of(&site, &mut site.player("Ann"));
    let mut friend = site.visitor();
    let game = take_up(&mut friend, &link);
    assert_eq!(game.text("#rival"), "Ann won in 1:10 You: level");
    assert_eq!(friend.pick(&game, [0, 7, 14]).text("#rival b"), "You: 3 tiles ahead");
    let site = site.restarted(35 * SECOND);
    let mut friend = friend.at(&site.url);
    assert_eq!(friend.get(&game.path).text("#rival b"), "You: 6 tiles behind");
    let picked = friend.pick(&game, [1]);
    assert_eq!(friend.use_prop(&picked, "undo").text("#rival b"), "You: 1 prop behind");
}

#[test]
fn the_verdict_goes_by_tiles_then_props_then_time() {
    let site = Site::start();
    let link = link_of(&site, &mut site.player("Ann"));
    for (seconds, expected, sentence) in [
        (58, "ahead", "Bo beat Ann by 0:12"),
        (70, "level", "Bo and Ann are level"),
        (131, "behind", "Ann beat Bo by 1:01"),
    ] {
        let ended = answer_in(&site, &mut site.player("Bo"), &link, seconds);
        assert_eq!(outcome(&ended), expected);
        assert_eq!(ended.text("#verdict strong"), sentence);
    }
    let mut propped = site.player("Cy");
    let game = take_up(&mut propped, &link);
    let picked = propped.pick(&game, [0]);
    propped.use_prop(&picked, "undo");
    assert_eq!(propped.win(&site, &game).text("#verdict strong"), "Ann beat Cy by 1 prop");

    let mut loser = site.player("Di");
    let game = take_up(&mut loser, &link);
    let picked = loser.pick(&game, [0, 7, 14, 1, 2, 3]);
    let lost = loser.resign(&picked);
    assert_eq!(lost.text("#verdict strong"), "Ann beat Di by 18 tiles");
    let columns = lost.attributes("#verdict .both-games i", "style");
    let own: Vec<&str> = columns.iter().map(|style| style.split(';').next().unwrap()).collect();
    assert_eq!(own[..3], ["--own:2", "--own:3", "--own:0"]);
    assert!(!columns[6].ends_with("--theirs:0"));
}

#[test]
fn watching_first_makes_a_try_unranked_even_for_a_guest_who_goes_back() {
    let site = Site::start();
    let link = link_of(&site, &mut site.player("Ann"));
    for mut friend in [site.visitor(), site.player("Bo")] {
        let dare = friend.get(&link);
        friend.get(&format!("{link}{}", dare.attribute("#watch", "href")));
        assert!(friend.get(&link).text("#story").contains("will not count"));
        let game = friend.press(&dare, BEAT);
        let ended = friend.win(&site, &game);
        assert_eq!(outcome(&ended), "unranked");
        assert!(ended.text("#verdict strong").ends_with("had watched a game on this deal."));
        assert!(!ended.has("#score"));
    }
}

#[test]
fn both_have_the_same_props_down_a_chain_of_links() {
    let site = Site::start();
    let props = |game: &Page| game.texts("button[name=prop]");
    let mut sender = site.player("Ann");
    for start in [&[("mode", "campaign"), ("level", "1")][..], &[("mode", "puzzle")], &[("mode", "scatter")]] {
        let first = sender.post("/games", start);
        let mut link = sender.resign(&first).replay_link();
        for mut friend in [site.visitor(), site.visitor()] {
            let game = take_up(&mut friend, &link);
            assert_eq!(props(&game), props(&first), "{start:?}");
            assert_eq!(site.game(&game).allowance(), site.game(&first).allowance(), "{start:?}");
            link = friend.resign(&game).replay_link();
        }
    }
}

#[test]
fn a_newcomer_is_asked_for_a_name_once_and_comes_back_to_the_verdict() {
    let site = Site::start();
    let mut sender = site.player("Ann");
    let link = link_of(&site, &mut sender);
    let mut friend = site.visitor();
    let ended = answer_in(&site, &mut friend, &link, 60);
    let back = ended.attribute("#naming [name=back]", "value");
    let refused = friend.post("/me", &[("name", &"x".repeat(99)), ("back", &back)]);
    assert_eq!(refused.attribute("form[action='/me'] [name=back]", "value"), back);
    let named = friend.post("/me", &[("name", "Bo"), ("back", &back)]);
    assert_eq!(named.text("#verdict strong"), "Bo beat Ann by 0:10");
    assert!(!named.has("#naming"));
    assert_eq!(news(&mut sender), ["Bo beat you by 0:10."]);
}

#[test]
fn two_people_go_on_through_return_matches_and_keep_a_score() {
    let site = Site::start();
    let [mut ann, mut bo] = ["Ann", "Bo"].map(|name| site.player(name));
    let first = ann.start("scatter");
    let link = ann.resign(&first).replay_link();
    let game = take_up(&mut bo, &link);
    let ended = bo.win(&site, &game);
    assert_eq!(ended.text("#score"), "You 1–0 Ann");
    assert!(ended.attribute("#send-back", "href").ends_with("#share"));

    let sent_back = ann.get(&ended.replay_link());
    assert_eq!(outcome(&sent_back), "behind");
    assert_eq!(sent_back.text("#score"), "You 0–1 Bo");
    assert!(news(&mut ann).is_empty());

    let second = ann.press(&sent_back, "form:has([name=return_to]) button");
    assert_eq!(second.text("h1"), "Scatter");
    assert_ne!(site.game(&second).board(), site.game(&first).board());
    assert_eq!(ann.win(&site, &second).text("#send-back"), "Send it to Bo");
    assert_eq!(news(&mut bo), ["Ann dares you to a rematch."]);
    let link = bo.get("/play").attribute("#inbox a", "href");
    let game = take_up(&mut bo, &link);
    assert_eq!(bo.resign(&game).text("#score"), "You 1–1 Ann");
    assert!(news(&mut bo).is_empty());

    let again = take_up(&mut bo, &link);
    let later = bo.win(&site, &again);
    assert_eq!(outcome(&later), "unranked");
    assert_eq!(later.text("#score"), "You 1–1 Ann");
    assert_eq!(news(&mut ann), ["Bo lost to you by 60 tiles."]);
}

#[test]
fn a_return_match_at_a_puzzle_is_a_new_deal_and_leaves_a_half_played_puzzle_open() {
    let site = Site::start();
    let [mut ann, mut bo] = ["Ann", "Bo"].map(|name| site.player(name));
    let first = ann.start("puzzle");
    let link = ann.resign(&first).replay_link();
    let game = take_up(&mut bo, &link);
    let answer = bo.resign(&game).replay_link();
    let open = ann.start("puzzle");
    ann.pick(&open, [open.attributes("button[name=tile]", "value")[0].parse().unwrap()]);

    let sent_back = ann.get(&answer);
    let second = ann.press(&sent_back, "form:has([name=return_to]) button");
    assert_ne!(second.path, open.path);
    assert!(!second.has("[name=prop]"));
    assert_eq!(ann.resign(&second).text("#send-back"), "Send it to Bo");
    assert_eq!(ann.get(&open.path).attribute("#game", "data-status"), "playing");
}

#[test]
fn a_stranger_cannot_put_a_return_match_in_a_lobby() {
    let site = Site::start();
    let mut ann = site.player("Ann");
    let link = link_of(&site, &mut ann);
    let mut stranger = site.visitor();
    let game = stranger.post("/games", &[("mode", "shared"), ("return_to", &link[3..])]);
    stranger.resign(&game);
    assert!(!ann.get("/play").has("#inbox"));
}

#[test]
fn the_inbox_has_a_line_for_a_link_until_it_is_opened_and_leaves_out_hidden_and_deleted_players() {
    let site = Site::start();
    let mut ann = site.player("Ann");
    let link = link_of(&site, &mut ann);
    assert!(!ann.get("/play").has("#inbox"));
    let mut friends = ["A", "B", "C", "D", "E", "F", "G"].map(|name| site.player(name));
    friends[6].post("/me/visibility", &[("hidden", "1")]);
    for friend in &mut friends {
        answer_in(&site, friend, &link, 70);
    }
    assert_eq!(friends[0].get("/me/export").json()["answered_links"][0]["link"], link[3..]);
    friends[5].post("/me/visibility", &[("hidden", "1")]);
    friends[4].post("/me/delete", &[("confirm", "1")]);
    site.db().execute("UPDATE players SET banned = 1 WHERE name = 'D'", []).unwrap();
    assert_eq!(news(&mut ann), ["C drew level with you. B drew level with you. A drew level with you."]);
    let results = ann.get("/play").attribute("#inbox a", "href");
    ann.get(results.trim_end_matches("#results"));
    assert!(!ann.get("/play").has("#inbox"));

    answer_in(&site, &mut site.player("Late"), &link, 80);
    assert_eq!(news(&mut ann), ["Late lost to you by 0:10."]);
    ann.post("/me/delete", &[("confirm", "1")]);
    assert_eq!([site.rows("answers"), site.rows("inbox")], [0, 0]);
    assert!(answer_in(&site, &mut site.player("Last"), &link, 1).text("#verdict strong").contains("A former player"));
}

#[test]
fn the_inbox_is_bounded_and_clearing_it_keeps_what_came_since() {
    let site = Site::start();
    let [mut ann, mut bo] = ["Ann", "Bo"].map(|name| site.player(name));
    let mut answer_one = |ann: &mut Browser| {
        let game = ann.start_on(row(&[0, 0, 0]));
        let link = ann.resign(&game).replay_link();
        let game = take_up(&mut bo, &link);
        bo.resign(&game);
    };
    (0..10).for_each(|_| answer_one(&mut ann));
    let lobby = ann.get("/play");
    assert_eq!(lobby.all("#inbox li").len(), 8);
    answer_one(&mut ann);
    assert_eq!(ann.press(&lobby, "#inbox button").all("#inbox li").len(), 1);
}

#[test]
fn a_link_that_thousands_answer_is_one_line() {
    let site = Site::start();
    let mut ann = site.player("Ann");
    let link = link_of(&site, &mut ann);
    answer_in(&site, &mut site.player("First"), &link, 70);
    let crowd = "WITH RECURSIVE crowd (n) AS (SELECT 1000 UNION ALL SELECT n + 1 FROM crowd WHERE n < 3000)
        INSERT INTO players (id, name, created_at) SELECT n, 'Sheep', 0 FROM crowd;
        INSERT INTO records (id, slug, player, listed, mode, detail, result, move_count, cleared, props, millis, finished_at, deal)
        SELECT id, id, id, 1, 'shared', '', 'won', 21, 21, 0, 70000, 0, (SELECT max(id) FROM deals) FROM players WHERE id >= 1000;
        INSERT INTO answers SELECT p.id, a.link, p.id, a.sender, 'level' FROM players p, answers a WHERE p.id >= 1000;";
    site.db().execute_batch(crowd).unwrap();
    answer_in(&site, &mut site.player("Last"), &link, 60);
    let expected = "Last beat you by 0:10. Sheep drew level with you. Sheep drew level with you. Many more answered.";
    assert_eq!(news(&mut ann), [expected]);
}

#[test]
fn a_dailys_link_starts_the_ranked_try_in_one_press_and_after_midnight_the_same_deal() {
    let site = Site::start();
    let mut ann = site.player("Ann");
    let first = ann.start_ranked_daily(&site);
    let over = ann.resign(&first);
    let link = over.replay_link();
    assert!(over.text("#share-text").ends_with(&link));

    let mut friend = site.player("Bo");
    let dare = friend.get(&link);
    assert!(dare.text("h1").starts_with("Ann cleared 0 of"));
    assert!(!dare.has("[data-kind], #portable-link"));
    let game = friend.press(&dare, BEAT);
    assert_eq!(game.text("h1"), first.text("h1"));
    assert!(game.text("#rival").starts_with("Ann"));
    let shield = site.visitor().get(&format!("{}?step=1", over.portable_link()));

    site.advance(DAY);
    let still_shielded = friend.get(&format!("{link}?step=1"));
    assert_eq!(friend.press(&still_shielded, "form[action='/games'] button").path, game.path);
    assert_eq!(outcome(&friend.resign(&game)), "behind");
    assert!(friend.get("/ranking?day=2030-06-12").has("#ranking .own"));
    let late = site.visitor().press(&shield, "form[action='/games'] button");
    assert_eq!(site.game(&late).board(), site.game(&first).board());
}

#[test]
fn opening_any_link_again_in_mid_game_goes_on_with_that_game() {
    let site = Site::start();
    let lost = site.player("Ann").lose_small_game();
    let other = site.player("Cy").win_small_game().replay_link();
    for link in [lost.replay_link(), lost.portable_link(), lost.attribute("#share a[href^='/c/']", "href")] {
        let mut friend = site.player("Bo");
        let open = |friend: &mut Browser, link: &str| {
            let page = friend.get(link);
            friend.press(&page, "main form[action='/games'] button")
        };
        let game = open(&mut friend, &link);
        friend.pick(&game, [0]);
        assert_eq!(open(&mut friend, &link).path, game.path, "{link}");
        open(&mut friend, &other);
        assert_eq!(open(&mut friend, &link).bar(), [0], "{link}");
        assert!(!friend.win(&site, &game).has("#unranked, [data-outcome=unranked]"), "{link}");
    }
}

#[test]
fn a_portable_link_offers_the_target_alone_and_can_be_shared_on() {
    let portable = Site::start().player("Ann").win_small_game().portable_link();
    let site = Site::start();
    let mut friend = site.visitor();
    let dare = friend.get(&portable);
    assert_eq!(dare.texts("#story :is(h1, .lead)"), ["All 3 tiles were cleared", "Can you do it without props?"]);
    for page in [&dare, &friend.get(&format!("{portable}?step=1"))] {
        assert_eq!(page.attribute("#share-replay", "value"), format!("{}{portable}", site.url));
    }
    assert!(!friend.press(&dare, "#story button").has("#rival"));
}

#[test]
fn on_a_site_by_invitation_a_stranger_gives_the_code_and_comes_back_to_the_dare() {
    let site = Site::with(&["--invite-code", "clover"]);
    let mut ann = site.visitor();
    ann.get("/join?code=clover");
    let link = link_of(&site, &mut ann);
    let mut stranger = site.visitor();
    let gate = stranger.get(&link).attribute("#story a.button:not(.quiet)", "href");
    let back = stranger.get(&gate).attribute("main [name=back]", "value");
    let dare = stranger.post("/join", &[("code", "clover"), ("back", &back)]);
    assert!(stranger.press(&dare, BEAT).has("#rival"));
}

#[test]
fn a_rival_that_is_no_tile_game_is_refused_and_makes_no_player() {
    let site = Site::start();
    for field in ["rival", "return_to"] {
        site.visitor().post("/games", &[("mode", "shared"), (field, "nothing")]).assert_refused(404, "no replay");
    }
    assert_eq!(site.rows("players"), 0);
}

#[test]
fn a_link_to_the_daily_puzzle_starts_its_ranked_try_too() {
    let site = Site::start();
    let mut ann = site.player("Ann");
    let first = ann.start("daily-puzzle");
    let link = ann.resign(&first).replay_link();
    let mut friend = site.player("Bo");
    assert_eq!(outcome(&answer_in(&site, &mut friend, &link, 5)), "ahead");
    assert_eq!(friend.get("/ranking?chart=puzzle").texts("#ranking bdi"), ["Bo", "Ann"]);
}
