use crate::harness::Site;

#[test]
fn a_duel_goes_from_its_invitation_to_a_rematch_offer_without_a_page_load() {
    let site = Site::start();
    let mut host = site.player("Host");
    let mut guest = site.player("Guest");
    let duel = host.post("/duels", &[("rival", "friend")]).path;
    let mut waiting = host.open_frame(&duel);
    waiting.until_it_has("#invite-link");
    guest.post(&format!("{duel}/accept"), &[]);
    let mut guests = guest.open_frame(&duel);
    let choosing = guests.until_it_has("#steer button:not([disabled])");

    // The host's stream has it show that it is still open.
    let refresh = waiting.until_it_ends().attribute("[http-equiv=refresh]", "content");
    let mut hosts = host.open(refresh.strip_prefix("0; url=").unwrap());
    let shown = hosts.until_it_has("#steer button:not([disabled])");
    assert_eq!(host.press(&shown, "#steer button:not([disabled])").status, 204);
    hosts.until_it_has("#steer .chosen");
    guest.press(&choosing, "#steer button:not([disabled])");
    guests.until_it_has("#duel[data-turn='1']");

    guest.post(&format!("{duel}/resign"), &[]);
    hosts.until_it_has(".dialog #replay-link");
    guest.post(&format!("{duel}/rematch"), &[]);
    hosts.until_it_has(".dialog [name=cancel]");
}

#[test]
fn a_choice_from_a_closed_stream_is_not_made() {
    let site = Site::start();
    let mut player = site.visitor();
    let duel = player.post("/duels", &[("rival", "careless")]).path;
    let shown = player.open_frame(&duel).until_it_has("#steer");
    player.press(&shown, "#steer button:not([disabled])");
    assert_eq!(player.get(&duel).attribute("#duel", "data-turn"), "0");
}

#[test]
fn a_page_with_a_frame_does_not_reload_itself() {
    let site = Site::start();
    let mut host = site.visitor().navigating();
    let duel = host.post("/duels", &[("rival", "friend")]);
    assert!(!duel.body().contains("<noscript>"));
    assert!(host.get(&format!("{}?view=page", duel.path)).body().contains("<noscript><meta http-equiv=\"refresh\""));
}
