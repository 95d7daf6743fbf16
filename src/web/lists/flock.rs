//! `/flocks/{id}`: a flock's week and its dailies, and joining it.

use actix_web::web::{Data, Path};
use askama::Template;
use jiff::ToSpan;
use jiff::civil::Date;
use serde::Deserialize;

use crate::app::{App, Rejection, accounts};
use crate::model::PlayerId;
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
    lines: Vec<(MemberTotals, [Option<Try>; 7])>,
    today: Vec<MemberDaily>,
    /// The Mondays of the weeks beside this one that had a daily.
    earlier: Option<Date>,
    later: Option<Date>,
}

fn monday_of(day: Date) -> Date {
    day.saturating_sub(i64::from(day.weekday().to_monday_zero_offset()).days())
}

impl WeekTable {
    fn load(db: &Db, flock: Flock, day: Date, today: Date, viewer: Option<PlayerId>) -> store::Result<Self> {
        let days: [Date; 7] = std::array::from_fn(|offset| monday_of(day).saturating_add((offset as i64).days()));
        let mut lines = Vec::new();
        for member in flocks::league(db, flock.id, (days[0], days[6]), viewer, SHOWN_MEMBERS)? {
            let tries = dailies::tries(db, member.player, days[0], days[6])?;
            lines.push((member, days.map(|day| tries.iter().find(|(tried, _)| *tried == day).map(|&(_, went)| went))));
        }
        let later = dailies::day_after(db, days[6])?.unwrap_or(today);
        Ok(Self {
            members: flocks::count_members(db, flock.id)?,
            today: flocks::dailies_on(db, flock.id, today, viewer, SHOWN_MEMBERS)?,
            earlier: dailies::days_before(db, days[0], 1)?.pop().map(monday_of),
            later: (days[6] < today).then(|| monday_of(later)),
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
