//! Who has answered a player's links, or sent them a return match, until they have seen it.

use super::{App, Result};
use crate::model::{DealSlug, PlayerId, RecordId, ReplaySlug};
use crate::store::contests::Contestant;
use crate::store::{self, Db, StoreError, inbox};

pub(super) const MOST_LINES: usize = 8;
/// Only this many of a link's answers are read, so a popular link costs its sender no more than another.
pub const MOST_ANSWERS: usize = 100;

/// The news of one link.
pub struct News {
    pub link: Contestant,
    pub deal: DealSlug,
    /// Newest first. There are none if the link is another player's return match.
    pub answers: Vec<Contestant>,
    /// The newest record that this tells of.
    pub latest: RecordId,
}

impl News {
    /// The one game that tells all of it, if one does.
    pub fn only_game(&self) -> Option<ReplaySlug> {
        match self.answers.as_slice() {
            [] => Some(self.link.slug),
            [only] => Some(only.slug),
            _ => None,
        }
    }
}

/// Newest first, without the players who are hidden or banned by now.
pub fn of(db: &Db, player: PlayerId) -> store::Result<Vec<News>> {
    let mut all = Vec::new();
    for inbox::Entry { link, deal, unseen } in inbox::entries(db, player)? {
        let mut answers = unseen.map_or(Ok(Vec::new()), |span| inbox::answers(db, link.record, span, MOST_ANSWERS))?;
        answers.retain(|answer| !answer.is_hidden);
        let is_shown = if unseen.is_some() { !answers.is_empty() } else { !link.is_hidden };
        if is_shown {
            let latest = unseen.map_or(link.record, |[_, latest]| latest);
            all.push(News { link, deal, answers, latest });
        }
    }
    Ok(all)
}

/// The player has opened a record's link.
pub async fn note_opened(app: &App, player: PlayerId, record: ReplaySlug) {
    note_seen(app, player, move |news| news.only_game() == Some(record)).await;
}

/// The player has opened the results on a deal.
pub async fn note_results_opened(app: &App, player: PlayerId, deal: DealSlug) {
    note_seen(app, player, move |news| news.deal == deal && !news.answers.is_empty()).await;
}

/// A page is worth showing even if this fails.
async fn note_seen(app: &App, player: PlayerId, is_seen: impl Fn(&News) -> bool) {
    let noted = async {
        for news in app.read(move |db| of(db, player)).await?.into_iter().filter(is_seen) {
            let link = news.link.record;
            app.store.write(move |db| inbox::remove(db, player, link)).await?;
        }
        Ok::<_, StoreError>(())
    };
    if let Err(error) = noted.await {
        tracing::warn!(%error, "could not note that news was seen");
    }
}

/// Clears the news up to the record `latest`. What came after the lobby was drawn stays.
pub async fn dismiss(app: &App, player: PlayerId, latest: RecordId) -> Result<()> {
    Ok(app.store.write(move |db| inbox::remove_up_to(db, player, latest)).await?)
}
