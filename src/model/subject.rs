//! What has a name that others see, and so can be reported and moderated.

use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray};

use crate::variants::named;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum SubjectKind {
    Player,
    Bot,
    Flock,
}
named!(SubjectKind);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Subject {
    pub kind: SubjectKind,
    pub id: i64,
}
