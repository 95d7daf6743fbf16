//! `/play/daily`: today's and past dailies.

use actix_web::web::Data;
use askama::Template;
use jiff::civil::Date;
use serde::Deserialize;

use crate::app::daily::outcome::{self, DailyOutcome};
use crate::app::daily::{self, Stage};
use crate::app::play::forfeit_daily;
use crate::model::fields::Day;
use crate::model::mode::Mode;
use crate::model::results::Try;
use crate::store::dailies;
use crate::store::games::{self, OpenGame};
use crate::web::http::input::WayBack;
use crate::web::http::{AppState, Input, Reply, Visit, html, redirect};
use crate::web::i18n::{Notice, NoticeQuery, Phrase};
use crate::web::view::{Context, paging};

const DAYS_PER_PAGE: usize = 14;

#[derive(Template)]
#[template(path = "pages/daily.html")]
struct DailyPage<'a> {
    v: &'a Context,
    today: Date,
    zone: &'a str,
    stage: Stage,
    outcome: Option<DailyOutcome>,
    past: Vec<(Date, Option<Try>)>,
    /// The player's open games, among which may be ranked tries of past days.
    open: Vec<OpenGame>,
    older: Option<Date>,
    notice: Option<Phrase>,
}

impl DailyPage<'_> {
    fn open_try(&self, day: &Date) -> Option<&OpenGame> {
        self.open.iter().find(|game| game.mode == Mode::Daily(*day))
    }
}

#[derive(Deserialize)]
pub struct PastQuery {
    before: Option<Day>,
}

pub async fn show(visit: Visit, app: Data<AppState>, query: Input<PastQuery>, asked: Input<NoticeQuery>) -> Reply {
    let v = &visit.context;
    let today = app.clock.today();
    let player = v.player_id();
    let before = query.before.map_or(today, |Day(day)| day.min(today));
    let read = app.read(move |db| {
        let mut past = Vec::new();
        for day in dailies::days_before(db, before, DAYS_PER_PAGE + 1)? {
            past.push((day, player.map(|player| dailies::try_on(db, player, day)).transpose()?.flatten()));
        }
        Ok((daily::stage(db, player, today)?, past, player.map_or(Ok(Vec::new()), |player| games::open(db, player))?))
    });
    let (stage, mut past, open) = read.await?;
    let older = paging::cut(&mut past, DAYS_PER_PAGE).map(|&(day, _)| day);
    let notice = v.notice(asked.among(&[Notice::RankedFirst]));
    let outcome = match player {
        Some(player) => outcome::of(&app, player, today).await?,
        None => None,
    };
    html(&DailyPage { v, today, zone: app.clock.zone_name(), stage, outcome, past, open, older, notice })
}

#[derive(Deserialize)]
pub struct ForfeitForm {
    day: Day,
    #[serde(default)]
    back: WayBack,
}

pub async fn forfeit(mut visit: Visit, app: Data<AppState>, form: Input<ForfeitForm>) -> Reply {
    visit.enrol().await?;
    forfeit_daily(&app, &*visit.take_seat().await?, form.day.0).await?;
    redirect(&visit.context, form.back.or("/play/daily"))
}
