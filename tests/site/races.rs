//! Races: joining, starting, playing, watching and ending.

mod following;
mod outages;
mod room;
mod rounds;

use serde_json::Value;
use sheepstack::testing::{self, DAY, MINUTE, SECOND};

use crate::harness::{Browser, Page, Site};

const COUNTDOWN: i64 = 4 * SECOND;

/// A five-minute race, its creator and its racers.
struct Party<const N: usize> {
    path: String,
    creator: Browser,
    racers: [Browser; N],
}

impl<const N: usize> Party<N> {
    fn gather(site: &Site, names: [&str; N]) -> Self {
        Self::with(site, &[("mode", "scatter"), ("minutes", "5")], names)
    }

    /// Its board has too few kinds to fill the bar.
    fn on_a_small_board(site: &Site, rounds: &str, names: [&str; N]) -> Self {
        let board = [("mode", "custom"), ("layout", "scatter"), ("tiles", "12"), ("kinds", "2")];
        Self::with(site, &[&board[..], &[("minutes", "5"), ("rounds", rounds)]].concat(), names)
    }

    fn with(site: &Site, fields: &[(&str, &str)], names: [&str; N]) -> Self {
        let mut creator = site.visitor();
        let path = creator.post("/races", fields).path;
        let racers = names.map(|name| {
            let mut racer = site.visitor();
            assert_eq!(racer.post(&format!("{path}/join"), &[("name", name)]).status, 200);
            racer
        });
        Self { path, creator, racers }
    }

    /// Returns each racer's board.
    fn start(&mut self, site: &Site) -> [Page; N] {
        self.creator.post(&format!("{}/start", self.path), &[]);
        site.advance(COUNTDOWN);
        self.racers.each_mut().map(|racer| racer.get(&self.path))
    }

    /// Posts as the creator.
    fn order(&mut self, action: &str, fields: &[(&str, &str)]) -> Page {
        self.creator.post(&format!("{}/{action}", self.path), fields)
    }

    fn json(&self, site: &Site) -> Value {
        site.visitor().get(&format!("{}.json", self.path)).json()
    }

    /// One field of every racer, best first.
    fn column(&self, site: &Site, field: &str) -> Vec<Value> {
        self.json(site)["standings"].as_array().unwrap().iter().map(|racer| racer[field].clone()).collect()
    }
}

impl Page {
    /// Where it goes by itself.
    fn leads_to(&self) -> String {
        self.attribute("[http-equiv=refresh]", "content").split_once("url=").unwrap().1.into()
    }
}

#[test]
fn a_race_runs_from_its_link_to_a_podium_and_again_with_the_same_people() {
    let site = Site::start();
    let mut party = Party::gather(&site, ["Ann", "Bo"]);
    let path = party.path.clone();
    let mut guest = site.visitor();
    let invitation = guest.get(&format!("{path})."));
    assert!(invitation.has("input[name=name]"));
    assert!(!invitation.has("[data-kind]"));
    assert!(guest.cookies.is_empty());
    assert!(invitation.text("main").contains("60 tiles · 5 min"));
    assert_eq!(guest.get(&invitation.attribute("img.qr", "src")).header("content-type"), Some("image/png"));
    assert_eq!(party.column(&site, "status"), ["waiting", "waiting"]);
    party.racers[0].post(&format!("{path}/start"), &[]).assert_refused(403, "made the race");

    let [anns, bos] = party.start(&site);
    assert_eq!(site.game(&anns).board(), site.game(&bos).board());
    assert!(!anns.has("[value=hint]"));
    assert!(anns.texts(".props small") == ["1", "1", "1"]);
    let line = site.solution(&bos);
    assert_eq!(party.racers[1].pick(&bos, line[..line.len() - 1].to_vec()).text("#place b"), "#1/2");
    assert_eq!(party.racers[0].get(&path).text("#place b"), "#2/2");
    assert_eq!(party.racers[0].get(&format!("{path}/place")).text("b"), "#2/2");
    assert_eq!(party.column(&site, "moves"), [line.len() - 1, 0]);
    site.advance(MINUTE);
    party.racers[0].win(&site, &anns);
    site.advance(SECOND);
    assert!(party.racers[1].win(&site, &bos).text(".dialog").contains("Place 2 of 2"));

    let podium = party.creator.get(&path);
    assert_eq!(podium.texts(".podium a"), ["Ann", "Bo"]);
    assert_eq!(podium.texts(".lanes i"), ["1:00", "1:01"]);
    assert!(guest.get(&podium.attribute(".lanes a", "href")).has("#watch"));
    assert_eq!(guest.get(&podium.attribute("a[href^='/c/']", "href")).texts("#first-tries bdi"), ["Ann", "Bo"]);
    guest.post(&format!("{path}/join"), &[("name", "Late")]).assert_refused(400, "is over");

    let mut waiting = party.racers[0].open(&format!("{path}?view=live"));
    let next = party.creator.press(&podium, "form[action$='/again'] button");
    assert_eq!(party.creator.post(&format!("{path}/again"), &[]).path, next.path);
    assert_eq!(next.texts(".lanes bdi"), ["Ann", "Bo"]);
    assert_eq!(waiting.until_it_ends().leads_to(), format!("{}?view=live", next.path));
    assert_eq!(guest.get(&path).path, next.path);
    assert_eq!(guest.get(&next.attribute("a[href$=results]", "href")).texts(".podium a"), ["Ann", "Bo"]);
    party.path = next.path;
    assert_ne!(site.game(&party.start(&site)[0]).board(), site.game(&anns).board());
}

