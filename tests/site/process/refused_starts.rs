//! What stops the server from starting. Each case says what to do, and overwrites nothing.

use std::fs;
use std::net::TcpListener;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};

use sheepstack::testing::Db;
use sheepstack::tiles::recipe::Shape;
use tempfile::TempDir;

use super::player::Player;
use super::program::{Finished, finish, run_on, sheepstack};
use super::server::Server;

const BAD_SETTINGS: [(&str, &str, &str); 12] = [
    ("listen", "8080", "such as 127.0.0.1:8080"),
    ("base-path", "/a b", "such as /sheep"),
    ("public-url", "example.org", "such as https://"),
    ("trusted-proxy", "127.0.0.1,nginx", "such as 127.0.0.1 or"),
    ("rate-limit", "no", "on, off"),
    ("time-zone", "Mars/Olympus", "such as Asia/Shanghai"),
    ("durability", "some", "normal, full"),
    ("bot-scripts", "yes", "on, off"),
    ("game-memory", "56MB", "invalid digit"),
    ("keep-games", "0", "1..=65535"),
    ("metrics-listen", "9100", "such as 127.0.0.1:8080"),
    ("log-format", "xml", "text, json"),
];

fn serve(data: &Path) -> Finished {
    run_on(data, &["--listen", "127.0.0.1:0"])
}

fn database(data: &TempDir) -> PathBuf {
    data.path().join("sheepstack.db")
}

fn used_folder() -> TempDir {
    let data = TempDir::new().unwrap();
    let mut server = Server::start(data.path());
    Player::join(&server, Shape::Scatter).play(3);
    server.stop();
    data
}

/// Overwrites the page that holds the sessions, which no move touches.
fn damage(data: &TempDir) {
    let query = "SELECT (rootpage - 1) * page_size FROM sqlite_schema, pragma_page_size WHERE name = 'sessions'";
    let reader = Db::open_with_flags(database(data), rusqlite::OpenFlags::SQLITE_OPEN_READ_ONLY).unwrap();
    let offset = reader.query_row(query, [], |row| row.get(0)).unwrap();
    fs::File::options().write(true).open(database(data)).unwrap().write_all_at(&[0xAA; 512], offset).unwrap();
}

#[track_caller]
fn assert_refused_untouched(data: &TempDir, phrases: &[&str]) {
    let contents =
        || ["sheepstack.db", "sheepstack.db-wal"].map(|name| fs::read(data.path().join(name)).unwrap_or_default());
    let before = contents();
    let refusal = serve(data.path());
    refusal.assert_refused(phrases);
    refusal.assert_refused(&[database(data).to_str().unwrap()]);
    assert!(contents() == before, "the database was changed");
}

#[test]
fn a_second_server_on_the_same_data_is_refused_and_the_first_plays_on() {
    let data = TempDir::new().unwrap();
    let first = Server::start(data.path());
    let mut player = Player::join(&first, Shape::Scatter);
    serve(data.path()).assert_refused(&["another server is using", "Stop it", "--data"]);
    player.play(3);
    player.assert_in_step(&first);
}

#[test]
fn garbage_in_place_of_the_database_is_refused() {
    let data = TempDir::new().unwrap();
    fs::write(database(&data), "not a database\n".repeat(1000)).unwrap();
    assert_refused_untouched(&data, &["corrupt", "restore a backup"]);
}

#[test]
fn a_database_damaged_in_the_middle_is_refused() {
    let data = used_folder();
    damage(&data);
    assert_refused_untouched(&data, &["corrupt", "restore a backup"]);
}

#[test]
fn a_database_cut_short_is_refused() {
    let data = used_folder();
    let whole = fs::read(database(&data)).unwrap();
    fs::write(database(&data), &whole[..whole.len() / 2]).unwrap();
    assert_refused_untouched(&data, &["corrupt", "restore a backup"]);
}

#[test]
fn a_damaged_database_keeps_the_write_ahead_log_of_a_crash() {
    let data = used_folder();
    let mut crashed = Server::start(data.path());
    assert_eq!(crashed.visitor().get("/healthz").status, 200);
    crashed.kill();
    damage(&data);
    assert_refused_untouched(&data, &["corrupt", "restore a backup"]);
}

#[test]
fn an_emptied_database_beside_a_write_ahead_log_is_not_taken_for_a_new_one() {
    let data = TempDir::new().unwrap();
    Server::start(data.path()).kill();
    fs::write(database(&data), "").unwrap();
    assert_refused_untouched(&data, &["corrupt", "restore a backup"]);
}

