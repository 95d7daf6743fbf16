//! Fields that say yes or no.

use crate::harness::Site;

#[test]
fn only_a_word_for_yes_deletes_a_player() {
    let site = Site::start();
    for yes in ["1", "true", "on", "yes", "YES", "１"] {
        let mut player = site.player("Dolly");
        for no in ["0", "false", "off", "No", ""] {
            player.post("/me/delete", &[("confirm", no)]);
        }
        for nonsense in ["2", "-1", "1.5", "maybe", "yes no"] {
            player.post("/me/delete", &[("confirm", nonsense)]).assert_refused(400, "confirm");
        }
        assert_eq!(site.rows("players"), 1);
        player.post("/me/delete", &[("confirm", yes)]);
        assert_eq!(site.rows("players"), 0, "{yes}");
    }
}

#[test]
fn no_means_no_in_every_other_flag() {
    let site = Site::start();
    let mut player = site.player("Dolly");
    let game = player.start("scatter");
    player.post(&format!("{}/moves", game.address()), &[("resign", "0")]);
    assert_eq!(player.get(game.address()).game_status(), "playing");
    let replay = player.win_small_game().replay_link();
    player.post("/me/visibility", &[("hidden", "false")]);
    assert_eq!(site.visitor().get("/records").texts("#records bdi"), ["Dolly"]);
    assert!(!player.get(&format!("{replay}?embed=0")).has(".embedded"));
    assert!(player.get(&format!("{replay}?embed=1).")).has(".embedded"));
    assert!(!player.get("/play/draw?grid=off").has(".cells"));
    player.post("/bots", &[("name", "Shy"), ("source", r#""up""#), ("published", "0")]);
    assert!(!player.get("/ranking?chart=ladder").has("#ranking"));
}