#[test]
fn a_name_is_unique_within_a_race_and_joining_or_starting_twice_changes_nothing() {
    let site = Site::start();
    let mut party = Party::gather(&site, ["Zoë"]);
    let join = format!("{}/join", party.path);
    let mut other = site.visitor();
    let twins = ["ZOE\u{308}", "Zoë\u{2800}", "Z\u{43E}ë"].map(|name| (name, "already called"));
    for (name, cause) in twins.into_iter().chain([(" ", "visible"), (&"x".repeat(25), "at most")]) {
        let refused = other.post(&join, &[("name", name)]);
        refused.assert_refused(400, cause);
        assert_eq!(refused.attribute("input[name=name]", "value").trim(), name.trim());
    }
    assert!(other.cookies.is_empty());
    other.post(&join, &[("name", "<b>Bo</b>")]);
    assert_eq!(party.racers[0].post(&join, &[("name", "Zoë")]).texts(".lanes bdi"), ["Zoë", "<b>Bo</b>"]);
    other.post(&format!("{}/leave", party.path), &[]);

    let [first] = party.start(&site);
    let [second] = party.start(&site);
    assert_eq!(party.racers[0].post(&join, &[("name", "Other")]).path, first.path);
    assert_eq!((first.path, site.rows("games"), party.column(&site, "name")), (second.path, 1, vec!["Zoë".into()]));
    party.racers[0].post(&format!("{}/leave", party.path), &[]).assert_refused(400, "has started");
    assert!(other.post(&join, &[("name", "Latecomer")]).has("button[name=tile]"));
}

#[test]
fn nobody_sees_the_deal_or_moves_before_the_countdown_ends() {
    let site = Site::start();
    let mut party = Party::gather(&site, ["Ann"]);
    let mut waiting = party.racers[0].open(&format!("{}?view=live", party.path));
    party.creator.post(&format!("{}/start", party.path), &[]);
    assert_eq!(waiting.until_it_has("[data-phase=countdown]").text("[role=timer]"), "4");
    let game: String = site.db().query_row("SELECT '/games/' || slug FROM games", [], |row| row.get(0)).unwrap();
    let ann = &mut party.racers[0];
    assert_eq!((ann.get(&game).status, ann.post(&format!("{game}/moves"), &[("resign", "1")]).status), (404, 404));
    assert!(!ann.get(&party.path).has("[data-kind]"));
    assert!(ann.get("/play").has(&format!("a[href='{}']", party.path)));
    site.advance(COUNTDOWN);
    assert_eq!(waiting.until_it_ends().leads_to(), game);
}

