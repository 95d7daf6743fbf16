//! `/games/{id}`: the owner's board, and their moves.

use actix_web::web::{Data, Path};
use askama::Template;
use serde::Deserialize;

use super::ending::{Ending, put_aside};
use super::live_board;
use super::made::DifferencesQuery;
use super::moves::{GameView, MoveForm};
use super::rival::RivalLine;
use crate::app::races::course;
use crate::app::races::room::Placing;
use crate::app::work::notifier::Topic;
use crate::app::{self, play};
use crate::app::{App, Rejection};
use crate::model::GameSlug;
use crate::model::fields;
use crate::model::mode::Mode;
use crate::store::games::{self, OpenGame};
use crate::tiles::moves::Hint;
use crate::web::http::held::{self, Held};
use crate::web::http::{AppState, Input, Limit, Reply, Seated, Visit, html, redirect};
use crate::web::i18n::{Notice, NoticeQuery, Phrase};
use crate::web::view::Context;
use crate::web::view::preferences::BoardStyle;
use crate::web::view::table::{Focus, GameTable};

const NOTICES: &[Notice] = {
    use Notice::*;
    &[Over, BarFull, Covered, Gone, Spent, Pointless, Stale, Replaced, SpecialTiles]
};

#[derive(Template)]
#[template(path = "pages/game.html", blocks = ["table"])]
struct GamePage<'a> {
    v: &'a Context,
    table: &'a GameTable,
    notice: Option<Phrase>,
    as_text: bool,
    focus: Focus,
    offers_live_board: bool,
    ending: Option<Ending>,
    put_aside: Option<OpenGame>,
    placing: Option<Placing>,
    rival: Option<RivalLine>,
}

#[derive(Deserialize)]
pub struct GameQuery {
    view: Option<GameView>,
}

pub async fn show(
    seated: Seated,
    app: Data<AppState>,
    slug: Path<GameSlug>,
    query: Input<GameQuery>,
    differences: Input<DifferencesQuery>,
    said: Input<NoticeQuery>,
) -> Reply {
    let Seated { visit, seat } = &seated;
    let v = &seated.visit.context;
    let wants_live = query.view.map_or(v.preferences.board == BoardStyle::Live, |view| view == GameView::Live);
    let wants_live = wants_live && held::suits(visit);
    // It listens from before it looks, so that no move falls between the two.
    let held = wants_live.then(|| Held::page(visit, Topic::Games(seat.player))).flatten();
    let table = play::look(&app, seat, *slug, |stored| GameTable::new(seat, stored)).await?;
    v.show_deal(&table.deal);
    let mut notice = v.notice(said.among(NOTICES)).or_else(|| differences.notice(v, table.total));
    match held {
        _ if table.abandoned || table.is_final() => {}
        Some(held) => return live_board::show(seated.visit, app, held, table, notice).await,
        None if wants_live && query.view.is_some() => notice = v.notice(Some(Notice::LiveFull)),
        None => {}
    }
    answer(visit, &app, &table, notice, query.view == Some(GameView::Text)).await
}

pub async fn play(seated: Seated, app: Data<AppState>, slug: Path<GameSlug>, form: Input<MoveForm>) -> Reply {
    let v = &seated.visit.context;
    let as_text = form.view == Some(GameView::Text);
    match form.play(&seated, &app, *slug, |stored| v.is_htmx().then(|| GameTable::new(&seated.seat, stored))).await? {
        (Some(table), notice) => {
            v.show_deal(&table.deal);
            answer(&seated.visit, &app, &table, v.notice(notice), as_text).await
        }
        (None, notice) => redirect(v, address(*slug, notice, as_text)),
    }
}

pub async fn go_back(Seated { visit, seat }: Seated, app: Data<AppState>, slug: Path<GameSlug>) -> Reply {
    visit.spend(Limit::Moves)?;
    let earlier = app::games::go_back(&app, &seat, *slug).await?;
    let notice = earlier.is_none().then_some(Notice::Stale);
    redirect(&visit.context, address(earlier.unwrap_or(*slug), notice, false))
}

/// The page, or for htmx its table. A game that a newer one replaced leads to that.
async fn answer(visit: &Visit, app: &App, table: &GameTable, notice: Option<Phrase>, as_text: bool) -> Reply {
    let v = &visit.context;
    let player = table.player;
    let mode = table.mode;
    if table.abandoned {
        let successor = app.read(move |db| games::successor(db, player, mode)).await?.ok_or(Rejection::NoGame)?;
        return redirect(v, address(successor, Some(Notice::Replaced), as_text));
    }
    let ending = Ending::load(v, app, table).await?;
    let put_aside = put_aside(app, table).await?;
    let is_hinted = matches!(table.hint, Some(Hint::Tile(_)));
    let focus = table.focus.map_or(Focus::Unchanged, if v.is_htmx() || is_hinted { Focus::On } else { Focus::Before });
    let offers_live_board =
        !as_text && !table.is_final() && v.preferences.board == BoardStyle::Page && held::suits(visit);
    let placing = course::placing(app, mode, player).await?;
    let rival = RivalLine::load(app, table).await?;
    let page = GamePage { v, table, notice, as_text, focus, offers_live_board, ending, put_aside, placing, rival };
    if v.is_htmx() { html(&page.as_table()) } else { html(&page) }
}

fn address(slug: GameSlug, notice: Option<Notice>, as_text: bool) -> String {
    let notice = notice.map(|notice| notice.name().into());
    let query = fields::encode([("notice", notice), ("view", as_text.then(|| "text".into()))]);
    format!("/games/{slug}{}{query}", if query.is_empty() { "" } else { "?" })
}
