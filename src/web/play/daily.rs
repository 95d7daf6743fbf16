//! `/play/daily`: today's and past dailies.

use actix_web::web::Data;
use askama::Template;
use jiff::civil::Date;
use serde::Deserialize;

use crate::app::daily::Stage;
use crate::app::daily::outcome::{self, DailyStatus};
use crate::app::play::forfeit_daily;
use crate::model::daily::{Daily, DailyKind};
use crate::model::fields::Day;
use crate::model::results::Try;
use crate::model::{GameSlug, PlayerId, ReplaySlug};
use crate::store::{self, Db, dailies, games};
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
    statuses: Vec<DailyStatus>,
    past: Vec<(Date, Vec<PastDaily>)>,
    older: Option<Date>,
    notice: Option<Phrase>,
}

impl DailyPage<'_> {
    /// The daily that has the main button: the first that is left to play, or else the first.
    fn main_choice(&self) -> usize {
        self.statuses.iter().position(|status| status.outcome.is_none()).unwrap_or(0)
    }
}

/// A daily of an earlier day, and the visitor's ranked try at it.
struct PastDaily {
    daily: Daily,
    tried: Option<(Try, Option<ReplaySlug>)>,
    open: Option<GameSlug>,
}

fn dailies_on(db: &Db, player: Option<PlayerId>, day: Date) -> store::Result<Vec<PastDaily>> {
    let mut dealt = Vec::new();
    for daily in DailyKind::ALL.map(|kind| kind.on(day)) {
        if dailies::deal(db, daily)?.is_some() {
            let tried = player.map_or(Ok(None), |player| dailies::try_at(db, player, daily))?;
            let open = player
                .filter(|_| tried.is_some())
                .map_or(Ok(None), |player| games::open_in(db, player, daily.mode()))?;
            dealt.push(PastDaily { daily, tried, open });
        }
    }
    Ok(dealt)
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
    let clock = app.clock.clone();
    let read = app.read(move |db| {
        let mut past = Vec::new();
        for day in dailies::days_before(db, before, DAYS_PER_PAGE + 1)? {
            past.push((day, dailies_on(db, player, day)?));
        }
        Ok((outcome::today(db, &clock, player)?, past))
    });
    let (statuses, mut past) = read.await?;
    let older = paging::cut(&mut past, DAYS_PER_PAGE).map(|&(day, _)| day);
    let notice = v.notice(asked.among(&[Notice::RankedFirst]));
    html(&DailyPage { v, today, zone: app.clock.zone_name(), statuses, past, older, notice })
}

#[derive(Deserialize)]
pub struct ForfeitForm {
    day: Day,
    #[serde(default)]
    mode: DailyKind,
    #[serde(default)]
    back: WayBack,
}

pub async fn forfeit(mut visit: Visit, app: Data<AppState>, form: Input<ForfeitForm>) -> Reply {
    visit.enrol().await?;
    forfeit_daily(&app, &*visit.take_seat().await?, form.mode.on(form.day.0)).await?;
    redirect(&visit.context, form.back.or("/play/daily"))
}
