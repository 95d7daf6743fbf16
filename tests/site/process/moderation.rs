//! `sheepstack player`, while the server runs.

use std::path::Path;

use sheepstack::tiles::recipe::Shape;
use tempfile::TempDir;

use super::player::{Player, amid_play, crowd};
use super::program::run_on;
use super::server::Server;
use crate::harness::{Browser, Site};

/// Returns the player, and their id as `player list` gives it.
fn rude_player(server: &Server, data: &Path) -> (Player, String) {
    let mut player = Player::join(server, Shape::Scatter);
    player.browser.post("/me", &[("name", "Rude Name")]);
    let listed = run_on(data, &["player", "list", "rude n"]).output();
    (player, listed.strip_suffix("\tRude Name\n").unwrap().into())
}

#[test]
fn a_player_renamed_under_load_has_the_new_name_everywhere_and_plays_on() {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path());
    let mut crowd = crowd(&server);
    let (mut player, id) = rude_player(&server, data.path());
    let replay = player.win().replay_link();
    amid_play(&mut crowd, 20, || drop(run_on(data.path(), &["player", "rename", &id, "Kind Name"]).output()));
    for page in [server.visitor().get(&replay), player.browser.get(&player.game)] {
        assert!(page.body().contains("Kind Name"));
        assert!(!page.body().contains("Rude Name"));
    }
    player.play(3);
    assert_eq!(run_on(data.path(), &["player", "list"]).output().lines().count(), crowd.len() + 1);
}

#[test]
fn a_removed_player_loses_their_open_game_and_their_replay_loses_its_name() {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path());
    let (mut player, id) = rude_player(&server, data.path());
    let replay = player.win().replay_link();
    player.play(3);
    run_on(data.path(), &["player", "remove", &id]).output();
    assert!(matches!(player.try_move().unwrap().status, 403 | 404));
    let page = server.visitor().get(&replay);
    assert!(page.status == 200);
    assert!(!page.body().contains("Rude Name"));
    assert_eq!(run_on(data.path(), &["player", "list"]).output(), "");
    assert!(player.browser.post("/games", &[("mode", "scatter")]).has("#game"));
    server.assert_database_is_sound();
}

#[test]
fn an_unknown_player_or_a_blank_name_is_refused() {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path());
    let (_, id) = rude_player(&server, data.path());
    run_on(data.path(), &["player", "remove", "99"]).assert_refused(&["no player 99", "player list"]);
    run_on(data.path(), &["player", "rename", "99", "Anyone"]).assert_refused(&["no player 99"]);
    run_on(data.path(), &["player", "rename", &id, " "]).assert_refused(&["<NAME>"]);
    assert_eq!(run_on(data.path(), &["player", "list"]).output(), format!("{id}\tRude Name\n"));
}

#[test]
fn a_disbanded_flock_leaves_the_ranking_and_its_members() {
    let site = Site::start();
    let mut member = site.player("Member");
    member.post("/me/flock", &[("flock", "Rude Flock")]);
    let daily = member.start_ranked_daily(&site);
    member.resign(&daily);
    assert!(member.get("/ranking?chart=flocks").body().contains("Rude Flock"));
    run_on(site.data(), &["player", "disband", "rude flock"]).output();
    for path in ["/ranking?chart=flocks", "/me/settings"] {
        assert!(!member.get(path).body().contains("Rude Flock"));
    }
    run_on(site.data(), &["player", "disband", "Rude Flock"]).assert_refused(&["no flock", "Rude Flock"]);
}

#[test]
fn the_hosts_rename_and_ban_stick_until_a_pardon() {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path());
    let (mut player, id) = rude_player(&server, data.path());
    player.win();
    player.play(1);
    run_on(data.path(), &["player", "rename", &id, "Kind Name"]).output();
    player.browser.post("/me", &[("name", "Rude Name")]).assert_refused(403, "Kind Name");
    assert!(server.visitor().get("/records").body().contains("Kind Name"));
    player.play(1);
    run_on(data.path(), &["player", "ban", &id]).output();
    player.try_move().unwrap().assert_refused(403, "banned");
    player.browser.post("/games", &[("mode", "scatter")]).assert_refused(403, "banned");
    assert!(!server.visitor().get("/records").body().contains("Kind Name"));
    run_on(data.path(), &["player", "pardon", &id]).output();
    player.play(1);
    assert_eq!(player.browser.post_only("/me", &[("name", "Own Name")]).status, 303);
}

