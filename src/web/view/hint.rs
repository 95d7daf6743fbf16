//! A hint, in a sentence.

use super::context::Context;
use crate::tiles::advice::Advice;
use crate::tiles::moves::{Hint, Prop};
use crate::web::i18n::Phrase;

/// A game records only `hint`. Its reason is kept in memory, so a restart leaves the plainer sentences.
pub fn sentence(v: &Context, hint: Hint, reason: Option<&Advice>) -> Phrase {
    match (reason, hint) {
        (Some(Advice::Match { kind, .. }), _) => v.t("hint-match").with("kind", v.kind(kind)),
        (Some(Advice::Dig { .. }), _) => v.t("hint-dig"),
        (Some(Advice::Rescue(props)), _) => v.t("hint-rescue").with("props", in_order(props)),
        (Some(Advice::Hopeless), _) => v.t("hint-hopeless"),
        (Some(Advice::NoRescueFound), _) => v.t("hint-no-rescue"),
        (Some(Advice::NotFound), _) | (None, Hint::NotFound) => v.t("hint-not-found"),
        (None, Hint::Tile(_)) => v.t("hint-tile"),
        (None, Hint::NoWin) => v.t("hint-no-win"),
    }
}

/// Such as "shelve twice, then shuffle".
fn in_order(props: &[Prop]) -> Phrase {
    let repeated = |run: &[Prop]| {
        Phrase::new("hint-repeat").with("prop", Phrase::named("remedy", run[0].name())).with("times", run.len())
    };
    let then = |first, next| Phrase::new("hint-then").with("first", first).with("next", next);
    props.chunk_by(PartialEq::eq).map(repeated).reduce(then).unwrap_or_else(|| Phrase::new("text-none"))
}
