//! A server on one core, and a race on it.

use std::process::{Command, Stdio};
use std::time::Duration;

use tokio::time::sleep;

use crate::rig::Server;

/// Only a browser that loads a page is given one that stays open.
pub const NAVIGATION: &str = "Sec-Fetch-Mode: navigate\r\n";

/// A field of a process's status.
pub fn status(process: u32, field: &str) -> String {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    status.split(field).nth(1).unwrap().split_whitespace().nth(1).unwrap().into()
}

/// Keeps this thread, and whatever it starts from now on, to one core.
pub fn pin_to(core: &str) {
    let mut taskset = Command::new("taskset");
    assert!(
        taskset.args(["-pc", core, &std::process::id().to_string()]).stdout(Stdio::null()).status().unwrap().success()
    );
}

/// The server gets the first of `cores`, and the load the last.
pub fn start_pinned(cores: &str) -> Server {
    pin_to(cores.split([',', '-']).next().unwrap());
    let server = Server::start();
    pin_to(cores.rsplit([',', '-']).next().unwrap());
    server
}

/// Makes and starts a race. Returns its address, and each racer's cookie and game.
pub async fn start_race(server: &Server, count: u32) -> (String, Vec<(String, String)>) {
    let mut client = server.connect().await;
    let mut racers = Vec::new();
    client.send("/races", Some("mode=meadow")).await;
    let race = client.location.clone();
    let creator = client.cookie.clone();
    for number in 0..count {
        client.cookie.clear();
        assert_eq!(client.send(&format!("{race}/join"), Some(&format!("name=Racer+{number}"))).await.0, 303);
        racers.push((client.cookie.clone(), String::new()));
    }
    client.cookie = creator;
    assert_eq!(client.send(&format!("{race}/start"), Some("")).await.0, 303);
    sleep(Duration::from_secs(5)).await;
    let mut client = server.connect().await;
    for (cookie, game) in &mut racers {
        client.cookie.clone_from(cookie);
        assert_eq!(client.send(&race, None).await.0, 303);
        game.clone_from(&client.location);
        assert_eq!(client.send(game, None).await.0, 200);
    }
    (race, racers)
}
