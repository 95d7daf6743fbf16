//! Every word that a visitor reads. The catalogues are in `web/locales`.

pub mod complaints;
mod language;
mod notice;
mod phrase;

pub use language::Language;
pub use notice::{Notice, NoticeQuery};
pub use phrase::{Phrase, ToArgument};
