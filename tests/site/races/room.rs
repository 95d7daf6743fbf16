//! Getting in, and the organiser's say.

use super::*;

#[test]
fn the_code_and_the_first_link_lead_to_the_current_race() {
    let site = Site::start();
    let mut party = Party::on_a_small_board(&site, "1", ["Ann"]);
    let first = party.path.clone();
    let code = party.creator.get(&first).text("#race-code");
    assert_eq!(party.json(&site)["code"], code.as_str());
    for _ in 0..2 {
        party.start(&site);
        party.order("end", &[]);
        site.advance(6 * DAY);
        party.path = party.order("again", &[]).path;
    }
    party.start(&site);
    party.order("end", &[]);
    site.advance(25 * DAY);
    site.run(site.app.tidy());
    assert_eq!(site.rows("races"), 2);
    let typed = format!("/j?code=+{}-{}", &code[..3], &code[3..]);
    for way in [first, format!("/j/{code}"), format!("/j/{}.", code.to_lowercase()), typed] {
        assert_eq!(site.visitor().get(&way).path, party.path, "{way}");
    }
}

#[test]
fn only_wrong_codes_are_counted() {
    let site = Site::start();
    let party = Party::on_a_small_board(&site, "1", []);
    let right = format!("/j/{}", party.json(&site)["code"].as_str().unwrap());
    let mut guest = site.visitor();
    (0..70).for_each(|_| assert_eq!(guest.send("GET", &right, b"").status, 303));
    let wrong = guest.get("/j/AAAAAA");
    wrong.assert_refused(404, "No race has that code");
    assert_eq!(wrong.attribute("[name=code]", "value"), "AAAAAA");
    assert!((0..100).any(|_| guest.get("/j/AAAAAA").status == 429));
}

#[test]
fn a_page_says_so_if_no_phone_can_open_its_qr_code() {
    let site = Site::start();
    let party = Party::on_a_small_board(&site, "1", []);
    for (host, is_loopback) in
        [("127.0.0.1:80", true), ("LocalHost", true), ("[::1]:80", true), ("sheep.example", false)]
    {
        assert_eq!(site.visitor().with("host", host).get(&party.path).has(".loopback"), is_loopback, "{host}");
    }
}

#[test]
fn a_removed_racer_is_told_and_neither_holds_up_the_round_nor_comes_back() {
    let site = Site::start();
    let mut party = Party::on_a_small_board(&site, "2", ["Ann", "Rude"]);
    let remove = format!("{}/remove", party.path);
    let join = format!("{}/join", party.path);
    let [anns, rudes] = party.start(&site);
    let line = site.solution(&rudes);
    party.racers[1].pick(&rudes, [line[0]]);
    party.racers[0].win(&site, &anns);
    party.racers[0].post(&remove, &[("name", "Rude")]).assert_refused(403, "made the race");
    party.order("remove", &[("name", "Nobody")]).assert_refused(400, "Nobody in this race");
    party.order("remove", &[("name", "rude")]);
    assert_eq!(party.json(&site)["phase"], "over");
    assert!(party.racers[1].get(&party.path).text("#removed").contains("removed you"));
    party.racers[1].post(&join, &[("name", "Polite")]).assert_refused(403, "removed you");
    assert_eq!(site.rows("records"), 1);
    party.order("readmit", &[]);
    assert_eq!(party.racers[1].post(&join, &[("name", "Polite")]).texts(".lanes bdi"), ["Ann", "Polite"]);
}

#[test]
fn one_action_clears_out_a_flood_and_locks_the_room() {
    let site = Site::start();
    let mut party = Party::on_a_small_board(&site, "1", ["Ann", "Spam a", "Spam b", "Spam c"]);
    let join = format!("{}/join", party.path);
    party.order("join", &[("name", "Teacher")]);
    let roster = party.creator.get(&format!("{}/racers", party.path));
    let cleared = party.creator.press(&roster, "li:nth-child(2) [name=and_later]");
    assert_eq!(cleared.texts(".race-list bdi"), ["Ann", "Teacher"]);
    site.visitor().post(&join, &[("name", "Spam d")]).assert_refused(403, "locked");
    party.creator.press(&cleared, "form[action$='/lock'] button");
    assert_eq!(site.visitor().post(&join, &[("name", "Bo")]).status, 200);
}

