//! `/games/{id}`: the owner's board, and their moves.

use actix_web::http::header::{self, HeaderValue};
use actix_web::web::{Data, Path};
use askama::Template;
use serde::Deserialize;

use super::made::DifferencesQuery;
use super::moves::{GameView, MoveForm};
use super::pieces::{Extras, Pieces};
use crate::app::races::course::{self, GameShown, Onward};
use crate::app::races::room::Placing;
use crate::app::{self, App, Rejection, play};
use crate::clock::SECOND;
use crate::model::mode::Mode;
use crate::model::{GameSlug, fields};
use crate::store::games;
use crate::web::http::{AppState, Input, Limit, Reply, Seated, Visit, frame, held, html, redirect};
use crate::web::i18n::{Notice, NoticeQuery, Phrase};
use crate::web::view::Context;
use crate::web::view::changes::Changes;
use crate::web::view::site::header_text;
use crate::web::view::table::{Focus, GameTable, Guard};

const RACE_RESULT_SECONDS: i64 = 10;
const NOTICES: &[Notice] = {
    use Notice::*;
    &[Over, BarFull, Covered, Gone, Spent, Pointless, Stale, Replaced, SpecialTiles]
};

#[derive(Template)]
#[template(path = "pages/game.html", blocks = ["table"])]
struct GamePage<'a> {
    v: &'a Context,
    table: &'a GameTable,
    frame: Option<String>,
    pieces: Pieces<'a>,
}

#[derive(Deserialize)]
pub struct GameQuery {
    view: Option<GameView>,
}

/// What the query of a game's address asks to be said, or else the rule that a first game teaches.
pub(super) fn opening_notice(
    v: &Context,
    table: &GameTable,
    said: &NoticeQuery,
    differences: &DifferencesQuery,
) -> Option<Phrase> {
    let is_lesson = table.moves == 0 && matches!(table.mode, Mode::WarmUp(_) | Mode::Campaign(1));
    let lesson = || is_lesson.then(|| v.t("game-lesson"));
    v.notice(said.among(NOTICES)).or_else(|| differences.notice(v, table.total)).or_else(lesson)
}

pub async fn show(
    Seated { visit, seat }: Seated,
    app: Data<AppState>,
    slug: Path<GameSlug>,
    query: Input<GameQuery>,
    differences: Input<DifferencesQuery>,
    said: Input<NoticeQuery>,
) -> Reply {
    let table = play::look(&app, &seat, *slug, GameTable::new).await?;
    visit.context.show_deal(&table.deal);
    let notice = opening_notice(&visit.context, &table, &said, &differences);
    answer(&visit, &app, table, notice, query.view).await
}

pub async fn play(
    Seated { visit, seat }: Seated,
    app: Data<AppState>,
    slug: Path<GameSlug>,
    form: Input<MoveForm>,
) -> Reply {
    let v = &visit.context;
    let table_for_htmx = |stored: &_| v.is_htmx().then(|| GameTable::new(stored));
    match form.play(&visit, &seat, &app, *slug, false, table_for_htmx).await? {
        (Some(table), notice) => {
            v.show_deal(&table.deal);
            answer(&visit, &app, table, v.notice(notice), form.view).await
        }
        (None, notice) => redirect(v, address(*slug, notice, form.view)),
    }
}

pub async fn go_back(Seated { visit, seat }: Seated, app: Data<AppState>, slug: Path<GameSlug>) -> Reply {
    visit.spend(Limit::Moves)?;
    let earlier = app::games::go_back(&app, &seat, *slug).await?;
    let notice = earlier.is_none().then_some(Notice::Stale);
    redirect(&visit.context, address(earlier.unwrap_or(*slug), notice, None))
}

/// The page, or for htmx its table. A game that a newer one replaced leads to that.
async fn answer(
    visit: &Visit,
    app: &App,
    mut table: GameTable,
    notice: Option<Phrase>,
    view: Option<GameView>,
) -> Reply {
    let v = &visit.context;
    let shown = if table.abandoned { GameShown::Void } else { GameShown::Result };
    let onward = course::onward(app, table.mode, table.player, table.slug, shown).await?;
    if let Some(Onward::Go(race)) = onward.filter(|_| table.abandoned || v.is_htmx() || held::suits(visit)) {
        return redirect(v, format_args!("/races/{race}"));
    }
    if table.abandoned {
        let player = table.player;
        let mode = table.mode;
        let successor = app.read(move |db| games::successor(db, player, mode)).await?.ok_or(Rejection::NoGame)?;
        return redirect(v, address(successor, Some(Notice::Replaced), view));
    }
    table.show_depths();
    let table = &table;
    let is_arrival = is_arrival(visit, table);
    let query = format!("{}{}", if is_arrival { "arrived=1&" } else { "" }, visit.request.query_string());
    let can_change = !v.is_htmx() && (!table.is_final() || onward.is_some());
    let frame = can_change.then(|| frame::offer(visit, &address(table.slug, None, None), &query)).flatten();
    // With htmx, our script guards a tile's spot from the moment of the press.
    let guard = table.guard.filter(|&guard| !v.is_htmx() || guard == Guard::Board);
    let pieces = Pieces {
        v,
        table,
        changes: Changes::for_page(table),
        extras: Extras::load(v, app, table).await?,
        notice: notice.or_else(|| table.hint_sentence(v)),
        view: view.filter(|&view| view != GameView::Live),
        focus: table.focus.map_or(Focus::Unchanged, if v.is_htmx() { Focus::On } else { Focus::Before }),
        guard: if is_arrival { Some(Guard::Board) } else { guard },
        offers_live_board: can_change && !table.is_final() && frame.is_none() && held::suits(visit),
    };
    let placing = pieces.extras.placing.as_ref().filter(|_| can_change && frame.is_none());
    let refresh = placing.and_then(|placing| race_refresh(v, table, placing));
    let page = GamePage { v, table, frame, pieces };
    let mut response = if v.is_htmx() { html(&page.as_table()) } else { html(&page) }?;
    if let Some(refresh) = refresh {
        response.headers_mut().insert(header::REFRESH, refresh);
    }
    Ok(response)
}

/// How a racer's plain page goes to the race by itself: when the time is up, or once its result has been read.
fn race_refresh(v: &Context, table: &GameTable, placing: &Placing) -> Option<HeaderValue> {
    let seconds = if table.is_final() { RACE_RESULT_SECONDS } else { placing.time_left / SECOND + 1 };
    format!("{seconds}; url={}", v.url(format_args!("/races/{}", placing.race))).try_into().ok()
}

/// Whether a press on another of the site's pages has just led to a new board.
fn is_arrival(visit: &Visit, table: &GameTable) -> bool {
    table.is_untouched && header_text(&visit.request, "referer").is_some_and(|from| !from.contains(table.slug.as_str()))
}

pub(super) fn address(slug: GameSlug, notice: Option<Notice>, view: Option<GameView>) -> String {
    let notice = notice.map(|notice| notice.name().into());
    let query = fields::encode([("notice", notice), ("view", view.map(|view| view.name().into()))]);
    format!("/games/{slug}{}{query}", if query.is_empty() { "" } else { "?" })
}
