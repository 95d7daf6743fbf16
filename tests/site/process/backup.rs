//! `sheepstack backup`, and restoring what it wrote.

use std::fs;

use sheepstack::testing::{self, GameSlug, PlayerId};
use sheepstack::tiles::recipe::Shape;
use tempfile::TempDir;

use super::player::{Player, amid_play, crowd};
use super::program::{finish, run, run_on, sheepstack_after};
use super::server::Server;

#[test]
fn a_backup_made_under_load_restores_to_a_working_site() {
    let data = TempDir::new().unwrap();
    let restored = TempDir::new().unwrap();
    let server = Server::start(data.path());
    let replay = Player::join(&server, Shape::Scatter).win().replay_link();
    let mut witness = Player::join(&server, Shape::Scatter);
    witness.play(5);
    let copy = restored.path().join("sheepstack.db");
    amid_play(&mut crowd(&server), 100, || drop(run_on(data.path(), &["backup", copy.to_str().unwrap()]).output()));
    witness.clone().play(2);

    let server = Server::start(restored.path());
    server.assert_database_is_sound();
    witness.move_to(&server);
    witness.assert_in_step(&server);
    witness.win();
    assert_eq!(server.visitor().get(&replay).status, 200);
    let db = server.db();
    let mut query = db.prepare("SELECT player, slug FROM games").unwrap();
    let saved: Vec<(i64, String)> = query.query_map([], |row| row.try_into()).unwrap().map(Result::unwrap).collect();
    assert!(saved.len() >= 6);
    for (player, slug) in saved {
        assert!(testing::load_game(&db, PlayerId(player), GameSlug::read(&slug)).unwrap().is_some());
    }
}

#[test]
fn a_backup_never_overwrites_a_file() {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path());
    let mut player = Player::join(&server, Shape::Scatter);
    let earlier = data.path().join("earlier.db");
    fs::write(&earlier, "an earlier backup").unwrap();
    for target in [&earlier, &data.path().join("sheepstack.db")] {
        run_on(data.path(), &["backup", target.to_str().unwrap()]).assert_refused(&["already exists", "new file name"]);
    }
    assert_eq!(fs::read(earlier).unwrap(), b"an earlier backup");
    player.assert_in_step(&server);
}

#[test]
fn a_backup_of_the_wrong_folder_fails_and_makes_no_file() {
    let empty = TempDir::new().unwrap();
    let target = empty.path().join("copy.db");
    run_on(empty.path(), &["backup", target.to_str().unwrap()]).assert_refused(&["no database", "--data"]);
    assert_eq!(fs::read_dir(&empty).unwrap().count(), 0);
}

#[test]
fn a_backup_that_is_killed_partway_leaves_nothing_under_its_name() {
    let data = TempDir::new().unwrap();
    let copies = TempDir::new().unwrap();
    let _running = Server::start(data.path());
    let target = copies.path().join("sheepstack.db");
    let arguments = ["backup", target.to_str().unwrap(), "--data", data.path().to_str().unwrap()];
    // The signal for a file that has grown too large kills it.
    assert_eq!(finish(&mut sheepstack_after("trap - XFSZ; ulimit -c 0; ulimit -f 100;", &arguments)).code(), None);
    assert!(!target.exists());
    run(&arguments).output();
    Server::start(copies.path()).assert_database_is_sound();
}
