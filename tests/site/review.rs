use crate::harness::Site;

#[test]
fn a_review_names_the_losing_move_and_offers_a_retry_and_a_solution() {
    let site = Site::start();
    let mut player = site.visitor();
    let lost = player.lose_small_game();
    let review = player.press(&lost, "form[action$='/review'] button");
    assert!(review.text(".lead").contains("until move 6."));
    assert_eq!((review.bar(), review.attribute("[data-mark=bad]", "data-kind")), (vec![0, 1, 2, 3, 4], "5".into()));
    assert!(review.attribute("[data-mark=good]", "data-kind").parse::<u8>().unwrap() < 5);

    let solution = player.get(&review.attribute("a[href^='/p/']", "href"));
    assert_eq!((solution.text("h1").as_str(), solution.bar().len()), ("Replay · Won", 5));
    let retry = player.press(&review, "form:has([value=retry]) button");
    assert_eq!(retry.bar().len(), 5);
    assert_eq!(player.win(&site, &retry).game_status(), "won");

    assert_eq!(player.get(&lost.replay_link()).attribute(".moves .fatal a", "href"), "?step=6");
    assert!(player.get(&lost.path).text(".dialog").contains("until move 6."));
}

#[test]
fn a_second_retry_offers_the_way_back_to_the_first_once_that_has_a_move_of_its_own() {
    let site = Site::start();
    let mut player = site.visitor();
    let lost = player.lose_small_game();
    let review = player.press(&lost, "form[action$='/review'] button");
    let retry = "form:has([value=retry]) button";
    let [_, first] = [0, 1].map(|_| player.press(&review, retry));
    assert!(!first.has("[form=back]"));
    let first = player.pick(&first, [site.solution(&first)[0]]);

    let [_, second] = [0, 1].map(|_| player.press(&review, retry));
    assert_eq!(second.text("[form=back]"), "Back to your game of 6 moves");
    let back = player.press(&second, "[form=back]");
    assert_eq!((back.address(), back.bar()), (first.address(), first.bar()));

    let third = player.press(&review, retry);
    assert!(!player.pick(&third, [site.solution(&third)[0]]).has("[form=back]"));
    assert_eq!(player.press(&third, "[form=back]").address(), third.address());
}

#[test]
fn a_review_is_computed_only_on_request_and_only_once_and_claims_no_more_than_was_proven() {
    let site = Site::start();
    let mut player = site.visitor();
    let replay = player.lose_small_game().replay_link();
    let asking = player.get(&format!("{replay}/review"));
    assert!(!asking.has(".lead"));
    let ran_out = r#"{"verdict": "mistake", "winnable_at": 2, "lost_at": 6, "line": []}"#;
    site.db().execute("UPDATE records SET review = ?", [ran_out]).unwrap();
    assert!(player.press(&asking, "main button").text(".lead").contains("The search ran out between"));
    assert!(!player.get(&replay).has(".fatal"));
}
