//! Whether all is well with the machine, its backups and the host's files.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use crate::app::App;
use crate::clock::Millis;
use crate::web::i18n::{Phrase, complaints};
use crate::web::view::Context;

/// A daily backup is late once one has been missed.
const BACKUP_LATE: Duration = Duration::from_hours(48);
const TAKING_AWAY_LATE: Duration = Duration::from_hours(30 * 24);

pub struct Status {
    pub checks: [Check; 4],
    /// What was skipped or misread.
    pub findings: Vec<Phrase>,
}

pub struct Check {
    pub label: &'static str,
    pub value: String,
    /// What to do, if something is wrong.
    pub advice: Option<&'static str>,
}

impl Status {
    /// A site that `is_used` has something to lose.
    pub fn of(v: &Context, app: &App, is_used: bool, makes_backups: bool) -> Self {
        let hosting = &app.hosting;
        let when = |time: Option<SystemTime>| match time.and_then(|time| time.duration_since(UNIX_EPOCH).ok()) {
            Some(since) => v.when(&(since.as_millis() as Millis)),
            None => v.t("host-never").to_string(),
        };
        let is_late = |time: Option<SystemTime>, late| {
            is_used && time.is_none_or(|time| time.elapsed().is_ok_and(|age| age > late))
        };
        let backup = hosting.backups.latest();
        let taken_away = hosting.backups.last_taken_away();
        let checks = [
            Check {
                label: "host-disk",
                value: format!("{:.1} GB", hosting.disk.free_bytes() as f64 / 1e9),
                advice: hosting.disk.is_low().then_some("host-disk-low"),
            },
            Check {
                label: "host-last-backup",
                value: when(backup),
                advice: (makes_backups && is_late(backup, BACKUP_LATE)).then_some("host-backup-late"),
            },
            Check {
                label: "host-taken-away",
                value: when(taken_away),
                advice: is_late(taken_away, TAKING_AWAY_LATE).then_some("host-taking-late"),
            },
            Check { label: "host-version", value: env!("CARGO_PKG_VERSION").into(), advice: None },
        ];
        Self {
            checks,
            findings: hosting.findings().iter().map(|finding| v.say(&complaints::of_finding(finding))).collect(),
        }
    }

    pub fn is_well(&self) -> bool {
        self.findings.is_empty() && self.checks.iter().all(|check| check.advice.is_none())
    }
}