#[test]
fn an_unpublished_bot_stays_off_the_ladder_until_a_pardon() {
    let site = Site::start();
    let mut author = site.player("Author");
    let source = author.get("/bots/new").all("textarea")[0].text().collect::<String>();
    let bot = [("name", "Rude Bot"), ("source", &source), ("published", "true")];
    author.post("/bots", &bot);
    let is_listed = || site.visitor().get("/bots").body().contains("Rude Bot");
    assert!(is_listed());
    assert!(run_on(site.data(), &["bot", "list", "rude"]).output() == "1\tRude Bot\tplayer 1\n");
    run_on(site.data(), &["bot", "unpublish", "1"]).output();
    author.post("/bots/1", &bot).assert_refused(403, "unpublished");
    assert!(!is_listed());
    run_on(site.data(), &["bot", "pardon", "1"]).output();
    author.post("/bots/1", &bot);
    assert!(is_listed());
    run_on(site.data(), &["bot", "unpublish", "9"]).assert_refused(&["no bot 9"]);
}

#[test]
fn a_ban_keeps_a_flock_members_daily_tries_and_frees_their_races() {
    let site = Site::start();
    let mut banned = site.player("Banned");
    let mut other = site.player("Other");
    banned.post("/me/flock", &[("flock", "Flock")]);
    let daily = banned.start_ranked_daily(&site);
    banned.resign(&daily);
    let race = banned.post("/races", &[("mode", "scatter")]).path;
    banned.post(&format!("{race}/join"), &[("name", "Banned")]);
    other.post(&format!("{race}/join"), &[("name", "Other")]);
    run_on(site.data(), &["player", "ban", "1"]).output();
    assert_eq!(other.post_only(&format!("{race}/start"), &[]).status, 303);
    assert_eq!((site.rows("daily_tries"), site.rows("racers")), (1, 1));
    assert!(!other.get("/ranking?chart=flocks").has("#ranking"));
}

#[test]
fn a_banned_racer_is_not_carried_into_the_next_race() {
    let site = Site::start();
    let mut banned = site.player("Banned");
    let mut creator = site.player("Creator");
    let race = creator.post("/races", &[("mode", "scatter")]).path;
    banned.post(&format!("{race}/join"), &[("name", "Banned")]);
    creator.post(&format!("{race}/join"), &[("name", "Creator")]);
    for action in ["start", "end"] {
        creator.post(&format!("{race}/{action}"), &[]);
    }
    run_on(site.data(), &["player", "ban", "1"]).output();
    assert_eq!(creator.post(&format!("{race}/again"), &[]).texts(".lanes bdi"), ["Creator"]);
}

#[test]
fn a_name_that_was_used_only_in_a_race_is_found_and_renamed_even_to_another_racers() {
    let site = Site::start();
    let mut rude = site.player("Polite");
    let mut lamb = site.player("Lamb");
    let [first, second] = [(); 2].map(|()| lamb.post("/races", &[("mode", "scatter")]).path);
    let join = |player: &mut Browser, race: &str, name| player.post(&format!("{race}/join"), &[("name", name)]);
    join(&mut lamb, &first, "Lamb");
    join(&mut lamb, &second, "Lamb");
    join(&mut rude, &first, "Rude");
    assert_eq!(run_on(site.data(), &["player", "list", "rude"]).output(), "1\tPolite\tin races: Rude\n");
    run_on(site.data(), &["player", "rename", "1", "Lamb"]).output();
    assert_eq!(rude.get(&first).texts(".lanes bdi"), ["Lamb", "Lamb 2"]);
    assert_eq!(join(&mut rude, &second, "Lamb").texts(".lanes bdi"), ["Lamb", "Lamb 2"]);
}

