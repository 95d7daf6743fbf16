//! What other users of the machine, and readers of its log, can learn.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use sheepstack::tiles::recipe::Shape;
use tempfile::TempDir;

use super::player::Player;
use super::program::{run_on, wait_until};
use super::server::Server;

#[test]
fn the_data_folder_its_files_and_backups_are_private() {
    let parent = TempDir::new().unwrap();
    let data = parent.path().join("data");
    let backup = parent.path().join("backup.db");
    let _running = Server::start(&data);
    run_on(&data, &["backup", backup.to_str().unwrap()]).output();
    let mode = |path: &Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    let modes: Vec<u32> = fs::read_dir(&data).unwrap().map(|file| mode(&file.unwrap().path())).collect();
    assert_eq!((mode(&data), modes, mode(&backup)), (0o700, vec![0o600; 4], 0o600));
}

#[test]
fn a_database_restored_with_loose_permissions_is_made_private() {
    let data = TempDir::new().unwrap();
    Server::start(data.path()).stop();
    let database = data.path().join("sheepstack.db");
    fs::set_permissions(&database, fs::Permissions::from_mode(0o644)).unwrap();
    let _running = Server::start(data.path());
    for file in fs::read_dir(&data).unwrap().map(Result::unwrap) {
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600, "{file:?}");
    }
}

#[test]
fn cookies_and_player_keys_reach_neither_the_log_nor_the_database() {
    let data = TempDir::new().unwrap();
    let mut server = Server::with(data.path(), &["--keep-backups", "0"]);
    let mut player = Player::join(&server, Shape::Scatter);
    player.browser.post("/me", &[("name", "Woolly Witness")]);
    let key = player.browser.post("/me/key", &[]).attribute("#player-key", "value");
    let mut phone = server.visitor();
    phone.post("/me/sign-in", &[("key", &key)]);
    // A request that fails is the kind that gets logged.
    server.db().execute_batch("ALTER TABLE sessions RENAME TO mislaid").unwrap();
    assert_eq!(phone.clone().post("/me/sign-in", &[("key", &key)]).status, 503);
    server.kill();

    let files = fs::read_dir(&data).unwrap().flat_map(|file| fs::read(file.unwrap().path()).unwrap());
    let written = server.log() + String::from_utf8_lossy(&Vec::from_iter(files)).as_ref();
    assert!(written.contains("Woolly Witness"));
    assert!(written.contains("a request was refused"));
    for secret in [&key, &key.replace('-', ""), &player.browser.cookies["sheepstack"], &phone.cookies["sheepstack"]] {
        assert!(!written.contains(secret));
    }
}

#[test]
fn the_name_and_scripts_of_a_deleted_player_leave_the_files_while_the_server_runs() {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path());
    let is_stored = |text: &str| {
        let read = |name| fs::read(data.path().join(name)).unwrap();
        String::from_utf8_lossy(&["sheepstack.db", "sheepstack.db-wal"].map(read).concat()).contains(text)
    };
    for (id, name) in [("1", "Self Effacing"), ("2", "Host Removed")] {
        let (mut player, secret) = (Player::join(&server, Shape::Scatter), format!("// the plan of player {id}\n"));
        player.browser.post("/me", &[("name", name)]);
        player.browser.post("/bots", &[("name", "Ram"), ("source", &(secret.repeat(300) + "\"up\""))]);
        player.win();
        assert!(is_stored(name));
        assert!(is_stored(&secret));
        match id {
            "1" => drop(player.browser.post("/me/delete", &[("confirm", "1")])),
            _ => drop(run_on(data.path(), &["player", "remove", id]).output()),
        }
        wait_until("the files to forget", || !is_stored(name) && !is_stored(&secret));
    }
}
