//! `/host`: how the site is doing, and everything that its host may change.

use std::collections::BTreeMap;

use actix_web::http::StatusCode;
use actix_web::web::Data;
use askama::Template;
use jiff::civil::Date;
use serde::Deserialize;

use super::measures::Verb;
use super::session::{AtDoor, Form, Host, SignInPage};
use super::status::Status;
use crate::app::host::activity::{self, DayOfPlay};
use crate::clock::Clock;
use crate::model::fields::{self, FieldError, Fields};
use crate::model::subject::SubjectKind;
use crate::store::reports::{self, Reported};
use crate::store::subjects::{self, Entry};
use crate::store::{self, Db, StoreError, stats};
use crate::web::http::{AppState, Problem, Reply, Visit, gate, html, redirect, show_again};
use crate::web::i18n::Phrase;
use crate::web::view::Context;
use crate::web::view::site::Site;

const DAYS: u16 = 14;
/// Of reports, and of each kind of name.
const SHOWN: usize = 20;

/// What the page shows of the database.
struct Survey {
    days: BTreeMap<Date, DayOfPlay>,
    players: u64,
    replays: u64,
    reports: Vec<(Reported, Entry)>,
    reported: usize,
    /// Those that were searched for, or else those that could be pardoned.
    found: Vec<Entry>,
    has_more: bool,
}

impl Survey {
    fn load(db: &Db, clock: &Clock, find: &str) -> store::Result<Self> {
        let open = reports::open(db)?;
        let reported = open.len();
        let mut reports = Vec::new();
        for report in open.into_iter().take(SHOWN) {
            reports.extend(subjects::load(db, report.subject)?.map(|entry| (report, entry)));
        }
        let mut found = Vec::new();
        let mut has_more = false;
        for kind in SubjectKind::ALL {
            let entries = match find {
                "" => subjects::under_measures(db, kind, SHOWN + 1)?,
                part => subjects::search(db, kind, part, SHOWN + 1)?,
            };
            has_more |= entries.len() > SHOWN;
            found.extend(entries.into_iter().take(SHOWN));
        }
        let (players, replays) = stats::totals(db)?;
        Ok(Self { days: activity::by_day(db, clock, DAYS)?, players, replays, reports, reported, found, has_more })
    }
}

/// One figure of each day, as bars.
struct BarChart {
    label: &'static str,
    figures: Vec<(Date, usize)>,
    highest: usize,
}

/// The parts of the page that say how their own form went.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Part {
    Reports,
    Names,
    Words,
    Backup,
}

#[derive(Template)]
#[template(path = "host/page.html")]
struct HostPage<'a> {
    v: &'a Context,
    status: Status,
    survey: Survey,
    query: &'a HostQuery,
    /// `None` if the file cannot be read.
    words: Option<String>,
    word_count: usize,
    invitation: Option<String>,
    refusal: Option<(Part, Phrase)>,
}

impl HostPage<'_> {
    fn charts(&self) -> [BarChart; 2] {
        let chart = |label, figure: fn(&DayOfPlay) -> usize| {
            let figures = Vec::from_iter(self.survey.days.iter().map(|(date, day)| (*date, figure(day))));
            BarChart { label, highest: figures.iter().map(|(_, figure)| *figure).max().unwrap_or(0), figures }
        };
        [chart("host-players", |day| day.players), chart("host-games", |day| day.games)]
    }

    /// The query that leads back to these results.
    fn search(&self) -> String {
        fields::encode([("find", Some(self.query.find.clone()))])
    }

    fn notice(&self, part: Part) -> Option<Phrase> {
        (self.query.part == Some(part)).then(|| self.v.t(self.query.done.map_or("host-saved", Verb::done)))
    }

    fn complaint(&self, part: Part) -> Option<Phrase> {
        self.refusal.as_ref().filter(|(refused, _)| *refused == part).map(|(_, phrase)| phrase.clone())
    }
}

#[derive(Default, Deserialize)]
pub struct HostQuery {
    #[serde(default)]
    find: String,
    /// Where something has just been done, and what.
    part: Option<Part>,
    done: Option<Verb>,
}

async fn load<'a>(visit: &'a Visit, app: &AppState, query: &'a HostQuery) -> Result<HostPage<'a>, Problem> {
    let v = &visit.context;
    let config = &Site::of(&visit.request).config;
    let data = config.data.folder();
    let clock = app.clock.clone();
    let find = query.find.clone();
    // It reads whole tables, so it must not hold up the connection that serves the players.
    let read =
        move || Survey::load(&data.connect().map_err(|error| StoreError::Failed(error.to_string()))?, &clock, &find);
    let survey = app.pools.search.run(visit.caller(), read).await??;
    let words = &app.hosting.blocked_words;
    Ok(HostPage {
        status: Status::of(v, app, survey.replays > 0, config.keep_backups > 0),
        words: words.text().ok(),
        word_count: words.count(),
        invitation: config.invite_code.as_deref().map(|code| v.absolute(gate::invitation(code))),
        refusal: None,
        v,
        survey,
        query,
    })
}

pub async fn show(at_door: AtDoor, app: Data<AppState>, query: Form<HostQuery>) -> Reply {
    if at_door.session.is_none() {
        return html(&SignInPage { v: &at_door.visit.context, complaint: None });
    }
    html(&load(&at_door.visit, &app, &*query?).await?)
}

/// The page, with why one part's form was refused, and any words that were typed.
pub async fn refuse(visit: &Visit, app: &AppState, part: Part, problem: &Problem, typed: Option<&str>) -> Reply {
    let query = HostQuery::default();
    let page = load(visit, app, &query).await?;
    let refusal = Some((part, visit.context.say(&problem.phrase)));
    show_again(&HostPage { refusal, words: typed.map(Into::into).or(page.words), ..page }, problem)
}

pub async fn save_words(Host(host): Host, app: Data<AppState>, form: Form<Fields>) -> Reply {
    let words = form?.verbatim("words").ok_or(FieldError::missing("words"))?.replace("\r\n", "\n");
    let Err(error) = app.hosting.blocked_words.save(&words) else {
        return redirect(&host.visit.context, "/host?part=words#words");
    };
    let phrase = Phrase::new("host-words-failed").with("cause", error.to_string());
    refuse(&host.visit, &app, Part::Words, &Problem::new(StatusCode::SERVICE_UNAVAILABLE, phrase), Some(&words)).await
}
