//! `/ranking`: every chart, with the visitor's own place.

use actix_web::web::Data;
use askama::Template;
use jiff::civil::Date;
use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray};

use crate::model::charts::{Chart, ChartName, Score};
use crate::model::fields::{self, Day};
use crate::store::dailies;
use crate::store::standings::{self, Cursor, Standing};
use crate::variants::named;
use crate::web::http::{AppState, Input, Reply, Visit, html};
use crate::web::view::{Context, paging};

const PAGE_SIZE: usize = 25;

/// One tab of the page, which holds a few charts.
#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum ChartTab {
    Day,
    Ever,
    Duel,
}
named!(ChartTab);

impl ChartTab {
    fn of(chart: Chart) -> Self {
        match chart {
            Chart::Daily(_) | Chart::Puzzle(_) | Chart::Flocks(_) => Self::Day,
            Chart::DailyWins | Chart::Streaks | Chart::Puzzlers | Chart::Stars => Self::Ever,
            Chart::Duels | Chart::Ladder => Self::Duel,
        }
    }
}

#[derive(Template)]
#[template(path = "pages/ranking.html")]
struct RankingPage<'a> {
    v: &'a Context,
    /// Those that anyone is on, besides the dailies and the one shown.
    offered: Vec<Chart>,
    chart: Chart,
    earlier: Option<Date>,
    later: Option<Date>,
    standings: Vec<Standing>,
    /// The visitor's own, or their flock's.
    own: Option<Standing>,
    next: Option<Cursor>,
    is_first_page: bool,
    is_today: bool,
    runs_scripts: bool,
}

impl RankingPage<'_> {
    fn link(&self, chart: &Chart, day: Option<&Date>, after: Option<&Cursor>) -> String {
        let query = fields::encode([
            ("chart", Some(chart.name().into())),
            ("day", day.copied().or(chart.day()).map(|day| day.to_string())),
            ("after", after.map(|(score, entrant)| format!("{score}.{entrant}"))),
        ]);
        self.v.url(format_args!("/ranking?{query}"))
    }

    fn charts_in(&self, tab: ChartTab) -> Vec<Chart> {
        self.offered.iter().copied().filter(|&chart| ChartTab::of(chart) == tab).collect()
    }

    /// The tabs that hold a chart, each with its first.
    fn tabs(&self) -> Vec<(ChartTab, Chart)> {
        ChartTab::ALL.into_iter().filter_map(|tab| Some((tab, *self.charts_in(tab).first()?))).collect()
    }

    fn columns(&self) -> &'static [&'static str] {
        match self.chart {
            Chart::Daily(_) => &["column-left", "column-props", "column-time"],
            Chart::Puzzle(_) => &["column-left", "column-time"],
            Chart::Flocks(_) => &["column-wins", "column-cleared"],
            Chart::DailyWins => &["column-wins"],
            Chart::Streaks => &["column-streak"],
            Chart::Stars => &["column-stars"],
            Chart::Duels | Chart::Puzzlers => &["column-rating"],
            Chart::Ladder => &["column-rating", "column-challenge"],
        }
    }

    /// Whether the visitor's own row is missing from everyone else's list. A flock's never is.
    fn is_hidden(&self) -> bool {
        !matches!(self.chart, Chart::Flocks(_)) && self.v.player.as_ref().is_some_and(|player| player.hidden)
    }

    fn is_own(&self, standing: &Standing) -> bool {
        self.own.as_ref().is_some_and(|own| own.entrant == standing.entrant)
    }

    /// The page and the visitor's own standing, in order. A hidden player's is on no page.
    fn rows(&self) -> Vec<&Standing> {
        let mut rows = Vec::from_iter(self.standings.iter().chain(&self.own));
        rows.sort_by_key(|standing| standing.cursor);
        rows.dedup_by_key(|standing| standing.entrant);
        rows
    }
}

#[derive(Deserialize)]
pub struct RankingQuery {
    chart: Option<ChartName>,
    day: Option<Day>,
    after: Option<CursorText>,
}

/// A `Cursor`, with a dot between its numbers.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
struct CursorText(Cursor);

impl TryFrom<String> for CursorText {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let cursor = text.split_once('.').and_then(|(score, entrant)| score.parse().ok().zip(entrant.parse().ok()));
        cursor.map(Self).ok_or("not two numbers")
    }
}

pub async fn show(visit: Visit, app: Data<AppState>, query: Input<RankingQuery>) -> Reply {
    let today = app.clock.today();
    let day = query.day.map_or(today, |Day(day)| day.min(today));
    let chart = query.chart.unwrap_or(ChartName::Daily).on(day);
    let after = query.after.map(|CursorText(cursor)| cursor);
    let entrant = visit.context.player.as_ref().and_then(|player| match chart {
        Chart::Flocks(_) => player.flock.as_ref().map(|flock| flock.id.0),
        Chart::Ladder => None,
        _ => Some(player.id.0),
    });
    let read = app.read(move |db| {
        let own = entrant.map(|entrant| standings::of(db, chart, entrant)).transpose()?.flatten();
        let neighbours = (dailies::days_before(db, day, 1)?.pop(), dailies::day_after(db, day)?);
        let mut offered = Vec::new();
        for other in ChartName::ALL.map(|name| name.on(day)) {
            if [chart, Chart::Daily(day), Chart::Puzzle(day)].contains(&other) || standings::has_any(db, other)? {
                offered.push(other);
            }
        }
        Ok((standings::page(db, chart, after, PAGE_SIZE + 1)?, own, neighbours, offered))
    });
    let (mut standings, own, (earlier, later), offered) = read.await?;
    let next = paging::cut(&mut standings, PAGE_SIZE).map(|last| last.cursor);
    let later = (day < today).then(|| later.unwrap_or(today));
    html(&RankingPage {
        v: &visit.context,
        offered,
        chart,
        earlier,
        later,
        standings,
        own,
        next,
        is_first_page: after.is_none(),
        is_today: chart.day() == Some(today),
        runs_scripts: app.settings.bot_scripts,
    })
}

/// Losing a daily better than the others earns a place, but no medal.
fn has_medal(score: &Score) -> bool {
    !matches!(score, Score::Daily { left: 1.., .. })
}
