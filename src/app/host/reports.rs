//! Telling the host about a name. A report hides nothing by itself.

use crate::app::{App, Rejection, Result};
use crate::model::subject::{Subject, SubjectKind};
use crate::model::{BotId, FlockId, PlayerId, ReplaySlug};
use crate::store::{Db, bots, flocks, reports};

const MOST_OPEN: usize = 1000;

/// Where a visitor saw the name.
#[derive(Clone, Copy)]
pub enum SeenOn {
    Replay(ReplaySlug),
    Bot(BotId),
    Flock(FlockId),
}

pub async fn send(app: &App, reporter: Option<PlayerId>, seen: SeenOn) -> Result<()> {
    let now = app.clock.now();
    let replay = if let SeenOn::Replay(replay) = seen { Some(replay) } else { None };
    let write = move |db: &Db| {
        for subject in subjects(db, reporter, seen)? {
            reports::add(db, subject, reporter, replay, now)?;
            reports::trim(db, MOST_OPEN)?;
        }
        Ok(())
    };
    app.store.try_write(write).await
}

fn subjects(db: &Db, reporter: Option<PlayerId>, seen: SeenOn) -> Result<Vec<Subject>> {
    match seen {
        SeenOn::Bot(bot) => {
            bots::published(db, bot)?.ok_or(Rejection::NoBot)?;
            Ok(vec![Subject { kind: SubjectKind::Bot, id: bot.0 }])
        }
        SeenOn::Flock(flock) => {
            flocks::load(db, flock)?.ok_or(Rejection::NoFlock)?;
            Ok(vec![Subject { kind: SubjectKind::Flock, id: flock.0 }])
        }
        SeenOn::Replay(replay) => {
            let mut named = reports::named_on(db, replay)?;
            // One of a duel's players means their rival.
            if let Some(PlayerId(id)) = reporter.filter(|_| named.len() > 1) {
                named.retain(|subject| *subject != Subject { kind: SubjectKind::Player, id });
            }
            if named.is_empty() { Err(Rejection::NoName) } else { Ok(named) }
        }
    }
}
