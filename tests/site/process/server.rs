//! A server in a process of its own, on a port that the system chose.

use std::fs;
use std::io::{BufRead, BufReader};
use std::net::TcpListener;
use std::os::fd::OwnedFd;
use std::path::{Path, PathBuf};
use std::process::Stdio;

use rustix::process::{Pid, Resource, Rlimit, Signal, getrlimit, kill_process, prlimit};
use sheepstack::testing::{DataDir, Db};
use tempfile::NamedTempFile;

use super::program::{Process, sheepstack_after};
use crate::harness::Browser;

pub struct Server {
    pub url: String,
    process: Process,
    data: PathBuf,
    log: NamedTempFile,
}

impl Server {
    pub fn start(data: &Path) -> Self {
        Self::with(data, &[])
    }

    pub fn with(data: &Path, flags: &[&str]) -> Self {
        Self::after("", data, flags)
    }

    /// Starts after some commands of the shell.
    pub fn after(commands: &str, data: &Path, flags: &[&str]) -> Self {
        Self::spawn(commands, Stdio::null(), data, flags)
    }

    /// On a socket that the test holds, and passes on as systemd does.
    pub fn on_socket(socket: &TcpListener, data: &Path) -> Self {
        let socket = OwnedFd::from(socket.try_clone().unwrap());
        Self::spawn("exec 3<&0 </dev/null; export LISTEN_FDS=1 LISTEN_PID=$$;", socket.into(), data, &[])
    }

    fn spawn(commands: &str, input: Stdio, data: &Path, flags: &[&str]) -> Self {
        let log = NamedTempFile::new().unwrap();
        let mut command = sheepstack_after(commands, &["--listen", "127.0.0.1:0", "--rate-limit", "off"]);
        command
            .stdin(input)
            .args(flags)
            .env("SHEEPSTACK_DATA", data)
            .stdout(Stdio::piped())
            .stderr(log.reopen().unwrap());
        let mut process = Process(command.spawn().unwrap());
        let mut greeting = String::new();
        BufReader::new(process.0.stdout.take().unwrap()).read_line(&mut greeting).unwrap();
        let Some(url) = greeting.trim().strip_prefix("Sheepstack is ready at ") else {
            panic!("the server did not start: {}", fs::read_to_string(&log).unwrap());
        };
        Self { url: url.into(), process, data: data.into(), log }
    }

    pub fn address(&self) -> &str {
        self.url.trim_start_matches("http://")
    }

    pub fn visitor(&self) -> Browser {
        Browser::new(&self.url)
    }

    pub fn db(&self) -> Db {
        DataDir(self.data.clone()).connect().unwrap()
    }

    pub fn log(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }

    pub fn pid(&self) -> Pid {
        Pid::from_child(&self.process.0)
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(self.pid(), signal).unwrap();
    }

    pub fn kill(&mut self) {
        self.signal(Signal::KILL);
        self.process.exit_status();
    }

    /// Makes every write to a file fail, the log's included.
    pub fn fill_disk(&self) {
        let no_room = Rlimit { current: Some(0), ..getrlimit(Resource::Fsize) };
        prlimit(Some(self.pid()), Resource::Fsize, no_room).unwrap();
    }

    pub fn free_disk(&self) {
        prlimit(Some(self.pid()), Resource::Fsize, getrlimit(Resource::Fsize)).unwrap();
    }

    #[track_caller]
    pub fn assert_exits_cleanly(&mut self) {
        let status = self.process.exit_status();
        assert!(status.success(), "{status}: {}", self.log());
    }

    #[track_caller]
    pub fn stop(&mut self) {
        self.signal(Signal::TERM);
        self.assert_exits_cleanly();
    }

    #[track_caller]
    pub fn assert_database_is_sound(&self) {
        let db = self.db();
        assert_eq!(db.query_row("PRAGMA integrity_check", [], |row| row.get::<_, String>(0)).unwrap(), "ok");
        assert!(!db.prepare("PRAGMA foreign_key_check").unwrap().exists([]).unwrap());
    }
}
