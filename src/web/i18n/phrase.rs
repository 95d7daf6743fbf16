//! Every word that a visitor reads is a `Phrase`, looked up in their language's catalogue.

use std::borrow::Cow;
use std::fmt::{self, Display};

use fluent_bundle::{FluentArgs, FluentValue};

use super::language::{Language, Piece};

/// A message and its arguments. It is plain text: templates escape it like any other value.
#[derive(Clone, Debug)]
pub struct Phrase {
    language: Language,
    key: Cow<'static, str>,
    arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug)]
pub enum Argument {
    Number(i64),
    Text(String),
    Phrase(Phrase),
}

impl Phrase {
    pub fn new(key: impl Into<Cow<'static, str>>) -> Self {
        Self { language: Language::default(), key: key.into(), arguments: Vec::new() }
    }

    /// The message `group-name`.
    pub fn named(group: &str, name: impl Display) -> Self {
        Self::new(format!("{group}-{name}"))
    }

    pub fn with(mut self, name: &'static str, value: impl ToArgument) -> Self {
        self.arguments.push((name, value.to_argument()));
        self
    }

    pub fn spoken_in(self, language: Language) -> Self {
        Self { language, ..self }
    }

    fn write(&self, language: Language, out: &mut fmt::Formatter) -> fmt::Result {
        let Some(pieces) = language.catalogue().simple.get(&*self.key) else {
            return out.write_str(&self.formatted(language).unwrap_or_else(|| self.unsayable()));
        };
        pieces.iter().try_for_each(|piece| match piece {
            Piece::Text(text) => out.write_str(text),
            Piece::Variable(wanted) => match self.arguments.iter().rfind(|(name, _)| name == wanted) {
                Some((_, Argument::Number(number))) => out.write_str(itoa::Buffer::new().format(*number)),
                Some((_, Argument::Text(text))) => out.write_str(text),
                Some((_, Argument::Phrase(phrase))) => phrase.write(language, out),
                None => out.write_str(&self.unsayable()),
            },
        })
    }

    fn formatted(&self, language: Language) -> Option<String> {
        let value = |argument: &Argument| match argument {
            Argument::Number(number) => FluentValue::from(number),
            Argument::Text(text) => text.clone().into(),
            Argument::Phrase(phrase) => phrase.clone().spoken_in(language).to_string().into(),
        };
        let arguments: FluentArgs = self.arguments.iter().map(|(name, argument)| (*name, value(argument))).collect();
        let bundle = &language.catalogue().bundle;
        let mut errors = Vec::new();
        let text = bundle.format_pattern(bundle.get_message(&self.key)?.value()?, Some(&arguments), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }

    /// A missing message or argument fails the tests, and shows a visitor its key.
    fn unsayable(&self) -> String {
        if cfg!(debug_assertions) {
            panic!("the catalogue cannot say {self:?}");
        }
        self.key.to_string()
    }
}

impl From<&'static str> for Phrase {
    fn from(key: &'static str) -> Self {
        Self::new(key)
    }
}

impl Display for Phrase {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.write(self.language, formatter)
    }
}

/// Like `Into<Argument>`, but it sees through the references that templates add.
pub trait ToArgument {
    fn to_argument(&self) -> Argument;
}

impl<T: ToArgument + ?Sized> ToArgument for &T {
    fn to_argument(&self) -> Argument {
        (**self).to_argument()
    }
}

impl ToArgument for Phrase {
    fn to_argument(&self) -> Argument {
        Argument::Phrase(self.clone())
    }
}

macro_rules! arguments {
    ($variant:ident from $($type:ty),+: |$value:ident| $convert:expr) => {$(
        impl ToArgument for $type {
            fn to_argument(&self) -> Argument {
                let $value = self;
                Argument::$variant($convert)
            }
        }
    )+};
}

arguments!(Number from u8, u16, u32, u64, usize, i16, i32, i64: |number| i64::try_from(*number as i128).unwrap_or(i64::MAX));
arguments!(Text from str, String, jiff::civil::Date: |text| text.to_string());
