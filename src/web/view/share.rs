//! A finished game's links, and text to copy.

use super::context::Context;
use super::{dare, graph};
use crate::app::{App, Result, replays};
use crate::model::contest::Score;
use crate::model::daily::Daily;
use crate::portable;
use crate::store::duels::Fixture;
use crate::store::records::Replay;
use crate::tiles::game::Game;

const MOST_SQUARES: usize = 10;

/// Paths are within the site.
pub struct Share {
    pub replay: String,
    /// `None` if the replay's own link is the portable one.
    pub portable: Option<String>,
    pub challenge: Option<String>,
    /// Lines to paste into a chat, which end in the link and give nothing away.
    pub boast: Option<String>,
    /// The boast is the thing to share.
    pub is_daily: bool,
    /// Strangers cannot watch it yet, so an animation or an embedded viewer would show them nothing.
    pub is_shielded: bool,
}

impl Share {
    fn of_link(replay: String) -> Self {
        Self { replay, portable: None, challenge: None, boast: None, is_daily: false, is_shielded: false }
    }

    /// The id of the field that holds the thing to share.
    pub fn main_field(&self) -> &'static str {
        if self.is_daily { "share-text" } else { "share-replay" }
    }

    pub fn of_duel(fixture: &Fixture) -> Self {
        let portable = Some(format!("/p/{}", portable::of_duel(&fixture.duel)));
        Self { portable, ..Self::of_link(format!("/r/{}", fixture.slug)) }
    }

    /// `game` is `None` for a duel.
    pub async fn of_portable(app: &App, path: &str, game: Option<&Game>) -> Result<Self> {
        let is_shielded = if let Some(game) = game { is_shielded(app, game).await? } else { false };
        Ok(Self { is_shielded, ..Self::of_link(path.into()) })
    }

    pub async fn of_tiles(v: &Context, app: &App, replay: &Replay) -> Result<Self> {
        let Replay { record, game, deal, deal_slug, .. } = replay;
        let summary = &record.summary;
        let link = format!("/r/{}", summary.slug);
        let score = Score::of(game, Some(summary.millis));
        let figures = if score.is_won { v.t("contest-figures-won") } else { v.t("contest-figures-lost") };
        let boast = v
            .t("share-boast")
            .with("site", v.site_name())
            .with("mode", v.mode(&summary.mode))
            .with("squares", squares(game))
            .with("figures", dare::with_score(figures, &score).with("total", game.board().kinds().len()))
            .with("link", v.shared(&link));
        Ok(Self {
            replay: link,
            portable: Some(format!("/p/{}", deal.code(game))),
            challenge: Some(format!("/c/{deal_slug}")),
            boast: Some(boast.to_string()),
            is_daily: Daily::of(summary.mode).is_some(),
            is_shielded: is_shielded(app, game).await?,
        })
    }
}

async fn is_shielded(app: &App, game: &Game) -> Result<bool> {
    Ok(replays::shield_on(app, None, game.board()).await?.is_some())
}

/// A square for each stretch of the deal, coloured by how full the bar was on average, in sevenths.
fn squares(game: &Game) -> String {
    let slots = usize::from(game.board().rules().slots);
    let stretches = graph::stretches(game, MOST_SQUARES);
    let lost_in = stretches.iter().rposition(|bars| !bars.is_empty()).filter(|_| !game.position().is_won());
    let sevenths = |bars: &[usize]| (bars.iter().sum::<usize>() * 7).checked_div(bars.len() * slots);
    let square = |(index, bars): (usize, &Vec<usize>)| match sevenths(bars) {
        _ if Some(index) == lost_in => '💥',
        None => '⬜',
        Some(0 | 1) => '🟩',
        Some(2) => '🟨',
        Some(3) => '🟧',
        Some(_) => '🟥',
    };
    stretches.iter().enumerate().map(square).collect()
}
