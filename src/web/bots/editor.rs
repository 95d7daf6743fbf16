//! `/bots/{id}`: writing, checking and trying a script. Only its author gets here.

use actix_web::web::{Data, Path};
use askama::Template;
use serde::Deserialize;

use crate::app::bots::{self, Target, bouts};
use crate::app::{App, Rejection, Result};
use crate::duel::house::HouseBot;
use crate::duel::script::{EXAMPLE, MAX_SOURCE_CHARS, OPERATIONS_PER_TURN};
use crate::model::fields::Verbatim;
use crate::model::{BotId, secret};
use crate::name::MAX_CHARS;
use crate::store;
use crate::store::bots::{Draft, PlayerBot};
use crate::store::duels::{self, Fixture};
use crate::web::http::{AppState, Input, Limit, Reply, Visit, html, redirect, show_again};
use crate::web::i18n::{Notice, NoticeQuery, Phrase};
use crate::web::view::{Context, arena};

const SHOWN_DUELS: usize = 8;

/// What a script can use, and the message that explains each.
const REFERENCE: [(&str, &str); 10] = [
    ("me, foe", "reference-snakes"),
    ("turn, width, height, directions", "reference-facts"),
    ("legal_moves(), legal_moves(cell)", "reference-legal"),
    ("reachable(cell)", "reference-reachable"),
    ("is_wall(cell), is_free(cell)", "reference-walls"),
    ("step(cell, direction), cell(x, y)", "reference-step"),
    ("distance(a, b)", "reference-distance"),
    ("random(n)", "reference-random"),
    ("print(value)", "reference-print"),
    ("abs, min, max, array(n, item), len, push, pop, shift, contains, sort", "reference-basics"),
];

#[derive(Template)]
#[template(path = "pages/bot-editor.html")]
struct EditorPage<'a> {
    v: &'a Context,
    id: Option<BotId>,
    /// What tells this blank editor from others.
    editor: &'a str,
    name: &'a str,
    source: &'a str,
    published: bool,
    /// The form holds an edit that has only been tried.
    is_tried: bool,
    /// `None` for a new bot, or if they could not be read.
    duels: Option<Vec<Fixture>>,
    notice: Option<Phrase>,
    complaint: Option<Phrase>,
}

impl<'a> EditorPage<'a> {
    fn blank(v: &'a Context) -> Self {
        Self {
            v,
            id: None,
            editor: v.once(),
            name: "",
            source: EXAMPLE,
            published: false,
            is_tried: false,
            duels: None,
            notice: None,
            complaint: None,
        }
    }
}

#[derive(Deserialize)]
pub struct BotForm {
    #[serde(default)]
    name: Verbatim,
    #[serde(default)]
    source: Verbatim,
    #[serde(default)]
    published: bool,
    /// The house bot to try it against. Trying publishes nothing.
    r#try: Option<HouseBot>,
    editor: Option<String>,
}

#[derive(Deserialize)]
pub struct EditorQuery {
    /// In the address, so that Back leads to the same blank editor.
    editor: Option<String>,
    /// Shows the saved bot in place of a tried edit.
    #[serde(default)]
    saved: bool,
}

fn bot_id(segment: &str) -> Result<BotId> {
    segment.parse().map_err(|_| Rejection::NoBot)
}

pub async fn blank(visit: Visit, app: Data<AppState>, query: Input<EditorQuery>) -> Reply {
    app.require_scripts()?;
    let blank = EditorPage::blank(&visit.context);
    html(&EditorPage { editor: query.editor.as_deref().unwrap_or(blank.editor), ..blank })
}

pub async fn show(
    Visit { context: v, .. }: Visit,
    app: Data<AppState>,
    id: Path<String>,
    asked: Input<NoticeQuery>,
    query: Input<EditorQuery>,
) -> Reply {
    let PlayerBot { id, name, source, published, .. } = bots::own(&app, v.player_id(), bot_id(&id)?).await?;
    let tried = app.read(move |db| store::bots::tried(db, id)).await?.filter(|_| !query.saved);
    let is_tried = tried.is_some();
    let (name, source, published) = tried.unwrap_or((name, source, published));
    html(&EditorPage {
        id: Some(id),
        name: &name,
        source: &source,
        published,
        is_tried,
        duels: Some(latest_duels(&app, id).await?),
        notice: v.notice(asked.among(&[Notice::Saved])),
        ..EditorPage::blank(&v)
    })
}

async fn latest_duels(app: &App, id: BotId) -> store::Result<Vec<Fixture>> {
    app.read(move |db| duels::latest_of_bot(db, id, SHOWN_DUELS)).await
}

pub async fn create(visit: Visit, app: Data<AppState>, form: Input<BotForm>) -> Reply {
    submit(visit, &app, None, &form).await
}

pub async fn save(visit: Visit, app: Data<AppState>, id: Path<String>, form: Input<BotForm>) -> Reply {
    submit(visit, &app, Some(&id), &form).await
}

pub async fn delete(visit: Visit, app: Data<AppState>, id: Path<String>) -> Reply {
    bots::delete(&app, visit.context.player_id(), bot_id(&id)?).await?;
    redirect(&visit.context, "/bots")
}

/// Whatever goes wrong, the form comes back with the text in it.
async fn submit(mut visit: Visit, app: &App, segment: Option<&str>, form: &BotForm) -> Reply {
    let mut id = None;
    let source = form.source.0.replace("\r\n", "\n");
    let published = form.published;
    let submitted = async {
        if let Some(segment) = segment {
            id = Some(bots::own(app, visit.context.player_id(), bot_id(segment)?).await?.id);
        }
        let draft = Draft { name: form.name.0.parse()?, source: source.clone(), published };
        visit.spend(Limit::Searches)?;
        let checked = bots::check(app, visit.caller(), id, draft).await?;
        let player = visit.enrol().await?.id;
        let editor = form.editor.clone().filter(|editor| secret::is_secret(editor));
        let target = id.map_or(Target::New { editor }, Target::Saved);
        let Some(house) = form.r#try else {
            let saved = bots::save(app, player, target, checked).await?;
            return redirect(&visit.context, Notice::Saved.at(format_args!("/bots/{saved}")));
        };
        let edited = bots::keep_for_trial(app, player, target, checked).await?;
        id = Some(edited.id);
        let slug = bouts::play_trial(app, visit.caller(), edited, house).await?;
        redirect(&visit.context, format_args!("/r/{slug}"))
    };
    let problem = match submitted.await {
        Ok(reply) => return Ok(reply),
        Err(problem) => problem,
    };
    let duels = match id {
        Some(id) => latest_duels(app, id).await.ok(),
        None => None,
    };
    let v = &visit.context;
    let name = &form.name.0;
    let complaint = Some(v.say(&problem.phrase));
    let editor = form.editor.as_deref().unwrap_or(v.once());
    show_again(
        &EditorPage { id, editor, name, source: &source, published, duels, complaint, ..EditorPage::blank(v) },
        &problem,
    )
}
