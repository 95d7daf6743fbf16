//! A finished game's links, and text to copy.

use super::context::Context;
use crate::model::ReplaySlug;
use crate::model::mode::Mode;
use crate::portable;
use crate::store::duels::Fixture;
use crate::store::records::Replay;

const PROGRESS_SQUARES: usize = 10;

/// Paths are within the site.
pub struct Share {
    pub replay: String,
    pub portable: String,
    pub challenge: Option<String>,
    /// Lines to paste into a chat, which give nothing away.
    pub boast: Option<String>,
    /// The boast is the thing to share, since others cannot watch this replay before they have played.
    pub is_daily: bool,
}

impl Share {
    fn new(slug: ReplaySlug, code: &str) -> Self {
        Self {
            replay: format!("/r/{slug}"),
            portable: format!("/p/{code}"),
            challenge: None,
            boast: None,
            is_daily: false,
        }
    }

    pub fn of_duel(fixture: &Fixture) -> Self {
        Self::new(fixture.slug.into(), &portable::of_duel(&fixture.duel))
    }

    pub fn of_tiles(v: &Context, Replay { record, game, deal, deal_slug, .. }: &Replay) -> Self {
        let summary = &record.summary;
        let challenge = format!("/c/{deal_slug}");
        let total = game.board().layout().tile_count();
        let filled = summary.cleared * PROGRESS_SQUARES / total;
        // A retry began half-way, and has no place among the results on its deal.
        let boast = v
            .t("share-boast")
            .with("site", v.site_name())
            .with("mode", v.mode(&summary.mode))
            .with("squares", ["🟩".repeat(filled), "⬜".repeat(PROGRESS_SQUARES - filled)].concat())
            .with("percent", summary.cleared * 100 / total)
            .with("result", v.named("result", summary.finish.name()))
            .with("count", summary.props)
            .with("time", v.duration(&summary.millis))
            .with(
                "link",
                v.shared(if summary.mode == Mode::Retry { format!("/r/{}", summary.slug) } else { challenge.clone() }),
            );
        Self {
            challenge: Some(challenge),
            boast: Some(boast.to_string()),
            is_daily: matches!(summary.mode, Mode::Daily(_) | Mode::DailyPuzzle(_)),
            ..Self::new(summary.slug, &deal.code(game))
        }
    }
}
