//! Which tries a challenge ranks.

use std::fs;
use std::sync::Arc;

use tempfile::TempDir;

use crate::harness::{Browser, Page, Site};
use crate::steps::{SEVEN_KINDS, row};

fn challenge_of(finished: &Page) -> String {
    let link = finished.attribute("#share-challenge", "value");
    link[link.find("/c/").unwrap()..].into()
}

fn accept(player: &mut Browser, challenge: &str) -> Page {
    let page = player.get(challenge);
    player.press(&page, "main button")
}

#[test]
fn first_tries_have_places_and_a_later_win_stands_apart() {
    let site = Site::start();
    let [mut ann, mut bo, mut cy] = ["Ann", "Bo", "Cy"].map(|name| site.player(name));
    let link = challenge_of(&ann.lose_small_game());
    bo.lose_small_game();
    let game = accept(&mut cy, &link);
    let won = cy.win(&site, &game);
    assert_eq!(won.texts(".dialog #first-tries bdi"), ["Cy", "Ann", "Bo"]);
    assert!(!won.has("#unranked"));
    let again = accept(&mut ann, &link);
    assert_eq!(ann.win(&site, &again).text(".dialog #unranked"), "Played before");

    let page = site.visitor().get(&link);
    assert_eq!(page.texts("#first-tries bdi"), ["Cy", "Ann", "Bo"]);
    assert_eq!(page.texts("#first-tries .place"), ["1", "2", "2"]);
    assert_eq!(page.texts("#unranked-tries :is(bdi, .badge)"), ["Ann", "Played before"]);
    cy.post("/me/visibility", &[("hidden", "1")]);
    assert_eq!(site.visitor().get(&link).texts("#first-tries bdi"), ["Ann", "Bo"]);
    assert_eq!(cy.get(&link).text("#first-tries .own .place"), "1");
}

#[test]
fn a_try_after_opening_a_replay_or_review_is_marked_even_if_it_had_begun() {
    let site = Site::start();
    let lost = site.player("Ann").lose_small_game();
    let link = challenge_of(&lost);
    let replay = lost.replay_link();
    let portable = format!("{}?step=0", lost.portable_link());
    for seen in [format!("{replay}?play=1"), format!("{replay}.json"), format!("{replay}/review"), portable] {
        let mut peeker = site.player("Peeker");
        let game = accept(&mut peeker, &link);
        peeker.get(&seen);
        assert_eq!(peeker.win(&site, &game).text("#unranked"), "Watched first", "{seen}");
    }
    let mut guest = site.visitor();
    let watched = guest.get(&format!("{replay}?step=1"));
    let game = guest.press(&watched, "form[action='/games'] [value=shared] ~ button");
    assert_eq!(guest.win(&site, &game).text("#verdict .own .badge"), "Watched first");

    let mut fair = site.player("Fair");
    fair.get(&format!("{replay}.png"));
    fair.get(&replay);
    let game = accept(&mut fair, &link);
    fair.win(&site, &game);
    fair.get(&replay);
    assert_eq!(fair.get(&link).texts("#first-tries bdi"), ["Fair", "Ann"]);
}

#[test]
fn neither_starting_over_nor_undoing_a_loss_gives_a_new_first_try() {
    let site = Site::start();
    let [mut ann, mut bo, mut cy] = ["Ann", "Bo", "Cy"].map(|name| site.player(name));
    let lost = ann.lose_small_game();
    let mut reopened = ann.use_prop(&lost, "undo");
    for _ in 0..6 {
        reopened = ann.use_prop(&reopened, "undo");
    }
    ann.win(&site, &reopened);
    let scouted = bo.start_on(row(&SEVEN_KINDS));
    bo.pick(&scouted, [0]);
    // Pressing "play" twice is no try.
    cy.start_on(row(&SEVEN_KINDS));
    for player in [&mut bo, &mut cy] {
        let game = player.start_on(row(&SEVEN_KINDS));
        player.win(&site, &game);
    }
    let page = site.visitor().get(&challenge_of(&lost));
    assert_eq!(page.texts("#first-tries bdi"), ["Cy", "Ann"]);
    assert_eq!(
        (page.all("#first-tries .won").len(), page.texts("#unranked-tries bdi")),
        (1, vec!["Bo".into(), "Ann".into()])
    );
}

#[test]
fn results_stored_by_the_release_are_sorted_into_first_and_later_tries() {
    let data = TempDir::new().unwrap();
    let file = data.path().join("sheepstack.db");
    fs::copy("tests/site/fixtures/1/sheepstack.db", &file).unwrap();
    let old = rusqlite::Connection::open(file).unwrap();
    let (deal, millis): (String, i64) = old
        .query_row(
            "INSERT INTO records (slug, player, listed, mode, detail, result, move_count, cleared, props, millis, finished_at, deal, moves)
             SELECT 'better', player, 1, 'shared', '', 'won', move_count, 999, 0, 1, finished_at + 9, deal, moves
             FROM records WHERE deal IS NOT NULL AND listed ORDER BY id LIMIT 1
             RETURNING (SELECT slug FROM deals WHERE id = deal), finished_at",
            [],
            |row| row.try_into(),
        )
        .unwrap();
    drop(old);
    let page = Site::on(Arc::new(data), millis, &[]).visitor().get(&format!("/c/{deal}"));
    assert!(page.text("#unranked-tries").contains("999"));
    assert!(page.has("#first-tries tbody tr"));
    assert!(page.texts("#first-tries bdi").contains(&page.text("#unranked-tries bdi")));
}

#[test]
fn a_boards_maker_loses_their_first_try_by_watching_a_friend_or_downloading_it() {
    let site = Site::start();
    for peek in ["nothing", "replay?step=0", "replay.json?embed=1", "file"] {
        let mut maker = site.player("Maker");
        let mut friend = site.player("Friend");
        let made = maker.post("/play/draw", &[("drawing", "343\n434"), ("then", "share")]);
        let link = made.attribute("a[href^='/c/']", "href");
        let game = accept(&mut friend, &link);
        let replay = friend.win(&site, &game).replay_link();
        let seen = match peek {
            "nothing" => link.clone(),
            "file" => made.attribute("a[download]", "href"),
            _ => peek.replace("replay", &replay),
        };
        assert_eq!(maker.get(&seen).status, 200);
        let own = maker.get(&made.attribute("a.button", "href"));
        maker.win(&site, &own);
        assert_eq!(maker.get(&link).has("#first-tries .own"), peek == "nothing", "{peek}");
    }
}

#[test]
fn a_hidden_players_own_tries_are_in_their_places_and_marked_as_private() {
    let site = Site::start();
    let [mut ann, mut bo] = ["Ann", "Bo"].map(|name| site.player(name));
    let link = challenge_of(&ann.lose_small_game());
    bo.lose_small_game();
    bo.lose_small_game();
    let again = accept(&mut ann, &link);
    ann.win(&site, &again);
    ann.post("/me/visibility", &[("hidden", "1")]);
    let page = ann.get(&link);
    assert!(page.text("#first-tries .own").contains("Only you"));
    assert_eq!(page.texts("#unranked-tries bdi"), ["Ann", "Bo"]);
    assert!(page.text("#unranked-tries li").contains("Only you"));
}
