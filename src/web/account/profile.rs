//! `/me`: the player's name and what they have played.

use actix_web::web::Data;
use askama::Template;
use jiff::ToSpan;
use jiff::civil::Date;
use serde::Deserialize;

use crate::app::{App, accounts};
use crate::clock::Millis;
use crate::model::PlayerId;
use crate::model::charts::Chart;
use crate::model::daily::week_of;
use crate::model::fields::Verbatim;
use crate::model::results::Try;
use crate::name::MAX_CHARS;
use crate::store::progress::{self, PuzzleProgress, Tally};
use crate::store::{self, Db, dailies, standings};
use crate::web::http::input::WayBack;
use crate::web::http::{AppState, Input, Limit, Problem, Reply, Visit, html, redirect, show_again};
use crate::web::i18n::{Notice, NoticeQuery, Phrase};
use crate::web::view::Context;

const CALENDAR_WEEKS: i64 = 5;

/// All that a player has played.
#[derive(Default)]
struct Career {
    tallies: Vec<Tally>,
    /// By the name of the difficulty.
    classic_bests: Vec<(String, Millis)>,
    played_streak: i64,
    streak: i64,
    best_streak: i64,
    stars: i64,
    puzzles: PuzzleProgress,
    /// Whole weeks from a Monday, up to this one.
    calendar: Vec<(Date, Option<Try>)>,
}

impl Career {
    fn load(db: &Db, player: PlayerId, today: Date) -> store::Result<Self> {
        let mut calendar = Vec::new();
        for weeks_ago in (0..CALENDAR_WEEKS).rev() {
            let days = week_of(today.saturating_sub(weeks_ago.weeks()));
            calendar.extend(days.into_iter().zip(dailies::week(db, player, days)?));
        }
        Ok(Self {
            tallies: progress::tallies(db, player)?,
            played_streak: dailies::played_streak(db, player, today)?,
            streak: dailies::current_streak(db, player, today)?,
            best_streak: standings::count(db, Chart::Streaks, player)?,
            stars: standings::count(db, Chart::Stars, player)?,
            puzzles: progress::puzzles(db, Some(player))?,
            calendar,
            classic_bests: progress::classic_bests(db, player)?,
        })
    }

    /// Within the calendar's weeks.
    fn has_tried_a_daily(&self) -> bool {
        self.calendar.iter().any(|(_, went)| went.is_some())
    }

    fn games(&self) -> u32 {
        self.tallies.iter().map(|tally| tally.games).sum()
    }
}

#[derive(Template)]
#[template(path = "pages/profile.html")]
struct ProfilePage<'a> {
    v: &'a Context,
    career: Career,
    today: Date,
    name: &'a str,
    /// Where a refused name was typed, if not here.
    back: &'a str,
    notice: Option<Phrase>,
    complaint: Option<Phrase>,
}

impl<'a> ProfilePage<'a> {
    async fn load(v: &'a Context, app: &App) -> Result<Self, Problem> {
        let player = v.player_id();
        let today = app.clock.today();
        let career = app.read(move |db| player.map_or(Ok(Career::default()), |id| Career::load(db, id, today))).await?;
        let name = v.player.as_ref().map_or("", |player| &player.name);
        Ok(Self { v, career, today, name, back: "", notice: None, complaint: None })
    }
}

pub async fn show(Visit { context: v, .. }: Visit, app: Data<AppState>, asked: Input<NoticeQuery>) -> Reply {
    html(&ProfilePage {
        notice: v.notice(asked.among(&[Notice::Saved, Notice::SignedIn])),
        ..ProfilePage::load(&v, &app).await?
    })
}

#[derive(Deserialize)]
pub struct NameForm {
    #[serde(default)]
    name: Verbatim,
    /// A verdict asks a newcomer for a name, and wants them back.
    #[serde(default)]
    back: WayBack,
}

pub async fn rename(mut visit: Visit, app: Data<AppState>, form: Input<NameForm>) -> Reply {
    let renamed = async {
        let name = form.name.0.parse()?;
        visit.spend(Limit::Edits)?;
        accounts::check_name(&app, visit.context.player_id(), &name).await?;
        Ok::<_, Problem>(accounts::rename(&app, visit.enrol().await?.id, name).await?)
    };
    let renamed = renamed.await;
    let v = &visit.context;
    let Err(problem) = renamed else { return redirect(v, form.back.or(&Notice::Saved.at("/me"))) };
    let complaint = Some(v.say(&problem.phrase));
    let back = form.back.or("");
    show_again(&ProfilePage { name: &form.name.0, back, complaint, ..ProfilePage::load(v, &app).await? }, &problem)
}