#[test]
fn someone_who_lost_their_cookie_gets_their_place_and_board_back_if_the_organiser_agrees() {
    let site = Site::start();
    let mut party = Party::on_a_small_board(&site, "2", ["Ann"]);
    let join = format!("{}/join", party.path);
    let [board] = party.start(&site);
    party.racers[0].win(&site, &board);
    let [board] = party.start(&site);
    let line = site.solution(&board);
    let board = party.racers[0].pick(&board, [line[0]]);
    party.order("lock", &[("locked", "1")]);

    let ask = |phone: &mut Browser| {
        let refused = phone.post(&join, &[("name", "ann")]);
        phone.press(&refused, "form[action$='/claim'] button").text("#claim-number")
    };
    let mut impostor = site.visitor();
    let mut phone = site.visitor();
    assert_ne!(ask(&mut impostor), "");
    let number = ask(&mut phone);
    assert!(!phone.get(&party.path).has("[name=tile]"));
    phone.post(&format!("{}/claims", party.path), &[("allow", "2")]).assert_refused(403, "made the race");
    let asked = party.creator.get(&party.path);
    assert_eq!(asked.text(".race-claims li:last-child span"), format!("Number {number} asks to go on as Ann"));
    party.creator.press(&asked, ".race-claims li:last-child button");

    assert!(impostor.get(&party.path).text("[role=alert]").contains("did not give you"));
    assert_eq!(party.racers[0].post(&format!("{}/moves", board.path), &[("tile", &line[1].to_string())]).status, 404);
    let regained = phone.get(&party.path);
    assert_eq!(regained.bar(), board.bar());
    phone.win(&site, &regained);
    assert_eq!(party.column(&site, "points"), [300]);
}

#[test]
fn an_organiser_who_plays_keeps_the_controls_and_a_screen_that_is_no_board() {
    let site = Site::start();
    let mut party = Party::on_a_small_board(&site, "1", ["Ann"]);
    let waiting = party.order("join", &[("name", "Teacher")]);
    let mut screen = party.creator.open(&waiting.attribute("a[href$=screen]", "href"));
    party.start(&site);
    let controls = party.creator.get(&party.path).attribute("#game .menu a[href$=racers]", "href");
    assert!(screen.until_it_has("[data-phase=running]").has("#race-code"));
    let roster = party.creator.get(&controls);
    party.creator.press(&roster, "form[action$='/end'] button");
    screen.until_it_has("form[action$='/again']");
}

#[test]
fn a_racer_takes_over_after_two_minutes_without_the_organiser_who_can_take_it_back() {
    let site = Site::start();
    let mut party = Party::on_a_small_board(&site, "3", ["Ann", "Bo"]);
    let take_over = format!("{}/take-over", party.path);
    party.start(&site);
    site.advance(3 * MINUTE);
    party.racers[0].post(&take_over, &[]).assert_refused(403, "made the race");
    party.order("end", &[]);
    site.advance(MINUTE);
    party.creator.get(&party.path);
    site.advance(MINUTE + SECOND);
    site.run(site.app.tidy());
    party.racers[0].post(&take_over, &[]).assert_refused(403, "made the race");

    site.advance(MINUTE);
    site.player("Stranger").post(&take_over, &[]).assert_refused(403, "made the race");
    let offer = party.racers[0].get(&party.path);
    let in_charge = party.racers[0].press(&offer, "form[action$='/take-over'] button");
    party.racers[1].post(&take_over, &[]).assert_refused(403, "made the race");
    party.racers[0].press(&in_charge, "form[action$='/start'] button");
    assert_eq!(party.json(&site)["round"], 2);
    party.order("end", &[]);
    party.racers[0].post(&format!("{}/start", party.path), &[]).assert_refused(403, "made the race");
}

#[test]
fn a_racer_takes_over_at_once_from_an_organiser_who_has_signed_out() {
    let site = Site::start();
    let mut party = Party::on_a_small_board(&site, "1", ["Ann"]);
    party.creator.post("/me/key", &[]);
    party.creator.post("/me/sign-out", &[("confirm", "1")]);
    party.creator = party.racers[0].clone();
    assert!(party.start(&site)[0].has("[name=tile]"));
}
