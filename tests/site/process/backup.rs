//! `sheepstack backup`, and restoring what it wrote.

use std::fs;
use std::path::Path;
use std::time::{Duration, SystemTime};

use sheepstack::testing::{self, GameSlug, PlayerId};
use sheepstack::tiles::recipe::Shape;
use tempfile::TempDir;

use super::player::{Player, amid_play, crowd};
use super::program::{finish, run, run_on, sheepstack, sheepstack_after};
use super::server::Server;
use crate::picture_sets::put;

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
    assert_eq!(names_in(copies.path()), ["sheepstack.db"], "the next one clears up");
    Server::start(copies.path()).assert_database_is_sound();
}

fn names_in(folder: &Path) -> Vec<String> {
    fs::read_dir(folder).unwrap().map(|file| file.unwrap().file_name().into_string().unwrap()).collect()
}

/// Stopped, with one player, a word, and a file among its pictures.
fn site_with(word: &str, picture: &[u8]) -> TempDir {
    let data = TempDir::new().unwrap();
    let mut server = Server::with(data.path(), &["--keep-backups", "0"]);
    server.visitor().post_only("/me", &[("name", word)]);
    server.stop();
    fs::write(data.path().join("blocked-words.txt"), word).unwrap();
    put(data.path(), &format!("宠物/{word}.jpg"), picture);
    data
}

#[track_caller]
fn assert_is_site_with(data: &Path, word: &str, picture: &[u8]) {
    assert!(run_on(data, &["player", "list"]).output().contains(word));
    assert_eq!(fs::read_to_string(data.join("blocked-words.txt")).unwrap(), word);
    assert_eq!(names_in(&data.join("tiles/宠物")), [format!("{word}.jpg")]);
    assert!(fs::read(data.join(format!("tiles/宠物/{word}.jpg"))).unwrap() == picture);
}

fn backup_of(data: &Path) -> String {
    let file = data.join("copy.db").to_str().unwrap().to_owned();
    run_on(data, &["backup", &file]).output();
    file
}

#[test]
fn a_backup_on_standard_output_moves_the_whole_site() {
    let photo = Vec::from_iter((0..2_500_000_u32).map(|index| (index % 251) as u8));
    let old = site_with("wolf", &photo);
    let sent = sheepstack(&["backup", "-", "--data"]).arg(old.path()).output().unwrap();
    assert!(sent.stdout.starts_with(b"SQLite format 3"));
    assert_eq!(names_in(&old.path().join("backups")), [""; 0]);
    fs::write(old.path().join("sent.db"), sent.stdout).unwrap();

    let new = TempDir::new().unwrap();
    let received = fs::File::open(old.path().join("sent.db")).unwrap();
    finish(sheepstack(&["restore", "-", "--data"]).arg(new.path()).stdin(received)).output();
    assert_is_site_with(new.path(), "wolf", &photo);
    assert!(
        fs::metadata(new.path().join("sheepstack.db")).unwrap().len() < 1_000_000,
        "the photo has left the database"
    );
}

#[test]
fn a_restore_can_be_undone_with_the_pictures_and_words_for_thirty_days_from_now() {
    let other = site_with("wolf", b"");
    let data = site_with("jackal", b"mine");
    let database = fs::File::options().write(true).open(data.path().join("sheepstack.db")).unwrap();
    database.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    let answer = run_on(data.path(), &["restore", &backup_of(other.path())]).output();
    assert_is_site_with(data.path(), "wolf", b"");
    let kept = answer.split_whitespace().last().unwrap();
    assert!(fs::metadata(kept).unwrap().modified().unwrap().elapsed().unwrap() < Duration::from_hours(24));
    run_on(data.path(), &["restore", kept]).output();
    assert_is_site_with(data.path(), "jackal", b"mine");
}

#[test]
fn a_damaged_database_is_kept_aside_from_the_day_of_the_restore() {
    let data = site_with("wolf", b"");
    let backup = backup_of(data.path());
    let database = data.path().join("sheepstack.db");
    fs::write(&database, "damaged").unwrap();
    fs::File::options().write(true).open(database).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    let answer = run_on(data.path(), &["restore", &backup]).output();
    let kept = answer.split_whitespace().last().unwrap();
    assert_eq!(fs::read(kept).unwrap(), b"damaged");
    assert!(fs::metadata(kept).unwrap().modified().unwrap().elapsed().unwrap() < Duration::from_hours(24));
}

#[test]
fn a_backup_of_an_earlier_release_restores_and_leaves_the_pictures_and_words() {
    let data = site_with("wolf", b"mine");
    run_on(data.path(), &["restore", "tests/site/fixtures/2/sheepstack.db"]).output();
    assert_eq!(fs::read(data.path().join("tiles/宠物/wolf.jpg")).unwrap(), b"mine");
    let server = Server::start(data.path());
    let replay: String = server.db().query_row("SELECT slug FROM records", [], |row| row.get(0)).unwrap();
    assert_eq!(server.visitor().get(&format!("/r/{replay}")).status, 200);
}

#[test]
fn a_restore_makes_a_new_site_only_when_asked() {
    let data = site_with("wolf", b"");
    let backup = backup_of(data.path());
    let mistyped = data.path().join("dta");
    for folder in [&mistyped, &data.path().join("tiles")] {
        run_on(folder, &["restore", &backup]).assert_refused(&["no site", "--new"]);
    }
    assert!(!mistyped.exists());
    run_on(&mistyped, &["restore", &backup, "--new"]).output();
    assert_is_site_with(&mistyped, "wolf", b"");
}

#[test]
fn a_backup_cannot_write_outside_the_pictures_and_words() {
    let data = site_with("wolf", b"mine");
    let backup = backup_of(data.path());
    let outside = data.path().join("outside");
    for path in ["../../outside", "tiles/../outside", "sheepstack.db", outside.to_str().unwrap()] {
        testing::Db::open(&backup).unwrap().execute("UPDATE host_files SET path = ?", [path.as_bytes()]).unwrap();
        run_on(data.path(), &["restore", &backup]).assert_refused(&["does not belong", "Nothing was changed"]);
    }
    assert!(!outside.exists());
    assert_is_site_with(data.path(), "wolf", b"mine");
}

#[test]
fn a_backup_that_fails_leaves_no_file() {
    let data = site_with("wolf", b"");
    let copies = TempDir::new().unwrap();
    let mut command = sheepstack_after("ulimit -f 100;", &["backup"]);
    finish(command.arg(copies.path().join("copy.db")).arg("--data").arg(data.path())).assert_refused(&["has room"]);
    assert_eq!(names_in(copies.path()), [""; 0]);
}
