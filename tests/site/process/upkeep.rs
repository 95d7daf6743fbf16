//! A site that is left alone: its backups, restoring one, a disk that runs low, and `stats`.

use std::fs;
use std::path::Path;

use sheepstack::tiles::recipe::Shape;
use tempfile::TempDir;

use super::player::Player;
use super::program::{run_on, wait_until};
use super::server::Server;

/// Stopped, with one game won and three moves of the next.
fn played_site() -> (TempDir, Player) {
    let data = TempDir::new().unwrap();
    let mut server = Server::with(data.path(), &["--keep-backups", "0"]);
    let mut player = Player::join(&server, Shape::Scatter);
    player.win();
    player.play(4);
    server.stop();
    (data, player)
}

fn backups(data: &Path) -> Vec<String> {
    let files = fs::read_dir(data.join("backups")).unwrap();
    let mut names: Vec<_> = files.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn the_days_backup_displaces_the_oldest_and_can_be_restored() {
    let (data, mut player) = played_site();
    let old = ["2001-01-01.db", "2001-01-02.db", "a.partial", "mine.db", "sheepstack-b.partial-journal"];
    let (data, folder) = (data.path(), data.path().join("backups"));
    fs::create_dir(&folder).unwrap();
    old.iter().for_each(|name| fs::write(folder.join(name), "no database").unwrap());
    let mut server = Server::with(data, &["--keep-backups", "2"]);
    wait_until("the oldest backup to go", || !folder.join(old[0]).exists());
    let [kept, today, own] = backups(data).try_into().unwrap();
    assert_eq!([&kept, &own], [old[1], old[3]]);

    let restore = |name: &str| run_on(data, &["restore", folder.join(name).to_str().unwrap()]);
    let mut earlier = player.clone();
    player.move_to(&server);
    player.play(2);
    restore(&today).assert_refused(&["another server"]);
    server.kill();
    restore(&kept).assert_refused(&["backup is corrupt", "Nothing was changed"]);
    let replaced = restore(&today).output();
    let mut server = Server::start(data);
    earlier.move_to(&server);
    earlier.assert_in_step(&server);

    server.stop();
    restore(replaced.trim().rsplit('/').next().unwrap()).output();
    let server = Server::start(data);
    player.move_to(&server);
    player.assert_in_step(&server);
}

#[test]
fn a_low_disk_gets_a_warning_and_neither_backups_nor_new_games_while_moves_go_on() {
    let (data, mut player) = played_site();
    let server = Server::with(data.path(), &["--disk-reserve", "4000000000"]);
    wait_until("the backup to be refused", || server.log().contains("leave the disk too full"));
    assert!(server.log().contains("nearly full"));
    assert!(backups(data.path()).is_empty());
    player.move_to(&server);
    for path in ["/games", "/duels", "/races"] {
        player.browser.post(path, &[("mode", "scatter"), ("rival", "friend")]).assert_refused(503, "nearly full");
    }
    player.win();
}

#[test]
fn the_releases_database_is_copied_before_it_is_migrated() {
    let data = TempDir::new().unwrap();
    fs::copy("tests/site/fixtures/1/sheepstack.db", data.path().join("sheepstack.db")).unwrap();
    run_on(data.path(), &["stats"]).assert_refused(&["older release"]);
    let _running = Server::start(data.path());
    let copy = rusqlite::Connection::open(data.path().join("backups/before-format-3.db")).unwrap();
    let sql = "SELECT user_version, EXISTS (SELECT 1 FROM records) FROM pragma_user_version";
    assert_eq!(copy.query_row(sql, [], |row| row.try_into()), Ok((1, true)));
}

#[test]
fn stats_count_players_games_and_wins_by_day() {
    let (data, _) = played_site();
    let report = run_on(data.path(), &["stats", "--days", "3"]).output();
    let days = || report.lines().skip(1).take(3).map(|line| line.split_whitespace().collect::<Vec<_>>());
    let sums = [2, 3, 4].map(|column| days().map(|day| day[column].parse::<u32>().unwrap()).sum::<u32>());
    assert!(sums == [1, 2, 1], "{report}");
    assert!(report.contains("Players: 1\nReplays: 1\nDatabase: 0."), "{report}");
}
