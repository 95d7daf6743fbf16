//! What earlier releases stored and linked. Each folder in `fixtures` is one version, and is never edited.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;
use sheepstack::portable;
use sheepstack::testing::Millis;
use tempfile::TempDir;

use crate::harness::Site;

/// What the site showed when the database beside it was copied.
#[derive(Deserialize)]
struct Contents {
    copied_at: Millis,
    cookie: String,
    key: String,
    /// A page's path, a selector, and the texts that it matched for the player.
    pages: Vec<(String, String, Vec<String>)>,
    open_game: String,
    open_games_bar: Vec<u8>,
    replays: Vec<Replay>,
}

#[derive(Deserialize)]
struct Replay {
    short: String,
    portable: String,
    json: Value,
}

fn versions() -> Vec<(PathBuf, Contents)> {
    let read = |folder: PathBuf| {
        let contents = serde_json::from_slice(&fs::read(folder.join("contents.json")).unwrap()).unwrap();
        (folder, contents)
    };
    fs::read_dir("tests/site/fixtures").unwrap().map(|entry| read(entry.unwrap().path())).collect()
}

fn schema(site: &Site) -> String {
    let sql = "SELECT group_concat(sql, ';' ORDER BY name) FROM sqlite_schema";
    site.db().query_row(sql, [], |row| row.get(0)).unwrap()
}

#[test]
fn the_current_database_and_code_versions_have_a_fixture() {
    let database: u32 = Site::start().db().pragma_query_value(None, "user_version", |row| row.get(0)).unwrap();
    // SQLite keeps the version at this place in its header.
    let is_current = |file: Vec<u8>| file[60..64] == database.to_be_bytes();
    assert!(versions().iter().any(|(folder, _)| is_current(fs::read(folder.join("sheepstack.db")).unwrap())));
    let replays: Vec<Replay> = versions().into_iter().flat_map(|(_, contents)| contents.replays).collect();
    for game in ['t', 'd'] {
        let prefix = format!("/p/{game}{}-", portable::VERSION);
        assert!(replays.iter().any(|replay| replay.portable.starts_with(&prefix)));
    }
}

#[test]
fn golden_links_show_the_same_games_on_an_empty_installation() {
    let site = Site::start();
    for replay in versions().into_iter().flat_map(|(_, contents)| contents.replays) {
        assert_eq!(site.visitor().get(&replay.portable).status, 200);
        assert_eq!(site.visitor().get(&format!("{}.json", replay.portable)).json(), replay.json);
    }
}

#[test]
fn a_database_of_every_version_opens_whole() {
    for (folder, contents) in versions() {
        let data = TempDir::new().unwrap();
        fs::copy(folder.join("sheepstack.db"), data.path().join("sheepstack.db")).unwrap();
        let site = Site::on(Arc::new(data), contents.copied_at, &[]);
        assert_eq!(schema(&site), schema(&Site::start()), "a released migration was edited");
        let mut player = site.visitor();
        let mut phone = site.visitor();
        player.cookies.insert("sheepstack".into(), contents.cookie);
        for replay in contents.replays {
            assert_eq!(player.get(&format!("{}.json", replay.short)).json(), replay.json);
        }
        for (path, selector, texts) in contents.pages {
            assert_eq!(player.get(&path).texts(&selector), texts, "{path}");
        }
        phone.post("/me/sign-in", &[("key", &contents.key)]);
        let game = phone.get(&contents.open_game);
        assert_eq!(game.bar(), contents.open_games_bar);
        assert_eq!(player.win(&site, &game).game_status(), "won");
    }
}
