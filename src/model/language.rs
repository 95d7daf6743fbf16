//! The languages of the site.

use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray};

use crate::variants::named;

/// A language's name is its primary subtag, as in the cookie and in Accept-Language.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, IntoStaticStr, VariantArray)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    #[strum(serialize = "en")]
    English,
    #[serde(rename = "zh")]
    #[strum(serialize = "zh")]
    Chinese,
}
named!(Language);
