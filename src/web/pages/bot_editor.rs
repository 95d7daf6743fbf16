//! `/bots/{id}`: writing, checking and trying a script. Only its author gets here.

use actix_web::web::Path;
use askama::Template;

use super::bots::require_scripts;
use crate::duel::house::HouseBot;
use crate::duel::script::{self, EXAMPLE, MAX_SOURCE_CHARS, OPERATIONS_PER_TURN};
use crate::name::MAX_CHARS;
use crate::store::bots::{self, Bot, BotId, Draft, MAX_PER_PLAYER};
use crate::store::duels::{self, Fixture};
use crate::web::Reply;
use crate::web::fields::Fields;
use crate::web::limits::Limit;
use crate::web::phrase::Phrase;
use crate::web::problem::Problem;
use crate::web::view::arena;
use crate::web::visit::Visit;

const SHOWN_DUELS: usize = 8;
const QUOTED_CHARS: usize = 120;

/// What a script can use, and the message that explains each.
const REFERENCE: [(&str, &str); 10] = [
    ("me, foe", "snakes"),
    ("turn, width, height, directions", "facts"),
    ("legal_moves(), legal_moves(cell)", "legal"),
    ("reachable(cell)", "reachable"),
    ("is_wall(cell), is_free(cell)", "walls"),
    ("step(cell, direction), cell(x, y)", "step"),
    ("distance(a, b)", "distance"),
    ("random(n)", "random"),
    ("print(value)", "print"),
    ("abs, min, max, array(n, item), len, push, pop, shift, contains, sort", "basics"),
];

#[derive(Template)]
#[template(path = "pages/bot-editor.html")]
struct Page<'a> {
    v: &'a Visit,
    id: Option<BotId>,
    name: &'a str,
    source: &'a str,
    published: bool,
    duels: Vec<Fixture>,
    notice: Option<Phrase>,
    complaint: Option<Phrase>,
}

impl<'a> Page<'a> {
    fn blank(v: &'a Visit) -> Self {
        let notice = v.notice(&["saved"]);
        Self { v, id: None, name: "", source: EXAMPLE, published: false, duels: Vec::new(), notice, complaint: None }
    }
}

async fn own_bot(visit: &Visit, id: &str) -> Result<Bot, Problem> {
    let no_bot = || Problem::not_found("problem-no-bot");
    let (id, player) = (id.parse().map_err(|_| no_bot())?, visit.player_id());
    visit.live().store.read(move |db| bots::owned(db, id, player)).await?.ok_or_else(no_bot)
}

pub async fn blank(visit: Visit) -> Reply {
    require_scripts(&visit)?;
    visit.html(&Page::blank(&visit))
}

pub async fn show(visit: Visit, id: Path<String>) -> Reply {
    let Bot { id, name, source, published, .. } = own_bot(&visit, &id).await?;
    let duels = visit.live().store.read(move |db| duels::latest_of_bot(db, id, SHOWN_DUELS)).await?;
    visit.html(&Page { id: Some(id), name: &name, source: &source, published, duels, ..Page::blank(&visit) })
}

pub async fn create(visit: Visit, fields: Fields) -> Reply {
    submit(visit, None, &fields).await
}

pub async fn save(visit: Visit, id: Path<String>, fields: Fields) -> Reply {
    submit(visit, Some(&id), &fields).await
}

pub async fn delete(visit: Visit, id: Path<String>) -> Reply {
    let id = own_bot(&visit, &id).await?.id;
    visit.live().store.write(move |db| bots::remove(db, id)).await?;
    visit.redirect("/bots")
}

/// Whatever goes wrong, the form comes back with the text in it.
async fn submit(mut visit: Visit, address: Option<&str>, fields: &Fields) -> Reply {
    let mut id = None;
    let source = fields.raw("source").replace("\r\n", "\n");
    let published = fields.text("published").is_some();
    let submitted = async {
        if let Some(address) = address {
            id = Some(own_bot(&visit, address).await?.id);
        }
        require_scripts(&visit)?;
        let draft = Draft { name: fields.raw("name").parse()?, source: source.clone(), published };
        let sparring_partner = fields.choice("try", &HouseBot::ALL, HouseBot::name)?;
        let saved = *id.insert(check_and_keep(&mut visit, id, draft).await?);
        let Some(house) = sparring_partner else { return visit.redirect(format_args!("/bots/{saved}?notice=saved")) };
        let slug = visit.live().try_bot(visit.caller(), own_bot(&visit, &saved.to_string()).await?, house).await?;
        visit.redirect(format_args!("/r/{slug}"))
    };
    let submitted = submitted.await;
    visit.or_form(submitted, |complaint| {
        let (name, complaint) = (fields.raw("name"), Some(complaint));
        visit.html(&Page { id, name, source: &source, published, complaint, ..Page::blank(&visit) })
    })
}

async fn check_and_keep(visit: &mut Visit, id: Option<BotId>, draft: Draft) -> Result<BotId, Problem> {
    visit.within(Limit::Searches)?;
    let source = draft.source.clone();
    visit.live().pools.search.run(visit.caller(), move || script::check(&source)).await?.map_err(|fault| {
        // A text area has no line numbers, so the line itself is quoted.
        let line = fault.line.and_then(|line| draft.source.lines().nth(line.saturating_sub(1))).unwrap_or_default();
        let quote: String = line.trim().chars().take(QUOTED_CHARS).collect();
        Problem::bad(Phrase::new("fault-quoted").with("fault", arena::describe_fault(&fault)).with("quote", quote))
    })?;
    let player = visit.enrol().await?.id;
    let kept = visit.live().store.write(move |db| match id {
        Some(id) => bots::update(db, id, &draft).map(|()| Some(id)),
        None => bots::create(db, player, &draft),
    });
    kept.await?.ok_or_else(|| Problem::bad(Phrase::new("bots-full").with("most", MAX_PER_PLAYER)))
}
