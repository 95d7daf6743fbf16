//! `/me`: the player's name and what they have played.

use askama::Template;
use jiff::ToSpan;
use jiff::civil::Date;

use crate::name::{MAX_CHARS, Name};
use crate::store::dailies::{self, Try};
use crate::store::players::{self, PlayerId};
use crate::store::progress::{self, Tally};
use crate::store::standings::{self, Chart};
use crate::store::{self, Db};
use crate::web::Reply;
use crate::web::fields::Fields;
use crate::web::limits::Limit;
use crate::web::phrase::Phrase;
use crate::web::visit::Visit;

const CALENDAR_WEEKS: i64 = 5;

#[derive(Default)]
struct Career {
    tallies: Vec<Tally>,
    streak: i64,
    best_streak: i64,
    stars: i64,
    /// Whole weeks from a Monday, up to this one.
    calendar: Vec<(Date, Option<Try>)>,
}

impl Career {
    fn load(db: &Db, player: PlayerId, today: Date) -> store::Result<Self> {
        let first = today
            .saturating_sub((i64::from(today.weekday().to_monday_zero_offset()) + 7 * (CALENDAR_WEEKS - 1)).days());
        let tries = dailies::tries(db, player, first, today)?;
        let with_try = |day| (day, tries.iter().find(|(tried, _)| *tried == day).map(|&(_, went)| went));
        Ok(Self {
            tallies: progress::tallies(db, player)?,
            streak: dailies::current_streak(db, player, today)?,
            best_streak: standings::count(db, Chart::Streaks, player)?,
            stars: standings::count(db, Chart::Stars, player)?,
            calendar: first.series(1.day()).take(7 * CALENDAR_WEEKS as usize).map(with_try).collect(),
        })
    }

    fn games(&self) -> u32 {
        self.tallies.iter().map(|tally| tally.games).sum()
    }
}

#[derive(Template)]
#[template(path = "pages/profile.html")]
struct Page<'a> {
    v: &'a Visit,
    career: &'a Career,
    today: Date,
    name: &'a str,
    notice: Option<Phrase>,
    complaint: Option<Phrase>,
}

impl<'a> Page<'a> {
    fn new(v: &'a Visit, career: &'a Career) -> Self {
        let name = v.player.as_ref().map_or("", |player| &player.name);
        Self {
            v,
            career,
            today: v.live().clock.today(),
            name,
            notice: v.notice(&["saved", "signed-in"]),
            complaint: None,
        }
    }
}

async fn career(visit: &Visit) -> store::Result<Career> {
    let Some(player) = visit.player_id() else { return Ok(Career::default()) };
    let today = visit.live().clock.today();
    visit.live().store.read(move |db| Career::load(db, player, today)).await
}

pub async fn show(visit: Visit) -> Reply {
    visit.html(&Page::new(&visit, &career(&visit).await?))
}

pub async fn rename(mut visit: Visit, fields: Fields) -> Reply {
    let renamed = async {
        let name: Name = fields.raw("name").parse()?;
        visit.within(Limit::Edits)?;
        let player = visit.enrol().await?.id;
        visit.live().store.write(move |db| players::rename(db, player, &name)).await?;
        visit.live().note_roster_change();
        visit.redirect("/me?notice=saved")
    };
    let renamed = renamed.await;
    if renamed.is_ok() {
        return renamed;
    }
    let career = career(&visit).await?;
    visit.or_form(renamed, |complaint| {
        visit.html(&Page { name: fields.raw("name"), complaint: Some(complaint), ..Page::new(&visit, &career) })
    })
}
