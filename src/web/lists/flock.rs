//! `/flocks/{id}`: a flock's week and its dailies, and joining it.

use actix_web::web::{Data, Path};
use askama::Template;
use jiff::civil::Date;
use serde::Deserialize;

use crate::app::{App, Rejection, accounts};
use crate::model::PlayerId;
use crate::model::daily::{DailyKind, week_of};
use crate::model::fields::Day;
use crate::model::results::Try;
use crate::name::Name;
use crate::store::flocks::{self, MemberDaily, MemberTotals};
use crate::store::players::Flock;
use crate::store::{self, Db, dailies};
use crate::web::http::routing::trim_link;
use crate::web::http::{AppState, Input, Limit, Problem, Reply, Visit, html, redirect, show_again};
use crate::web::i18n::Phrase;
use crate::web::view::Context;

const SHOWN_MEMBERS: usize = 50;

/// A flock's table for one week, and its members' dailies of today.
struct WeekTable {
    flock: Flock,
    members: usize,
    /// From Monday.
    days: [Date; 7],
    lines: Vec<(usize, MemberTotals, [Option<Try>; 7])>,
    today: Vec<MemberDaily>,
    /// The Mondays of the weeks beside this one that had a daily.
    earlier: Option<Date>,
    later: Option<Date>,
    this_monday: Date,
}

impl WeekTable {
    fn load(db: &Db, flock: Flock, day: Date, today: Date, viewer: Option<PlayerId>) -> store::Result<Self> {
        let days = week_of(day);
        let mut lines = Vec::new();
        for (place, member) in flocks::league(db, flock.id, days[0], viewer, SHOWN_MEMBERS)? {
            let tries = dailies::week(db, member.player, days)?;
            lines.push((place, member, tries));
        }
        let mut tries_today = Vec::new();
        for kind in DailyKind::ALL {
            tries_today.extend(flocks::tries_at(db, flock.id, kind.on(today), viewer, SHOWN_MEMBERS)?);
        }
        let later = dailies::day_after(db, days[6])?.unwrap_or(today);
        Ok(Self {
            members: flocks::count_members(db, flock.id)?,
            today: tries_today,
            this_monday: week_of(today)[0],
            earlier: dailies::days_before(db, days[0], 1)?.pop().map(|day| week_of(day)[0]),
            later: (days[6] < today).then(|| week_of(later)[0]),
            flock,
            days,
            lines,
        })
    }
}

#[derive(Template)]
#[template(path = "pages/flock.html")]
struct FlockPage<'a> {
    v: &'a Context,
    league: WeekTable,
    name: &'a str,
    complaint: Option<Phrase>,
}

impl<'a> FlockPage<'a> {
    /// With the week that `day` is in.
    async fn load(v: &'a Context, app: &App, flock: Flock, day: Option<Date>) -> Result<Self, Problem> {
        let viewer = v.player_id();
        let today = app.clock.today();
        let day = day.map_or(today, |day| day.min(today));
        let league = app.read(move |db| WeekTable::load(db, flock, day, today, viewer)).await?;
        Ok(Self { v, league, name: "", complaint: None })
    }

    fn week_name(&self, monday: &Date) -> Phrase {
        match self.league.this_monday.duration_since(*monday).as_hours() / (7 * 24) {
            0 => self.v.t("flock-this-week"),
            1 => self.v.t("flock-last-week"),
            _ => {
                let week = self.v.t("flock-week-of").with("day", i64::from(monday.day()));
                week.with("month", i64::from(monday.month())).with("year", monday.year().to_string())
            }
        }
    }

    fn path(&self) -> String {
        format!("/flocks/{}", self.league.flock.id)
    }

    fn own_flock(&self) -> Option<&Flock> {
        self.v.player.as_ref()?.flock.as_ref()
    }

    fn is_member(&self) -> bool {
        self.own_flock().is_some_and(|own| own.id == self.league.flock.id)
    }
}

async fn find(app: &App, segment: &str) -> Result<Flock, Problem> {
    let id = trim_link(segment).parse().map_err(|_| Rejection::NoFlock)?;
    Ok(app.read(move |db| flocks::load(db, id)).await?.ok_or(Rejection::NoFlock)?)
}

#[derive(Deserialize)]
pub struct WeekQuery {
    week: Option<Day>,
}

pub async fn show(visit: Visit, app: Data<AppState>, segment: Path<String>, query: Input<WeekQuery>) -> Reply {
    let flock = find(&app, &segment).await?;
    html(&FlockPage::load(&visit.context, &app, flock, query.week.map(|Day(day)| day)).await?)
}

#[derive(Deserialize)]
pub struct MemberForm {
    /// For someone who is no player yet.
    name: Option<String>,
}

pub async fn join(mut visit: Visit, app: Data<AppState>, segment: Path<String>, form: Input<MemberForm>) -> Reply {
    let flock = find(&app, &segment).await?;
    let joined = async {
        let name: Option<Name> = form.name.as_deref().map(str::parse).transpose()?;
        visit.spend(Limit::Edits)?;
        let name = name.filter(|_| visit.context.player.is_none());
        if let Some(name) = &name {
            accounts::check_name(&app, None, name).await?;
        }
        let player = visit.enrol().await?.id;
        if let Some(name) = name {
            accounts::rename(&app, player, name).await?;
        }
        Ok::<_, Problem>(accounts::enter_flock(&app, player, flock.id).await?)
    };
    let joined = joined.await;
    let v = &visit.context;
    let Err(problem) = joined else { return redirect(v, format_args!("/flocks/{}", flock.id)) };
    let name = form.name.as_deref().unwrap_or_default();
    let complaint = Some(v.say(&problem.phrase));
    show_again(&FlockPage { name, complaint, ..FlockPage::load(v, &app, flock, None).await? }, &problem)
}
