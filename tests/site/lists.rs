use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use sheepstack::testing::{self, Chart, Score};

use crate::harness::Site;

#[test]
fn records_come_newest_first_filtered_and_paged() {
    let site = Site::start();
    let mut winner = site.player("Winner");
    let mut loser = site.player("Loser");
    let mut links: Vec<String> = (0..27).map(|_| winner.win_small_game().replay_link()).collect();
    let scatter = loser.start("scatter");
    let lost = loser.resign(&scatter).replay_link();
    links.reverse();
    let first = loser.get("/records?result=won");
    let second = loser.get(&first.attribute("a[rel=next]", "href"));
    assert_eq!([first.attributes("#records a", "href"), second.attributes("#records a", "href")].concat(), links);
    assert!(!second.has("a[rel=next]"));
    for query in ["who=mine", "mode=scatter", "result=lost", "who=mine&mode=scatter&result=lost"] {
        assert_eq!(loser.get(&format!("/records?{query}")).attributes("#records a", "href"), [lost.as_str()]);
    }
    assert!(site.visitor().get("/records?who=mine").has(".empty"));
}

#[test]
fn places_match_a_plain_count_through_ties_changes_hiding_and_paging() {
    let site = Site::start();
    let mut me = site.player("Me");
    let db = site.db();
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let chart = Chart::Daily(site.app.clock.today());
    db.execute_batch("BEGIN").unwrap();
    let mut scores = Vec::new();
    for index in 0..150 {
        let player = testing::create_player(&db, &index.to_string(), [index; 32], 0).unwrap().id;
        let mut score = (0, 0, 0);
        for _ in 0..2 {
            score = (rng.random_range(0..3) * 100, rng.random_range(0..2), 7_i64.pow(rng.random_range(0..9)));
            testing::set_standing(
                &db,
                chart,
                player.0,
                Some(player),
                Score::Daily { left: score.0, props: score.1, millis: score.2 },
            )
            .unwrap();
        }
        match index % 10 {
            0 => testing::set_hidden(&db, player, true).unwrap(),
            1 => assert!(testing::remove_player(&db, player, 0).unwrap().is_some()),
            _ => scores.push(score),
        }
    }
    testing::set_standing(&db, chart, 1, Some(testing::PlayerId(1)), Score::Daily { left: 300, props: 0, millis: 0 })
        .unwrap();
    db.execute_batch("COMMIT").unwrap();
    scores.push((300, 0, 0));
    scores.sort_unstable();
    let expected: Vec<_> =
        scores.iter().map(|score| (scores.partition_point(|other| other < score) + 1).to_string()).collect();

    let mut page = site.visitor().get("/ranking");
    let mut places = page.texts(".place");
    while page.has("a[rel=next]") {
        page = site.visitor().get(&page.attribute("a[rel=next]", "href"));
        places.extend(page.texts(".place"));
    }
    assert_eq!(places, expected);
    assert_eq!(me.get("/ranking").text(".own .place"), "121");
}

#[test]
fn the_ranking_offers_only_the_charts_that_someone_is_on() {
    let site = Site::start();
    let mut player = site.player("Dolly");
    let offered = || site.visitor().get("/ranking").texts("main nav a");
    assert_eq!(offered(), ["Daily", "Puzzle"]);
    assert!(player.get("/ranking").has("main a[href='/play/daily']"));
    let level = player.post("/games", &[("mode", "campaign"), ("level", "1")]);
    player.win(&site, &level);
    assert_eq!(offered(), ["Each day", "All time", "Daily", "Puzzle"]);
    let page = player.get("/ranking");
    assert_eq!(player.get(&page.attributes(".tabs a", "href")[1]).texts("#ranking bdi"), ["Dolly"]);
    player.post("/me/flock", &[("flock", "Flock")]);
    let daily = player.start_ranked_daily(&site);
    player.resign(&daily);
    assert_eq!(offered(), ["Each day", "All time", "Daily", "Puzzle", "Flocks"]);
}

#[test]
fn a_hidden_players_own_row_stands_in_its_place() {
    let site = Site::start();
    let mut players = ["First", "Hidden", "Last"].map(|name| site.player(name));
    for (player, seconds) in players.iter_mut().zip(1..) {
        let game = player.start("daily-puzzle");
        site.advance(seconds * 1000);
        player.resign(&game);
    }
    players[1].post("/me/visibility", &[("hidden", "1")]);
    let ranking = players[1].get("/ranking?chart=puzzle");
    assert_eq!(ranking.texts("#ranking bdi"), ["First", "Hidden", "Last"]);
    assert!(ranking.text("tr.own").contains("Only you"));
}

#[test]
fn each_difficulty_has_its_own_best_time() {
    let site = Site::start();
    let mut player = site.visitor();
    for (difficulty, seconds) in [("normal", 200), ("easy", 70), ("easy", 90)] {
        let game = player.post("/games", &[("mode", "classic"), ("difficulty", difficulty)]);
        site.advance(seconds * 1000);
        player.win(&site, &game);
    }
    assert_eq!(player.get("/me").texts("tr:has([href$=classic]) .line"), ["Easy 1:10", "Normal 3:20"]);
}
