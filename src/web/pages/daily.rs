//! `/play/daily`: today's and past dailies, and the shield over today's deal.

use actix_web::http::StatusCode;
use askama::Template;
use jiff::civil::Date;

use super::replay::{Format, Link};
use super::start;
use crate::live::daily::{self, Stage};
use crate::store::dailies::{self, Try};
use crate::store::deals;
use crate::store::players::PlayerId;
use crate::tiles::board::Board;
use crate::web::Reply;
use crate::web::fields::{Fields, missing};
use crate::web::phrase::Phrase;
use crate::web::problem::Problem;
use crate::web::view::paging;
use crate::web::visit::Visit;

const DAYS_PER_PAGE: usize = 14;

#[derive(Template)]
#[template(path = "pages/daily.html")]
struct Page<'a> {
    v: &'a Visit,
    stage: Stage,
    past: Vec<(Date, Option<Try>)>,
    older: Option<Date>,
    notice: Option<Phrase>,
}

#[derive(Template)]
#[template(path = "pages/shield.html")]
struct Shield<'a> {
    v: &'a Visit,
    day: Date,
    link: &'a Link,
}

pub async fn show(visit: Visit) -> Reply {
    let (player, today) = (visit.player_id(), visit.live().clock.today());
    let before = visit.query().day("before")?.unwrap_or(today).min(today);
    let read = visit.live().store.read(move |db| {
        let mut past = Vec::new();
        for day in dailies::days_before(db, before, DAYS_PER_PAGE + 1)? {
            past.push((day, player.map(|player| dailies::try_on(db, player, day)).transpose()?.flatten()));
        }
        Ok((daily::stage(db, player, today)?, past))
    });
    let (stage, mut past) = read.await?;
    let older = paging::cut(&mut past, DAYS_PER_PAGE).map(|&(day, _)| day);
    visit.html(&Page { v: &visit, stage, past, older, notice: visit.notice(&["ranked-first"]) })
}

/// Today's next stage, or practice on an earlier `day`.
pub(super) async fn enter(mut visit: Visit, day: Option<Date>) -> Reply {
    let today = visit.live().clock.today();
    if let Some(day) = day.filter(|&day| day != today) {
        let new = visit
            .live()
            .practice(day)
            .await?
            .ok_or_else(|| Problem::not_found(Phrase::new("daily-none").with("day", day)))?;
        return start::known(&mut visit, new.mode, new.game).await;
    }
    visit.enrol().await?;
    let seat = visit.seat().await?;
    let (slug, resumed) = visit.live().enter_daily(&seat).await?;
    if resumed.is_none() {
        visit.site().metrics.games.inc();
    }
    visit.redirect(format_args!(
        "/games/{slug}{}",
        if resumed.is_some_and(|day| day < today) { "?notice=earlier-daily" } else { "" }
    ))
}

pub async fn forfeit(mut visit: Visit, fields: Fields) -> Reply {
    let day = fields.day("day")?.ok_or(missing("day"))?;
    visit.enrol().await?;
    let seat = visit.seat().await?;
    visit.live().forfeit_daily(&seat, day).await?;
    visit.redirect(fields.way_back().unwrap_or("/play/daily"))
}

/// The day whose ranked try this board would spoil for `player`.
pub(super) async fn spoiled_for(
    visit: &Visit,
    board: &Board,
    player: Option<PlayerId>,
) -> Result<Option<Date>, Problem> {
    let (deal, today) = (deals::slug_of(board), visit.live().clock.today());
    Ok(visit.live().store.read(move |db| daily::spoiled_day(db, &deal, player, today)).await?)
}

/// Stands in for a replay. As a page it is a success, so that chat apps still show its preview.
pub(super) fn shield(visit: &Visit, day: Date, link: &Link) -> Reply {
    if link.format == Format::Json {
        return Err(Problem::new(StatusCode::FORBIDDEN, "shield-text"));
    }
    visit.html(&Shield { v: visit, day, link })
}
