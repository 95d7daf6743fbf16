//! `/ranking`: every chart, with the visitor's own place.

use askama::Template;
use jiff::civil::Date;

use crate::store::dailies;
use crate::store::standings::{self, Chart, Cursor, Score, Standing};
use crate::web::view::paging;
use crate::web::visit::Visit;
use crate::web::{Reply, fields};

const PAGE_SIZE: usize = 25;

#[derive(Template)]
#[template(path = "pages/ranking.html")]
struct Page<'a> {
    v: &'a Visit,
    charts: [Chart; 7],
    chart: Chart,
    earlier: Option<Date>,
    later: Option<Date>,
    standings: Vec<Standing>,
    /// The visitor's own, or their flock's.
    own: Option<Standing>,
    next: Option<Cursor>,
    is_first_page: bool,
}

impl Page<'_> {
    fn link(&self, chart: &Chart, day: Option<&Date>, after: Option<&Cursor>) -> String {
        let query = fields::encode([
            ("chart", Some(chart.name().into())),
            ("day", day.copied().or(chart.day()).map(|day| day.to_string())),
            ("after", after.map(|(score, entrant)| format!("{score}.{entrant}"))),
        ]);
        self.v.url(format_args!("/ranking?{query}"))
    }

    fn columns(&self) -> &'static [&'static str] {
        match self.chart {
            Chart::Daily(_) => &["left", "props", "time"],
            Chart::Flocks(_) => &["wins", "cleared"],
            Chart::DailyWins => &["wins"],
            Chart::Streaks => &["streak"],
            Chart::Stars => &["stars"],
            Chart::Duels => &["rating"],
            Chart::Ladder => &["rating", "challenge"],
        }
    }

    fn is_own(&self, standing: &Standing) -> bool {
        self.own.as_ref().is_some_and(|own| own.entrant == standing.entrant)
    }

    /// The page, and after it the visitor's own standing if that is not on it.
    fn rows(&self) -> impl Iterator<Item = &Standing> {
        self.standings
            .iter()
            .chain(self.own.iter().filter(|_| !self.standings.iter().any(|standing| self.is_own(standing))))
    }
}

pub async fn show(visit: Visit) -> Reply {
    let (query, today) = (visit.query(), visit.live().clock.today());
    let day = query.day("day")?.unwrap_or(today).min(today);
    let charts = [
        Chart::Daily(day),
        Chart::Flocks(day),
        Chart::DailyWins,
        Chart::Streaks,
        Chart::Stars,
        Chart::Duels,
        Chart::Ladder,
    ];
    let chart = query.choice("chart", &charts, Chart::name)?.unwrap_or(charts[0]);
    let after = query.read("after", "field-malformed", |text| {
        text.split_once('.').and_then(|(score, entrant)| score.parse().ok().zip(entrant.parse().ok()))
    })?;
    let entrant = visit.player.as_ref().and_then(|player| match chart {
        Chart::Flocks(_) => player.flock.as_ref().map(|flock| flock.id),
        Chart::Ladder => None,
        _ => Some(player.id),
    });
    let read = visit.live().store.read(move |db| {
        let own = entrant.map(|entrant| standings::of(db, chart, entrant)).transpose()?.flatten();
        let neighbours = (dailies::days_before(db, day, 1)?.pop(), dailies::day_after(db, day)?);
        Ok((standings::page(db, chart, after, PAGE_SIZE + 1)?, own, neighbours))
    });
    let (mut standings, own, (earlier, later)) = read.await?;
    let next = paging::cut(&mut standings, PAGE_SIZE).map(|last| last.cursor);
    let later = (day < today).then(|| later.unwrap_or(today));
    visit.html(&Page { v: &visit, charts, chart, earlier, later, standings, own, next, is_first_page: after.is_none() })
}
