//! The log and the metrics.

use std::fs;
use std::net::TcpListener;

use serde_json::Value;
use sheepstack::tiles::recipe::Shape;
use tempfile::TempDir;

use super::player::Player;
use super::server::Server;
use crate::harness::Browser;

/// The ports on which the server's process listens, as the kernel lists them.
fn ports(server: &Server) -> Vec<u16> {
    const LISTENING: &str = "0A";
    let process = format!("/proc/{}", server.pid().as_raw_nonzero());
    let descriptors = fs::read_dir(format!("{process}/fd")).unwrap();
    let open: Vec<_> = descriptors.filter_map(|descriptor| fs::read_link(descriptor.ok()?.path()).ok()).collect();
    let own_port = |line: &str| {
        let columns: Vec<&str> = line.split_whitespace().collect();
        let is_own = columns[3] == LISTENING && open.contains(&format!("socket:[{}]", columns[9]).into());
        is_own.then(|| u16::from_str_radix(columns[1].split_once(':').unwrap().1, 16).unwrap())
    };
    let mut ports: Vec<u16> =
        fs::read_to_string(format!("{process}/net/tcp")).unwrap().lines().filter_map(own_port).collect();
    ports.dedup();
    ports
}

#[test]
fn the_json_log_is_one_object_a_line() {
    let data = TempDir::new().unwrap();
    let mut server = Server::with(data.path(), &["--log-format", "json"]);
    server.stop();
    let lines: Vec<Value> = server.log().lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(lines.iter().all(|line| ["timestamp", "level", "message"].iter().all(|key| line[key].is_string())));
    assert_eq!(lines.iter().find(|line| line["message"] == "serving").unwrap()["url"], server.url);
}

#[test]
fn a_misspelt_variable_is_warned_of() {
    let data = TempDir::new().unwrap();
    let server = Server::after("export SHEEPSTACK_TIMEZONE=UTC;", data.path(), &[]);
    assert!(server.log().contains("SHEEPSTACK_TIMEZONE is no setting"), "{}", server.log());
}

#[test]
fn a_taken_metrics_port_is_named_and_the_site_starts() {
    let data = TempDir::new().unwrap();
    let holder = TcpListener::bind("127.0.0.1:0").unwrap();
    let taken = holder.local_addr().unwrap().to_string();
    let server = Server::with(data.path(), &["--metrics-listen", &taken]);
    assert_eq!(server.visitor().get("/healthz").status, 200);
    assert!(server.log().contains(&format!("cannot listen on {taken}")), "{}", server.log());
}

#[test]
fn there_are_no_metrics_by_default() {
    let data = TempDir::new().unwrap();
    let server = Server::start(data.path());
    assert_eq!(server.visitor().get("/metrics").status, 404);
    assert_eq!(ports(&server).len(), 1);
}

#[test]
fn metrics_count_play_and_are_served_on_their_own_address_only() {
    let data = TempDir::new().unwrap();
    let server = Server::with(data.path(), &["--metrics-listen", "127.0.0.1:0"]);
    Player::join(&server, Shape::Scatter).play(3);
    let mut urls = ports(&server).into_iter().map(|port| format!("http://127.0.0.1:{port}"));
    let mut monitor = Browser::new(&urls.find(|url| *url != server.url).unwrap());
    let metrics = monitor.get("/metrics");
    for line in ["moves_total 3", "games_total 1", "seats 1", "responses_total{status=\"303\"} 4"] {
        assert!(metrics.body().contains(&format!("\nsheepstack_{line}\n")), "{line}: {}", metrics.body());
    }
    assert_eq!(monitor.get("/play").status, 404);
    assert_eq!(server.visitor().get("/metrics").status, 404);
}

#[test]
fn metrics_warn_of_a_low_disk() {
    for (reserve, line) in [("0", "\nsheepstack_disk_low 0\n"), ("4000000000", "\nsheepstack_disk_low 1\n")] {
        let data = TempDir::new().unwrap();
        let server = Server::with(data.path(), &["--metrics-listen", "127.0.0.1:0", "--disk-reserve", reserve]);
        let mut urls = ports(&server).into_iter().map(|port| format!("http://127.0.0.1:{port}"));
        assert!(Browser::new(&urls.find(|url| *url != server.url).unwrap()).get("/metrics").body().contains(line));
    }
}

#[test]
fn a_proxy_that_is_not_trusted_is_warned_of_once() {
    for (flags, warnings) in [(&[][..], 1), (&["--trusted-proxy", "127.0.0.1"], 0)] {
        let data = TempDir::new().unwrap();
        let server = Server::with(data.path(), flags);
        (0..3).for_each(|_| drop(server.visitor().with("x-forwarded-for", "192.0.2.1").start("scatter")));
        assert_eq!(server.log().matches("--trusted-proxy").count(), warnings);
    }
}