#[test]
fn a_running_races_deal_is_closed_by_every_way_to_all_who_have_not_finished() {
    let site = Site::start();
    let mut party = Party::gather(&site, ["Ann", "Bo"]);
    let [anns, bos] = party.start(&site);
    let won = party.racers[0].win(&site, &anns);
    let replay = won.replay_link();
    let portable = won.portable_link();
    let challenge = won.attribute("#share-challenge", "value").replace(&site.url, "");
    let pages = [replay.clone(), format!("{replay}/review"), portable.clone(), challenge.clone()];
    let starts = [
        vec![("mode", "shared"), ("deal", &challenge[3..])],
        vec![("mode", "shared"), ("code", &portable[3..])],
        vec![("mode", "retry"), ("replay", &replay[3..]), ("step", "0")],
    ];
    let closed_image = site.visitor().get(&format!("{replay}.png")).bytes;
    for mut outsider in [site.visitor(), party.creator.clone(), party.racers[1].clone()] {
        for page in pages.iter().map(|path| outsider.get(path)) {
            assert!(page.text("main").contains("being raced"), "{}", page.path);
            assert!(!page.has(".board"), "{}", page.path);
        }
        assert_eq!([&replay, &portable].map(|link| outsider.get(&format!("{link}.json")).status), [403, 403]);
        starts.iter().for_each(|fields| outsider.post("/games", fields).assert_refused(403, "being raced"));
    }
    assert!(!party.creator.get(&format!("{}?watch=2", party.path)).has("[data-kind]"));
    assert!(party.racers[0].get(&replay).has(".viewer"));

    party.racers[1].resign(&bos);
    assert!(pages.iter().all(|path| !site.visitor().get(path).text("main").contains("being raced")));
    assert!(starts.iter().all(|fields| site.visitor().post("/games", fields).has("button[name=tile]")));
    assert_ne!(site.visitor().get(&format!("{replay}.png")).bytes, closed_image);
}

#[test]
fn open_pages_follow_the_race_and_those_who_have_finished_watch_the_others() {
    let site = Site::start();
    let mut party = Party::gather(&site, ["Ann", "Bo", "Cy"]);
    let live = format!("{}?view=live", party.path);
    assert_eq!(
        site.visitor().navigating().get(&party.path).attribute("[http-equiv=refresh]", "content"),
        format!("0; url={live}")
    );
    assert!(site.visitor().with("user-agent", "Slackbot-LinkExpanding 1.0").get(&live).has("[property='og:image']"));
    let mut projector = site.visitor().open(&live);
    let [anns, bos, cys] = party.start(&site);
    let mut board = party.racers[2].open_frame(&cys.path);
    assert_eq!(board.until_it_has(".standing").text(".standing b"), "#1/3");
    party.racers[0].resign(&anns);
    let mut watcher = party.racers[0].open(&live);

    let line = site.solution(&bos);
    let bos = party.racers[1].pick(&bos, line[..line.len() - 2].to_vec());
    let shown = projector.until(|page| page.texts(".lanes bdi").first().is_some_and(|name| name == "Bo"));
    assert!(shown.texts(".lanes small") == ["Out"]);
    assert!(!shown.has("[data-kind]"));
    assert_eq!(watcher.until(|page| page.bar() == bos.bar()).text("figcaption"), "Bo");
    board.until(|page| page.text(".standing b") == "#2/3");
    let count = |received: &[u8], text| String::from_utf8_lossy(received).matches(text).count();
    assert_eq!(count(&projector.received, "name=\"name\""), 1, "the form to join was replaced");
    assert_eq!(count(&board.received, " required>"), 0, "a tile was replaced");
    let choice = watcher.until_it_has(".race-choices").attribute(".race-choices a:last-child", "href");
    let mut watcher = party.racers[0].open(&choice);
    assert_eq!(watcher.until_it_has("figcaption").text("figcaption"), "Cy");

    party.racers[2].pick(&cys, [line[0]]);
    party.order("end", &[]);
    board.until_it_has(".dialog #race-link");
    assert_eq!(projector.until_it_has(".podium").texts(".podium a"), ["Bo"]);
}

