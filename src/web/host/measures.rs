//! `/host/{kind}/{id}/{verb}`: the question before a measure, and taking it.

use actix_web::web::{Data, Path};
use askama::Template;
use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray};

use super::session::{Form, Host};
use crate::app::host::moderation::{self, Measure};
use crate::app::{App, Rejection};
use crate::model::fields::{self, Verbatim};
use crate::model::subject::{Subject, SubjectKind};
use crate::name::MAX_CHARS;
use crate::store::subjects::{self, Entry};
use crate::variants::{by_name, named};
use crate::web::http::{AppState, Problem, Reply, html, redirect, show_again};
use crate::web::i18n::Phrase;
use crate::web::view::Context;

#[derive(Clone, Copy, PartialEq, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Verb {
    Rename,
    Ban,
    Pardon,
    Remove,
    Dismiss,
}
named!(Verb);

impl Verb {
    /// Those that the page offers for an entry.
    pub fn offered(entry: &Entry) -> Vec<Self> {
        let suits = |verb: &Self| match verb {
            Self::Rename | Self::Remove => true,
            Self::Ban => !entry.is_banned && entry.subject.kind != SubjectKind::Flock,
            Self::Pardon => entry.is_banned || entry.is_renamed,
            Self::Dismiss => false,
        };
        Self::ALL.into_iter().filter(suits).collect()
    }

    pub fn path(&self, subject: &Subject) -> String {
        format!("/host/{}/{}/{}", subject.kind.name(), subject.id, self.name())
    }

    pub fn label(&self) -> &'static str {
        match self {
            Self::Rename => "host-rename",
            Self::Ban => "host-ban",
            Self::Pardon => "host-pardon",
            Self::Remove => "host-remove",
            Self::Dismiss => "host-dismiss",
        }
    }

    pub fn done(self) -> &'static str {
        match self {
            Self::Rename => "host-renamed",
            Self::Ban => "host-banned",
            Self::Pardon => "host-pardoned",
            Self::Remove => "host-removed",
            Self::Dismiss => "host-dismissed",
        }
    }

    /// The message that says what it does to a subject of some `kind`.
    fn effect(&self) -> &'static str {
        match self {
            Self::Rename => "host-rename-effect",
            Self::Ban => "host-ban-effect",
            Self::Pardon => "host-pardon-effect",
            Self::Remove => "host-remove-effect",
            Self::Dismiss => "host-dismiss-effect",
        }
    }

    fn is_destructive(&self) -> bool {
        matches!(self, Self::Ban | Self::Remove)
    }
}

#[derive(Template)]
#[template(path = "host/measure.html")]
struct QuestionPage<'a> {
    v: &'a Context,
    entry: Entry,
    verb: Verb,
    form: &'a MeasureForm,
    complaint: Option<Phrase>,
}

#[derive(Deserialize)]
pub struct MeasureForm {
    #[serde(default)]
    name: Verbatim,
    #[serde(default)]
    confirm: bool,
    /// It began at a report, or else at this search. The host goes back there.
    #[serde(default)]
    reported: bool,
    find: Option<String>,
}

impl MeasureForm {
    fn way_back(&self, done: Option<Verb>) -> String {
        let part = if self.reported { "reports" } else { "names" };
        let said = [("part", done.map(|_| part.into())), ("done", done.map(|verb| verb.name().into()))];
        format!("/host?{}#{part}", fields::encode([("find", self.find.clone())].into_iter().chain(said)))
    }
}

type Segments = Path<(String, String, String)>;

async fn find(app: &App, segments: Segments) -> Result<(Entry, Verb), Problem> {
    let (kind, id, verb) = segments.into_inner();
    let read = || Some((Subject { kind: by_name(&kind)?, id: id.parse().ok()? }, by_name(&verb)?));
    let (subject, verb) = read().ok_or(Problem::not_found("problem-no-page"))?;
    Ok((app.read(move |db| subjects::load(db, subject)).await?.ok_or(Rejection::NoName)?, verb))
}

pub async fn ask(Host(host): Host, app: Data<AppState>, segments: Segments, form: Form<MeasureForm>) -> Reply {
    let (entry, verb) = find(&app, segments).await?;
    html(&QuestionPage { v: &host.visit.context, entry, verb, form: &*form?, complaint: None })
}

pub async fn take(Host(host): Host, app: Data<AppState>, segments: Segments, form: Form<MeasureForm>) -> Reply {
    let v = &host.visit.context;
    let form = &*form?;
    let (entry, verb) = find(&app, segments).await?;
    if verb.is_destructive() && !form.confirm {
        return html(&QuestionPage { v, entry, verb, form, complaint: None });
    }
    let taken = async {
        let measure = match verb {
            Verb::Rename => Measure::Rename(form.name.0.parse()?),
            Verb::Ban => Measure::Ban,
            Verb::Pardon => Measure::Pardon,
            Verb::Remove => Measure::Remove,
            Verb::Dismiss => Measure::Dismiss,
        };
        Ok::<_, Problem>(moderation::take(&app, entry.subject, measure).await?)
    };
    match taken.await {
        Ok(()) => redirect(v, form.way_back(Some(verb))),
        Err(problem) => {
            show_again(&QuestionPage { v, entry, verb, form, complaint: Some(v.say(&problem.phrase)) }, &problem)
        }
    }
}
