//! Rounds, points, and the results.

use super::*;

#[test]
fn points_add_up_over_the_rounds_to_a_podium() {
    let site = Site::start();
    let mut party = Party::on_a_small_board(&site, "2", ["Ann", "Bo", "Cy"]);
    let [anns, bos, _] = party.start(&site);
    party.racers[0].win(&site, &anns);
    site.advance(SECOND);
    party.racers[1].win(&site, &bos);
    let between = party.order("end", &[]);
    assert_eq!(between.text("h1"), "Round 1 of 2");
    assert_eq!(between.texts(".lanes i"), ["150", "140", "0"]);
    assert!(!between.has(".podium"));

    let [anns_next, bos_next, cys] = party.start(&site);
    assert_ne!(anns_next.path, anns.path);
    assert_eq!(party.json(&site)["round"], 2);
    assert_eq!(party.column(&site, "moves"), [0, 0, 0]);
    party.order("end", &[("round", "1")]);
    assert_eq!(party.json(&site)["phase"], "running", "a page of the last round ended this one");
    party.racers[1].win(&site, &bos_next);
    site.advance(SECOND);
    party.racers[2].win(&site, &cys);
    let dialog = party.racers[0].resign(&anns_next).text(".dialog");
    assert!(dialog.contains("Place 2 of 3 · 150 points"), "{dialog}");
    assert_eq!(party.column(&site, "points"), [290, 150, 140]);
    assert_eq!(party.order("start", &[]).texts(".podium a"), ["Bo", "Ann", "Cy"]);
    assert_eq!(party.column(&site.restarted(0), "points"), [290, 150, 140]);
}

#[test]
fn the_form_suggests_five_short_puzzles_of_rising_grade() {
    let site = Site::start();
    let form = site.visitor().get("/races");
    let chosen = form.attributes("[checked]", "name").into_iter().zip(form.attributes("[checked]", "value"));
    let chosen = Vec::from_iter(chosen);
    let fields = Vec::from_iter(chosen.iter().map(|(name, value)| (name.as_str(), value.as_str())));
    let mut party = Party::with(&site, &fields, ["Ann"]);
    assert_eq!(party.json(&site)["rounds"], 5);
    for grade in 1..=3 {
        let [board] = party.start(&site);
        assert!(!board.has("[name=prop]"));
        let terms = party.order("end", &[]).text(".race-title .aside");
        assert!(terms.contains(&format!("grade {grade} ")), "{terms}");
        assert!(terms.ends_with("3 min"), "{terms}");
    }
    assert_eq!(party.order("finish", &[]).text("h1"), "After 3 rounds");
    party.path = party.order("again", &[]).path;
    assert_eq!(party.json(&site)["rounds"], 5);
}

#[test]
fn a_post_without_rounds_makes_one_classic_board_of_ten_minutes() {
    let site = Site::start();
    let mut party = Party::with(&site, &[], []);
    assert_eq!(party.json(&site)["rounds"], 1);
    let title = party.creator.get(&party.path).text(".race-title");
    assert!(title.contains("Classic"), "{title}");
    assert!(title.contains("10 min"), "{title}");
    party.order("start", &[]).assert_refused(400, "at least one racer");
}

#[test]
fn a_racer_who_never_picked_leaves_no_record() {
    let site = Site::start();
    let mut party = Party::on_a_small_board(&site, "2", ["Ann", "Bo"]);
    party.order("start", &[]);
    party.order("end", &[]);
    assert_eq!(site.rows("records"), 0, "the round was ended in its countdown");
    let [anns, bos] = party.start(&site);
    party.racers[0].pick(&anns, [site.solution(&anns)[0]]);
    let late_pick = site.solution(&bos)[0].to_string();
    party.order("end", &[]);
    party.racers[1].post(&format!("{}/moves", bos.path), &[("tile", &late_pick)]);
    assert_eq!(site.rows("records"), 1);
    assert_eq!(party.column(&site, "moves"), [2, 0]);
    assert_eq!(party.column(&site, "status"), ["lost", "lost"]);
}

#[test]
fn each_racers_game_counts_against_the_organisers_limit() {
    let site = Site::start();
    let mut party = Party::on_a_small_board(&site, "10", []);
    for number in 0..60 {
        site.visitor().post_only(&format!("{}/join", party.path), &[("name", &format!("Racer {number}"))]);
    }
    let mut post = |action| party.creator.post_only(&format!("{}/{action}", party.path), &[]).status;
    let started = (0..10).take_while(|_| [post("start"), post("end")] == [303, 303]).count();
    assert!((7..10).contains(&started), "{started}");
    assert_eq!(site.rows("games"), started as i64 * 60);
    let page = site.visitor().get(&party.path);
    assert_eq!(page.all(".lanes bdi").len(), 50);
    assert_eq!(page.text(".lanes .others"), "and 10 more");
    assert_eq!(site.visitor().get(&page.attribute(".others a", "href")).all("main bdi").len(), 60);
}

#[test]
fn the_organiser_downloads_results_in_which_names_stay_text() {
    let site = Site::start();
    let mut party = Party::on_a_small_board(&site, "2", ["=1+1", "Bo, \"B\"", "007"]);
    let [first, ..] = party.start(&site);
    site.advance(1500);
    let replay = party.racers[0].win(&site, &first).replay_link();
    party.order("end", &[]);
    party.start(&site);
    let link = party.order("end", &[]).attribute("a[href$='.csv']", "href");
    let csv = party.creator.get(&link);
    let rows = Vec::from_iter(csv.body().lines());
    assert!(rows[0].starts_with("\u{FEFF}place,name,points,round_1_points,round_1_cleared,round_1_seconds,"));
    assert_eq!(rows[1], format!("1,\"'=1+1\",150,150,12,1.5,\"{}{replay}\",0,,,", site.url));
    assert_eq!(rows[2..], ["2,\"Bo, \"\"B\"\"\",0,0,,,,0,,,", "2,\"'007\",0,0,,,,0,,,"]);
    party.racers[0].get(&link).assert_refused(403, "made the race");
}

#[test]
fn a_replay_has_the_name_that_was_raced_under_until_its_player_is_deleted() {
    let site = Site::start();
    let mut party = Party::on_a_small_board(&site, "1", []);
    let mut ann = site.player("Ann");
    ann.post(&format!("{}/join", party.path), &[("name", "Speedy")]);
    party.start(&site);
    let board = ann.get(&party.path);
    let replay = ann.win(&site, &board).replay_link();
    site.advance(31 * DAY);
    site.run(site.app.tidy());
    assert_eq!(site.rows("races"), 0);
    assert!(site.visitor().get(&replay).text("main").contains("Speedy"));
    assert_eq!(ann.get("/me/export").json()["race_names"][0]["name"], "Speedy");
    ann.post("/me/delete", &[("confirm", "1")]);
    assert!(!site.visitor().get(&replay).body().contains("Speedy"));
}
