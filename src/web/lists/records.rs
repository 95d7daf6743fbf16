//! `/records`: finished games, newest first.

use actix_web::web::Data;
use askama::Template;
use serde::Deserialize;

use crate::model::RecordId;
use crate::model::fields;
use crate::model::mode::ModeName;
use crate::model::results::Finish;
use crate::store::records::{self, Filter, Record};
use crate::web::http::{AppState, Input, Reply, Visit, html};
use crate::web::view::{Context, paging};

const PAGE_SIZE: usize = 25;

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Whose {
    All,
    Mine,
}

#[derive(Deserialize)]
pub struct RecordsQuery {
    who: Option<Whose>,
    mode: Option<ModeName>,
    result: Option<Finish>,
    before: Option<RecordId>,
}

#[derive(Template)]
#[template(path = "pages/records.html")]
struct RecordsPage<'a> {
    v: &'a Context,
    only_mine: bool,
    filter: Filter,
    records: Vec<Record>,
    older: Option<RecordId>,
}

impl RecordsPage<'_> {
    fn is_filtered(&self) -> bool {
        self.only_mine || self.filter.mode.is_some() || self.filter.finish.is_some()
    }

    fn link(&self, before: Option<&RecordId>) -> String {
        let query = fields::encode([
            ("who", Some(if self.only_mine { "mine" } else { "all" }.into())),
            ("mode", self.filter.mode.map(Into::into)),
            ("result", self.filter.finish.map(|finish| finish.name().into())),
            ("before", before.map(RecordId::to_string)),
        ]);
        self.v.url(format_args!("/records?{query}"))
    }
}

pub async fn show(visit: Visit, app: Data<AppState>, query: Input<RecordsQuery>) -> Reply {
    let only_mine = query.who == Some(Whose::Mine);
    let player = visit.context.player_id().filter(|_| only_mine);
    let filter = Filter { player, mode: query.mode.map(ModeName::name), finish: query.result, before: query.before };
    let mut records = Vec::new();
    if !only_mine || filter.player.is_some() {
        records = app.read(move |db| records::page(db, filter, PAGE_SIZE + 1)).await?;
    }
    let older = paging::cut(&mut records, PAGE_SIZE).map(|last| last.id);
    html(&RecordsPage { v: &visit.context, only_mine, filter, records, older })
}
