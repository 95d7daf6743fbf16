//! Each language's catalogue in `web/locales`.

use std::cmp::Reverse;
use std::sync::OnceLock;

use actix_web::http::header::{Quality, QualityItem};
use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, PatternElement};
use fluent_syntax::{parser, serializer};
use hashbrown::HashMap;

pub use crate::model::language::Language;

/// The files of one folder of `web/locales`.
macro_rules! messages {
    ($tag:literal) => {
        messages!($tag:
            "shell" "problems" "modes" "lobby" "custom" "game" "results" "races" "replays" "daily" "lists" "players"
            "duel" "bots" "host" "kinds" "contests" "cards"
        )
    };
    ($tag:literal: $($file:literal)+) => {
        &[$(include_str!(concat!("../locales/", $tag, "/", $file, ".ftl"))),+]
    };
}

impl Language {
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh-Hans",
        }
    }

    fn files(self) -> &'static [&'static str] {
        match self {
            Self::English => messages!("en"),
            Self::Chinese => messages!("zh-Hans"),
        }
    }

    pub(super) fn catalogue(self) -> &'static Catalogue {
        static CATALOGUES: [OnceLock<Catalogue>; Language::ALL.len()] = [const { OnceLock::new() }; _];
        CATALOGUES[self as usize].get_or_init(|| Catalogue::load(self))
    }

    #[cfg(test)]
    pub(crate) fn keys(self) -> impl Iterator<Item = &'static str> {
        self.files().iter().flat_map(|file| file.lines()).filter_map(|line| Some(line.split_once(" =")?.0))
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
    /// Messages that choose no plural, which are most. They skip the formatter, and take a tenth of its memory.
    pub simple: HashMap<&'static str, Box<[Piece]>>,
    /// The others.
    pub bundle: FluentBundle<FluentResource>,
}

pub(super) enum Piece {
    Text(&'static str),
    Variable(&'static str),
}

impl Catalogue {
    fn load(language: Language) -> Self {
        let mut simple = HashMap::new();
        let mut others = String::new();
        for &file in language.files() {
            let mut resource = parser::parse_runtime(file).expect("the catalogues parse");
            resource.body.retain(|entry| {
                let Some((key, pieces)) = simple_message(entry) else { return true };
                assert!(simple.insert(key, pieces).is_none(), "{key} is defined twice");
                false
            });
            others += &serializer::serialize(&resource);
        }
        let mut bundle = FluentBundle::new_concurrent(vec![language.tag().parse().expect("the tags are valid")]);
        // Isolation marks would end up in text that players copy.
        bundle.set_use_isolating(false);
        let others = FluentResource::try_new(others).expect("the catalogues parse");
        bundle.add_resource(others).expect("no message is defined twice");
        Self { simple, bundle }
    }
}

fn simple_message(entry: &Entry<&'static str>) -> Option<(&'static str, Box<[Piece]>)> {
    let Entry::Message(message) = entry else { return None };
    let piece = |element: &PatternElement<&'static str>| match element {
        PatternElement::TextElement { value } => Some(Piece::Text(value)),
        PatternElement::Placeable { expression: Expression::Inline(InlineExpression::VariableReference { id }) } => {
            Some(Piece::Variable(id.name))
        }
        PatternElement::Placeable { .. } => None,
    };
    Some((message.id.name, message.value.as_ref()?.elements.iter().map(piece).collect::<Option<_>>()?))
}
