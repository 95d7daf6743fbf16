//! `/records`: finished games, newest first.

use askama::Template;

use crate::store::mode::Mode;
use crate::store::records::{self, Filter, Finish, Record};
use crate::web::view::paging;
use crate::web::visit::Visit;
use crate::web::{Reply, fields};

const PAGE_SIZE: usize = 25;
const WHOSE: [&str; 2] = ["all", "mine"];

#[derive(Template)]
#[template(path = "pages/records.html")]
struct Page<'a> {
    v: &'a Visit,
    whose: &'static str,
    filter: Filter,
    records: Vec<Record>,
    older: Option<i64>,
}

impl Page<'_> {
    fn link(&self, before: Option<&i64>) -> String {
        let query = fields::encode([
            ("who", Some(self.whose.into())),
            ("mode", self.filter.mode.map(Into::into)),
            ("result", self.filter.finish.map(|finish| finish.name().into())),
            ("before", before.map(i64::to_string)),
        ]);
        self.v.url(format_args!("/records?{query}"))
    }
}

pub async fn show(visit: Visit) -> Reply {
    let query = visit.query();
    let whose = query.choice("who", &WHOSE, |whose| whose)?.unwrap_or(WHOSE[0]);
    let filter = Filter {
        player: visit.player_id().filter(|_| whose == "mine"),
        mode: query.choice("mode", &Mode::names(), |name| name)?,
        finish: query.choice("result", &Finish::ALL, Finish::name)?,
        before: query.number("before")?,
    };
    let mut records = Vec::new();
    if whose == "all" || filter.player.is_some() {
        records = visit.live().store.read(move |db| records::page(db, filter, PAGE_SIZE + 1)).await?;
    }
    let older = paging::cut(&mut records, PAGE_SIZE).map(|last| last.id);
    visit.html(&Page { v: &visit, whose, filter, records, older })
}
