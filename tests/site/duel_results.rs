//! What a duel's end shows: ratings, and rematches.

use sheepstack::testing::DAY;

use crate::duel_clocks::rivals;
use crate::duels::{friends, phase, rematch_offered};
use crate::harness::Site;

#[test]
fn a_rated_result_shows_each_player_their_own_change_and_a_friendly_one_shows_none() {
    let site = Site::start();
    let (mut first, mut second, duel) = rivals(&site);
    let lost = second.press(&duel, "form[action$=resign] button");
    assert_eq!(lost.text("#rating"), "Your rating: 1338 (-162) provisional");
    assert_eq!(first.get(&duel.path).text("#rating"), "Your rating: 1662 (+162) provisional");
    assert!(!rematch_offered(&site).2.has("#rating"));
}

#[test]
fn a_provisional_rating_ranks_below_a_settled_one_which_idleness_unsettles() {
    let site = Site::start();
    let (_, mut second, duel) = rivals(&site);
    site.db().execute_batch("UPDATE players SET rating = 1400, deviation = 60 WHERE name = 'Second'").unwrap();
    second.press(&duel, "form[action$=resign] button");
    let ranking = || {
        site.run(site.app.tidy());
        let page = site.visitor().get("/ranking?chart=duels");
        (page.texts("#ranking bdi").join(" "), page.all("#ranking [data-note=provisional]").len())
    };
    site.advance(30 * DAY);
    assert_eq!(ranking(), ("Second First".into(), 1));
    site.advance(90 * DAY);
    assert_eq!(ranking(), ("First Second".into(), 2));
}

#[test]
fn a_result_hears_of_a_rematch_and_the_one_who_offered_it_hears_that_it_was_declined() {
    let site = Site::start();
    let (mut host, mut guest, duel) = friends(&site);
    let over = guest.press(&duel, "form[action$=resign] button");
    let news = host.get(&duel.path).attribute("#watch", "hx-get");
    let offer = guest.press(&over, "form[action$=rematch] button");
    let asked = host.get(&news);
    assert!(asked.text(".dialog").contains("Guest wants a rematch"));
    assert!(host.get(&offer.path).has("[name=cancel]"));
    assert!(!host.press(&asked, ".dialog [name=cancel]").text("main").contains("challenges you"));
    let told = guest.get(&offer.attribute("#watch", "hx-get"));
    assert_eq!((told.address(), told.text("#notice").as_str()), (&*duel.path, "Your rival declined the rematch."));
    assert_eq!(phase(&host.post(&format!("{}/accept", offer.path), &[])).0, "over");
    assert_eq!(phase(&host.press(&over, "form[action$=rematch] button")).0, "waiting");
}

#[test]
fn a_result_without_news_is_never_replaced_and_stops_listening() {
    let site = Site::start();
    let (_, mut guest, duel) = friends(&site);
    let news = guest.press(&duel, "form[action$=resign] button").attribute("#watch", "hx-get");
    site.app.release_waiters();
    assert_eq!([guest.get(&news).status, guest.with("hx-request", "true").get(&news).status], [204; 2]);
    site.advance(DAY);
    assert!(!guest.get(&duel.path).has("#watch"));
}