#[test]
fn the_time_limit_ends_every_game_where_it_stands_and_a_restart_loses_nothing() {
    let site = Site::start();
    let mut party = Party::gather(&site, ["Ann", "Bo"]);
    let [_, bos] = party.start(&site);
    let line = site.solution(&bos);
    party.racers[1].pick(&bos, line[..line.len() - 1].to_vec());
    let before = [party.column(&site, "name"), party.column(&site, "cleared"), party.column(&site, "moves")];
    assert!(before[1][0] != 0);

    let later = site.restarted(MINUTE);
    assert_eq!(["name", "cleared", "moves"].map(|field| party.column(&later, field)), before);
    let mut bo = party.racers[1].at(&later.url);
    assert!(bo.get(&party.path).text("#place").contains("5:00"));
    later.advance(5 * MINUTE + SECOND);
    let late = bo.post(&format!("{}/moves", bos.path), &[("tile", &line.last().unwrap().to_string())]);
    assert!(late.game_status() == "lost");
    assert!(late.text(".dialog").contains("5:00"));
    assert_eq!(party.column(&later, "status"), ["lost", "lost"]);
    assert_eq!((party.column(&later, "cleared"), later.rows("records")), (before[1].clone(), 1));
}

#[test]
fn a_player_can_be_in_two_races_at_once() {
    let site = Site::start();
    let mut first = Party::gather(&site, ["Ann"]);
    let mut second = Party::gather(&site, ["Bo"]);
    let [board] = first.start(&site);
    second.start(&site);
    assert!(first.racers[0].post(&format!("{}/join", second.path), &[("name", "Ann")]).has("button[name=tile]"));
    assert_eq!(first.racers[0].win(&site, &board).game_status(), "won");
    assert_eq!(first.column(&site, "status"), ["won"]);
    assert_eq!(second.column(&site, "status"), ["playing", "playing"]);
}

#[test]
fn a_deleted_player_leaves_their_races_and_a_racer_can_lead_in_place_of_the_creator() {
    let site = Site::start();
    let mut party = Party::gather(&site, ["Ann", "Bo"]);
    party.creator.post("/me/delete", &[("confirm", "1")]);
    party.creator = party.racers[0].clone();
    let [anns, _] = party.start(&site);
    party.racers[0].win(&site, &anns);
    party.racers[1].post("/me/delete", &[("confirm", "1")]);
    assert_eq!((party.column(&site, "name"), site.rows("players")), (vec!["Ann".into()], 1));
    assert_eq!(site.visitor().get(&party.path).texts(".podium a"), ["Ann"]);
}

#[test]
fn races_are_limited_in_length_number_size_and_lifetime() {
    let site = Site::with(&["--rate-limit", "off"]);
    let mut creator = site.visitor();
    creator.post("/races", &[("minutes", "61")]).assert_refused(400, "from 1 to 60");
    for rounds in ["0", "11", "256"] {
        creator.post("/races", &[("rounds", rounds)]).assert_refused(400, "from 1 to 10");
    }
    creator.post("/races", &[("mode", "daily")]).assert_refused(400, "newly dealt");
    creator.post("/races", &[("mode", "nothing")]).assert_refused(400, "mode");
    creator.get("/races/nothing").assert_refused(404, "no race");
    assert!(creator.cookies.is_empty());
    let paths = [(); 10].map(|()| creator.post("/races", &[("mode", "scatter"), ("seed", "1")]).path);
    assert_eq!(site.rows("deals"), 10, "a seed would let anyone deal the board");
    creator.post("/races", &[("mode", "scatter")]).assert_refused(400, "10 races");
    let join =
        |number: usize| site.visitor().post_only(&format!("{}/join", paths[0]), &[("name", &number.to_string())]);
    (0..200).for_each(|number| assert_eq!(join(number).status, 303));
    join(200).assert_refused(400, "200 racers");
    creator.post(&format!("{}/end", paths[1]), &[]);

    let kept = [0, 6 * DAY, 2 * DAY, 23 * DAY].map(|wait| {
        site.advance(wait);
        site.run(site.app.tidy());
        (site.rows("races"), site.rows("deals"), site.rows("racers"))
    });
    assert_eq!(kept, [(10, 10, 200), (10, 10, 200), (1, 1, 0), (0, 0, 0)]);
}
