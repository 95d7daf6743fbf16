//! A contest's verdict, in words and as a graph of both games.

use super::{Context, dare, graph};
use crate::app::contests::{Side, Verdict};
use crate::model::contest::{Outcome, Rivalry};
use crate::model::start::Start;
use crate::web::i18n::{Phrase, ToArgument};

const MOST_COLUMNS: usize = 24;

/// The fullest that each player's bar was in one stretch of the deal. It is 0 if they did not get that far.
pub struct Column {
    pub own: usize,
    pub rival: usize,
}

impl Verdict {
    pub fn sentence(&self, v: &Context) -> Phrase {
        if let Some((name, reason)) = &self.unranked {
            return v.named("contest-unranked", reason.name()).with("name", dare::name(name));
        }
        let [own, rival] = [&self.own, &self.rival].map(|side| dare::name(&side.contestant.name));
        let sentence = match self.lead.outcome {
            Outcome::Ahead => v.t("contest-won").with("winner", own).with("loser", rival),
            Outcome::Behind => v.t("contest-won").with("winner", rival).with("loser", own),
            Outcome::Level | Outcome::Unranked => v.t("contest-level").with("own", own).with("rival", rival),
        };
        sentence.with("margin", dare::margin(self.lead.margin))
    }

    pub fn figures(&self, v: &Context, side: &Side) -> Phrase {
        let score = &side.contestant.score;
        let figures = if score.is_won { v.t("contest-figures-won") } else { v.t("contest-figures-lost") };
        dare::with_score(figures, score).with("total", side.game.board().kinds().len())
    }

    pub fn columns(&self) -> Vec<Column> {
        let [own, rival] = [&self.own, &self.rival].map(|side| graph::stretches(&side.game, MOST_COLUMNS));
        let peak = |bars: &Vec<usize>| bars.iter().copied().max().unwrap_or(0);
        own.iter().zip(&rival).map(|(own, rival)| Column { own: peak(own), rival: peak(rival) }).collect()
    }

    pub fn slots(&self) -> u8 {
        self.own.game.board().rules().slots
    }

    /// `None` until one of the two has beaten the other.
    pub fn running_score(&self, v: &Context) -> Option<Phrase> {
        (self.rivalry.games() > 0).then(|| running_score(v, &self.rivalry, dare::name(&self.rival.contestant.name)))
    }

    /// `None` if there is nobody to send one to.
    pub fn return_match(&self) -> Option<Start> {
        let rival = &self.rival.contestant;
        let has_rival = rival.player.is_some() && rival.player != self.own.contestant.player;
        has_rival.then_some(Start::ReturnMatch { replay: rival.slug })
    }
}

pub fn running_score(v: &Context, rivalry: &Rivalry, rival: impl ToArgument) -> Phrase {
    v.t("contest-score").with("won", rivalry.won).with("lost", rivalry.lost).with("rival", rival)
}
