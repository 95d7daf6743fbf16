//! Each language's catalogue in `web/locales`.

use std::cmp::Reverse;
use std::sync::LazyLock;

use actix_web::http::header::{Quality, QualityItem};
use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, PatternElement};
use hashbrown::HashMap;

pub use crate::model::language::Language;

/// The files of one folder of `web/locales`, joined.
macro_rules! messages {
    ($tag:literal) => {
        messages!($tag:
            "shell" "problems" "modes" "lobby" "custom" "game" "results" "races" "replays" "daily" "lists" "players"
            "duel" "bots" "host" "kinds" "contests" "cards"
        )
    };
    ($tag:literal: $($file:literal)+) => {
        concat!($(include_str!(concat!("../locales/", $tag, "/", $file, ".ftl"))),+)
    };
}

impl Language {
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh-Hans",
        }
    }

    pub(crate) fn source(self) -> &'static str {
        match self {
            Self::English => messages!("en"),
            Self::Chinese => messages!("zh-Hans"),
        }
    }

    pub(super) fn catalogue(self) -> &'static Catalogue {
        static CATALOGUES: LazyLock<[Catalogue; Language::ALL.len()]> =
            LazyLock::new(|| Language::ALL.map(Catalogue::load));
        &CATALOGUES[self as usize]
    }

    /// Entries that cannot be read are passed over.
    pub fn negotiate(accept_language: &str) -> Option<Self> {
        let known = |entry: &str| {
            let QualityItem::<String> { item: tag, quality } = entry.trim().parse().ok()?;
            let code = tag.trim().split(['-', '_']).next()?;
            let language = Self::ALL.into_iter().find(|language| code.eq_ignore_ascii_case(language.name()))?;
            (quality > Quality::ZERO).then_some((language, quality))
        };
        let best = accept_language.split(',').filter_map(known).min_by_key(|&(_, quality)| Reverse(quality));
        best.map(|(language, _)| language)
    }
}

pub(super) struct Catalogue {
    pub bundle: FluentBundle<FluentResource>,
    /// Messages that choose no plural, which are most. A move says dozens, so these skip the formatter.
    pub simple: HashMap<String, Vec<Piece>>,
}

pub(super) enum Piece {
    Text(String),
    Variable(String),
}

impl Catalogue {
    fn load(language: Language) -> Self {
        let resource = FluentResource::try_new(language.source().into()).expect("the catalogues parse");
        let simple = resource.entries().filter_map(simple_message).collect();
        let mut bundle = FluentBundle::new_concurrent(vec![language.tag().parse().expect("the tags are valid")]);
        // Isolation marks would end up in text that players copy.
        bundle.set_use_isolating(false);
        bundle.add_resource(resource).expect("no message is defined twice");
        Self { bundle, simple }
    }
}

fn simple_message(entry: &Entry<&str>) -> Option<(String, Vec<Piece>)> {
    let Entry::Message(message) = entry else { return None };
    let piece = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => Some(Piece::Text((*value).into())),
        PatternElement::Placeable { expression: Expression::Inline(InlineExpression::VariableReference { id }) } => {
            Some(Piece::Variable(id.name.into()))
        }
        PatternElement::Placeable { .. } => None,
    };
    Some((message.id.name.into(), message.value.as_ref()?.elements.iter().map(piece).collect::<Option<_>>()?))
}
