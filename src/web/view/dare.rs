//! A finished game as a dare, in words: who did what, and what there is to beat.

use super::Context;
use super::context::duration;
use crate::clock::SECOND;
use crate::model::contest::{Margin, Score};
use crate::store::records::Record;
use crate::web::i18n::Phrase;

pub struct Dare<'a> {
    /// A portable link has none, and so no sender.
    pub record: Option<&'a Record>,
    pub score: Score,
    /// How many tiles the deal has.
    pub total: usize,
}

impl Dare<'_> {
    /// Who did what.
    pub fn feat(&self, v: &Context) -> Phrase {
        let feat = match (self.record, self.score.is_won) {
            (Some(record), true) => v.t("dare-won").with("name", name(&record.name)),
            (Some(record), false) => v.t("dare-lost").with("name", name(&record.name)),
            (None, true) => v.t("dare-unsigned-won"),
            (None, false) if self.score.cleared > 0 => v.t("dare-unsigned-lost"),
            (None, false) => v.t("dare-deal"),
        };
        self.with_figures(feat)
    }

    pub fn target(&self, v: &Context) -> Phrase {
        self.with_figures(match self.score {
            Score { is_won: true, millis: Some(_), .. } => v.t("dare-beat-time"),
            Score { is_won: true, .. } => v.t("dare-beat-props"),
            Score { cleared: 0, .. } => v.t("dare-clear"),
            _ => v.t("dare-beat-tiles"),
        })
    }

    /// The second line of its preview.
    pub fn description(&self, v: &Context) -> Phrase {
        let Some(record) = self.record else { return self.target(v) };
        v.t("joined").with("first", v.mode(&record.summary.mode)).with("second", self.target(v))
    }

    fn with_figures(&self, phrase: Phrase) -> Phrase {
        with_score(phrase, &self.score).with("total", self.total)
    }
}

/// A player's name, which is gone once they are deleted.
pub fn name(name: &Option<String>) -> Phrase {
    name.as_ref().map_or_else(|| Phrase::new("player-deleted"), |name| Phrase::new("as-is").with("text", name))
}

/// Gives a message the arguments `cleared`, `props` and `time`.
pub fn with_score(phrase: Phrase, score: &Score) -> Phrase {
    phrase.with("cleared", score.cleared).with("props", score.props).with("time", duration(score.millis.unwrap_or(0)))
}

pub fn margin(margin: Margin) -> Phrase {
    match margin {
        Margin::Tiles(count) => Phrase::new("margin-tiles").with("count", count),
        Margin::Props(count) => Phrase::new("margin-props").with("count", count),
        Margin::Time(..SECOND) => Phrase::new("margin-instant"),
        Margin::Time(millis) => Phrase::new("as-is").with("text", duration(millis)),
    }
}
