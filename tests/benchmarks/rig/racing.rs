//! A server on one core, and a race on it.

use std::process::{Command, Stdio};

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

/// Makes a race with these fields, and fills it. Returns its address, its organiser's cookie, and its racers'.
pub async fn gather(server: &Server, fields: &str, count: u32) -> (String, String, Vec<String>) {
    let mut client = server.connect().await;
    client.send("/races", Some(fields)).await;
    let race = client.location.clone();
    let organiser = std::mem::take(&mut client.cookie);
    let mut racers = Vec::new();
    for number in 0..count {
        assert_eq!(client.send(&format!("{race}/join"), Some(&format!("name=Racer+{number}"))).await.0, 303);
        racers.push(std::mem::take(&mut client.cookie));
    }
    (race, organiser, racers)
}
