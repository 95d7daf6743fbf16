//! Running a command that is expected to end by itself.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

/// Only a hang comes near this, even on a busy machine.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Finished {
    status: ExitStatus,
    output: String,
    pub complaint: String,
}

impl Finished {
    #[track_caller]
    pub fn output(self) -> String {
        assert!(self.status.success(), "{}: {}", self.status, self.complaint);
        self.output
    }

    #[track_caller]
    pub fn json(self) -> serde_json::Value {
        serde_json::from_str(&self.output()).unwrap()
    }

    pub fn code(&self) -> Option<i32> {
        self.status.code()
    }

    /// Codes 1 and 2 are refusals; a panic or a signal gives another.
    #[track_caller]
    pub fn assert_refused(&self, phrases: &[&str]) {
        assert!(matches!(self.status.code(), Some(1 | 2)), "{}: {}", self.status, self.complaint);
        assert!(phrases.iter().all(|phrase| self.complaint.contains(phrase)), "{phrases:?}: {}", self.complaint);
        assert_eq!(self.output, "");
    }
}

/// Killed when dropped, so that a failing test leaves no process behind.
pub struct Process(pub Child);

impl Process {
    pub fn exit_status(&mut self) -> ExitStatus {
        wait_for("the process to end", || self.0.try_wait().unwrap())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

/// The binary, with none of the developer's own settings.
pub fn sheepstack(arguments: &[&str]) -> Command {
    sheepstack_after("", arguments)
}

/// The same, after some commands of the shell, each ending in a semicolon.
pub fn sheepstack_after(commands: &str, arguments: &[&str]) -> Command {
    // With SIGXFSZ ignored, a write past the file size limit fails as one to a full disk does.
    let mut command = Command::new("/bin/sh");
    command.args([
        "-c",
        &format!(r#"trap '' XFSZ; umask 022; {commands} exec "$0" "$@""#),
        env!("CARGO_BIN_EXE_sheepstack"),
    ]);
    command.args(arguments).env_clear().stdin(Stdio::null());
    command
}

pub fn finish(command: &mut Command) -> Finished {
    let streams = TempDir::new().unwrap();
    let output = streams.path().join("output");
    let complaint = streams.path().join("complaint");
    command.stdout(File::create(&output).unwrap()).stderr(File::create(&complaint).unwrap());
    let status = Process(command.spawn().unwrap()).exit_status();
    Finished { status, output: fs::read_to_string(output).unwrap(), complaint: fs::read_to_string(complaint).unwrap() }
}

pub fn run(arguments: &[&str]) -> Finished {
    finish(&mut sheepstack(arguments))
}

pub fn run_on(data: &Path, arguments: &[&str]) -> Finished {
    finish(sheepstack(arguments).arg("--data").arg(data))
}

#[track_caller]
pub fn wait_for<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(began.elapsed() < PATIENCE, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(2));
    }
}

#[track_caller]
pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    wait_for(what, || holds().then_some(()));
}