#[test]
fn a_bot_that_the_host_renames_keeps_that_name_and_one_that_is_removed_is_gone() {
    let site = Site::start();
    let mut author = site.player("Author");
    let named = |name| [("name", name), ("source", "\"up\""), ("published", "true")];
    author.post("/bots", &named("Rude Bot"));
    assert_eq!(run_on(site.data(), &["bot", "rename", "1", "Kind Bot"]).output(), "Renamed bot 1\n");
    assert!(site.visitor().get("/bots").body().contains("Kind Bot"));
    author.post("/bots/1", &named("Rude Bot")).assert_refused(403, "Kind Bot");
    assert_eq!(author.post_only("/bots/1", &named("Kind Bot")).status, 303);
    run_on(site.data(), &["bot", "remove", "1"]).output();
    assert_eq!(author.get("/bots/1").status, 404);
}

#[test]
fn a_word_that_is_blocked_later_refuses_only_new_names() {
    let site = Site::start();
    let mut wolf = site.player("Wolf");
    let bot = |name| [("name", name), ("source", "\"up\"")];
    wolf.post("/bots", &bot("Wolfbot"));
    wolf.post("/me/flock", &[("flock", "Wolfpack")]);
    std::fs::write(site.data().join("blocked-words.txt"), "wolf").unwrap();
    assert_eq!(wolf.post_only("/me", &[("name", "Wolf")]).status, 303);
    assert_eq!(wolf.post_only("/me/flock", &[("flock", "Wolfpack")]).status, 303);
    assert_eq!(wolf.post_only("/bots/1", &bot("Wolfbot")).status, 303);
    assert_eq!(wolf.post_only("/bots/1", &bot("Wolfbot II")).status, 400);
    assert_eq!(site.player("Lamb").post_only("/me/flock", &[("flock", "Wolfpack II")]).status, 400);
}

#[test]
fn a_hidden_player_is_told_why_their_published_bot_is_on_no_list() {
    let site = Site::start();
    let mut author = site.player("Author");
    let bot = [("name", "Bot"), ("source", "\"up\""), ("published", "true")];
    assert!(!author.post("/bots", &bot).has("#unlisted"));
    author.post("/me/visibility", &[("hidden", "on")]);
    assert!(author.post("/bots/1", &bot).text("#unlisted").contains("you are hidden"));
}

#[test]
fn the_name_on_a_races_replay_is_found_and_renamed_after_the_race_is_gone() {
    let site = Site::start();
    let mut rude = site.player("Polite");
    let race = rude.post("/races", &[("mode", "scatter")]).path;
    rude.post(&format!("{race}/join"), &[("name", "Rude")]);
    rude.post(&format!("{race}/start"), &[]);
    site.advance(5000);
    let board = rude.get(&race);
    let replay = rude.resign(&board).replay_link();
    site.advance(31 * sheepstack::testing::DAY);
    site.run(site.app.tidy());
    assert_eq!(run_on(site.data(), &["player", "list", "rude"]).output(), "1\tPolite\tin races: Rude\n");
    run_on(site.data(), &["player", "rename", "1", "Lamb"]).output();
    assert!(!site.visitor().get(&replay).body().contains("Rude"));
}

#[test]
fn a_racer_who_is_banned_in_a_round_leaves_it_and_is_told_why() {
    let site = Site::start();
    let mut banned = site.player("Banned");
    let mut ann = site.player("Ann");
    let race = ann.post("/races", &[("mode", "scatter")]).path;
    banned.post(&format!("{race}/join"), &[("name", "Banned")]);
    ann.post(&format!("{race}/join"), &[("name", "Ann")]);
    ann.post(&format!("{race}/start"), &[]);
    site.advance(5000);
    let board = ann.get(&race);
    ann.resign(&board);
    run_on(site.data(), &["player", "ban", "1"]).output();
    let page = ann.get(&race);
    assert_eq!(page.texts(".lanes bdi"), ["Ann"]);
    assert!(page.has("[data-phase=over]"));
    banned.get(&race).assert_refused(403, "banned");
}
