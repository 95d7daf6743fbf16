//! `#rival`: whom a game is played against, and whether it keeps up with them.

use crate::app::App;
use crate::model::contest::{Lead, Outcome, Score};
use crate::store::contests::{self, Contestant};
use crate::web::http::Problem;
use crate::web::i18n::Phrase;
use crate::web::view::table::GameTable;
use crate::web::view::{Context, dare};

#[derive(Clone, PartialEq)]
pub struct RivalLine {
    pub contestant: Contestant,
    total: usize,
    /// `None` once the game is over.
    pub pace: Option<Lead>,
}

impl RivalLine {
    /// A game without a rival costs no query.
    pub async fn load(app: &App, table: &GameTable) -> Result<Option<Self>, Problem> {
        let Some(rival) = table.rival else { return Ok(None) };
        let game = table.slug;
        let found = app.read(move |db| Ok(contests::contestant(db, rival)?.zip(contests::started_at(db, game)?)));
        let Some((contestant, started_at)) = found.await? else { return Ok(None) };
        let so_far = Score {
            is_won: false,
            cleared: table.total - table.remaining,
            props: table.props.iter().map(|prop| prop.used).sum(),
            millis: Some(app.clock.now() - started_at),
        };
        let pace = table.record.is_none().then(|| so_far.against_pace(contestant.score, table.match_size.into()));
        Ok(Some(Self { contestant, total: table.total, pace }))
    }

    pub fn result(&self, v: &Context) -> Phrase {
        let score = &self.contestant.score;
        dare::with_score(if score.is_won { v.t("rival-won") } else { v.t("rival-lost") }, score)
            .with("total", self.total)
    }

    pub fn pace_in_words(&self, v: &Context, pace: &Lead) -> Phrase {
        let words = match pace.outcome {
            Outcome::Ahead => v.t("rival-ahead"),
            Outcome::Behind => v.t("rival-behind"),
            Outcome::Level | Outcome::Unranked => v.t("rival-level"),
        };
        words.with("margin", dare::margin(pace.margin))
    }
}
