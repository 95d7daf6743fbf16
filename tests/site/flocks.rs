//! A flock's page.

use sheepstack::testing::DAY;

use crate::harness::Site;

#[test]
fn a_newcomer_founds_a_flock_and_is_given_its_link() {
    let site = Site::start();
    let mut ann = site.visitor();
    let found = ann.get("/ranking?chart=flocks").attribute("form:has([name=flock])", "action");
    ann.post(&found, &[("flock", &"x".repeat(25))]).assert_refused(400, "at most");
    assert_eq!(site.rows("players"), 0);
    let page = ann.post(&found, &[("flock", "Class 4"), ("name", "Ann")]);
    assert_eq!(page.text("h1"), "Class 4");
    assert_eq!(page.texts("#league bdi"), ["Ann"]);
    assert!(page.attribute("#flock-link", "value").ends_with(page.address()));
}

#[test]
fn a_flocks_link_lets_anyone_join_and_its_page_ranks_the_members_by_week() {
    let site = Site::start();
    let mut ann = site.player("Ann");
    let mut bo = site.visitor();
    let path = ann.post("/me/flock", &[("flock", "<Office>")]).path;
    let invitation = bo.get(&format!("{path})."));
    assert!(invitation.text("h1") == "<Office>");
    assert!(bo.cookies.is_empty());
    assert_eq!(bo.get(&invitation.attribute("img.qr", "src")).status, 200);
    bo.post(&format!("{path}/join"), &[("name", &"x".repeat(25))]).assert_refused(400, "at most");
    assert_eq!(bo.post(&format!("{path}/join"), &[("name", "Bo")]).texts("#league bdi"), ["Ann", "Bo"]);

    let game = bo.start_ranked_daily(&site);
    bo.win(&site, &game);
    site.advance(DAY);
    let game = ann.start_ranked_daily(&site);
    ann.resign(&game);
    let page = site.visitor().get(&path);
    assert_eq!(page.texts("#league bdi"), ["Bo", "Ann"]);
    assert_eq!(page.texts(".week > [class]"), ["We Won", "Th Lost"]);
    assert_eq!(page.texts("#today bdi"), ["Ann"]);
    assert_eq!(bo.get(&format!("{}?step=0", page.attribute("#today a", "href"))).text("h1"), "No peeking");
    assert_eq!(bo.get("/ranking?chart=flocks").attribute("#ranking a", "href"), path);

    site.advance(4 * DAY);
    let next_week = ann.get(&path);
    assert!(!next_week.has(".week > [class]"));
    bo.post("/me/visibility", &[("hidden", "1")]);
    let last_week = next_week.attribute(".pager a", "href");
    assert_eq!(ann.get(&last_week).texts("#league bdi"), ["Ann"]);
    assert_eq!(bo.get(&last_week).texts("#league bdi"), ["Bo", "Ann"]);
    for week in ["0000-01-01", "9999-12-31"] {
        assert_eq!(ann.get(&format!("{path}?week={week}")).status, 200);
    }
    ann.get("/flocks/999").assert_refused(404, "no flock");
}

#[test]
fn a_flocks_page_and_the_ranking_count_the_same_dailies_as_members_come_go_and_hide() {
    let site = Site::start();
    let mut founder = site.player("Founder");
    let path = founder.post("/me/flock", &[("flock", "North")]).path;
    let assert_wins = |wins: usize| {
        let page = site.visitor().get(&path);
        assert_eq!(page.all("#today .won").len(), wins);
        let of_week =
            page.texts("#league td:nth-child(3)").iter().map(|wins| wins.parse::<usize>().unwrap()).sum::<usize>();
        assert_eq!(wins, of_week);
        let ranking = site.visitor().get("/ranking?chart=flocks");
        let ranked = ranking.texts(&format!("tr:has([href='{path}']) td:nth-child(3)"));
        assert_eq!(ranked.first().map_or(0, |wins| wins.parse::<usize>().unwrap()), wins);
    };
    let mut ann = site.player("Ann");
    let game = ann.start_ranked_daily(&site);
    ann.win(&site, &game);
    ann.post(&format!("{path}/join"), &[]);
    assert_wins(1);
    let puzzle = ann.start("daily-puzzle");
    ann.win(&site, &puzzle);
    assert_wins(2);
    ann.post("/me/visibility", &[("hidden", "1")]);
    assert_wins(0);
    ann.post("/me/visibility", &[]);
    assert_wins(2);
    ann.post("/me/flock", &[("flock", "South")]);
    assert_wins(0);
}

#[test]
fn weeks_are_named_as_people_name_them() {
    let site = Site::start();
    let mut ann = site.player("Ann");
    let path = ann.post("/me/flock", &[("flock", "North")]).path;
    let headings =
        ["2030-06-12", "2030-06-09", "2030-06-01"].map(|day| ann.get(&format!("{path}?week={day}")).text("h2"));
    assert_eq!(headings, ["This week", "Last week", "Week of 27 May 2030"]);
}