#[test]
fn a_backup_restored_beside_the_write_ahead_log_of_a_crash_is_refused() {
    let data = used_folder();
    let backup = data.path().join("backup.db");
    run_on(data.path(), &["backup", backup.to_str().unwrap()]).output();
    let mut crashed = Server::start(data.path());
    Player::join(&crashed, Shape::Scatter).play(3);
    crashed.kill();
    fs::copy(backup, database(&data)).unwrap();
    assert_refused_untouched(&data, &["belongs to another database", "-wal and -shm"]);
}

#[test]
fn the_database_of_another_program_is_refused() {
    let data = TempDir::new().unwrap();
    Db::open(database(&data)).unwrap().execute_batch("CREATE TABLE invoices (total)").unwrap();
    assert_refused_untouched(&data, &["another program", "move"]);
}

#[test]
fn a_database_from_a_newer_version_is_refused() {
    let data = used_folder();
    Db::open(database(&data)).unwrap().execute_batch("PRAGMA user_version = 999").unwrap();
    assert_refused_untouched(&data, &["newer Sheepstack", "999", "Upgrade"]);
}

#[test]
fn a_file_in_place_of_the_data_folder_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "notes").unwrap();
    serve(file.path()).assert_refused(&[file.path().to_str().unwrap(), "Check the path"]);
    assert_eq!(fs::read(&file).unwrap(), b"notes");
}

#[test]
fn a_taken_port_is_refused_before_any_data_is_made() {
    let parent = TempDir::new().unwrap();
    let holder = TcpListener::bind("127.0.0.1:0").unwrap();
    let data = parent.path().join("data");
    let taken = holder.local_addr().unwrap().to_string();
    run_on(&data, &["--listen", &taken]).assert_refused(&[&taken, "another with --listen"]);
    assert!(!data.exists());
}

#[test]
fn a_bad_setting_is_named_as_the_flag_or_the_variable_that_gave_it() {
    let parent = TempDir::new().unwrap();
    let data = parent.path().join("data");
    for (name, value, advice) in BAD_SETTINGS {
        let flag = format!("--{name}");
        let variable = format!("SHEEPSTACK_{}", name.to_uppercase().replace('-', "_"));
        for arguments in [&[][..], &["serve"]] {
            let command = || {
                let mut command = sheepstack(arguments);
                command.env("SHEEPSTACK_LISTEN", "127.0.0.1:0").env("SHEEPSTACK_DATA", &data);
                command
            };
            finish(command().args([&flag, value])).assert_refused(&[&flag, advice]);
            finish(command().env(&variable, value)).assert_refused(&[&variable, advice]);
        }
    }
    assert!(!data.exists());
}

#[test]
fn settings_that_contradict_each_other_end_with_the_status_that_stops_restarts() {
    let data = TempDir::new().unwrap();
    let paths = ["--listen", "127.0.0.1:0", "--public-url", "https://example.org/a", "--base-path", "/b"];
    let ports = ["serve", "--listen", "127.0.0.1:8099", "--metrics-listen", "127.0.0.1:8099"];
    for (flags, advice) in [(&paths[..], "Make them agree"), (&ports, "Give each its own port")] {
        let refusal = run_on(data.path(), flags);
        refusal.assert_refused(&[advice]);
        assert_eq!(refusal.code(), Some(2));
    }
}

#[test]
fn an_empty_database_is_not_taken_for_a_new_one() {
    let data = TempDir::new().unwrap();
    fs::write(database(&data), "").unwrap();
    assert_refused_untouched(&data, &["it is empty", "restore a backup"]);
}

#[test]
fn an_empty_variable_is_no_setting() {
    let data = TempDir::new().unwrap();
    let export = |(name, ..): (&str, _, _)| format!("export SHEEPSTACK_{}=;", name.to_uppercase().replace('-', "_"));
    let server = Server::after(&BAD_SETTINGS.map(export).concat(), data.path(), &[]);
    assert_eq!(server.visitor().get("/healthz").status, 200);
    finish(sheepstack(&["player", "list"]).env("SHEEPSTACK_DATA", "").current_dir(&data))
        .assert_refused(&["no database at sheepstack-data"]);
}

#[test]
fn a_tile_set_that_does_not_exist_ends_with_the_status_that_stops_restarts() {
    let data = TempDir::new().unwrap();
    let refusal = run_on(data.path(), &["--listen", "127.0.0.1:0", "--tiles", "nope"]);
    refusal.assert_refused(&["\"nope\"", "animals, fruit, shapes"]);
    assert_eq!(refusal.code(), Some(2));
}
