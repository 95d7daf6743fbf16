//! The open response of a race's page: it appends the pieces that changed, and ends by leading on.

use std::time::Duration;

use actix_web::web::Bytes;
use askama::Template;
use futures_util::{Stream, StreamExt, stream};
use tokio::sync::OwnedSemaphorePermit;

use super::audience::Audience;
use super::pieces::{RacePieces, Role, Viewing};
use crate::app::races::course;
use crate::app::races::room::RacePhase;
use crate::app::work::notifier::{Listener, Topic};
use crate::clock::{MINUTE, Millis, SECOND};
use crate::web::http::connection::Connection;
use crate::web::view::Context;
use crate::web::view::site::shared;

/// Replaced pieces stay in the document, so the page is loaded afresh once it has grown by this much.
const MOST_BYTES: usize = 1 << 20;
/// The stylesheet covers a page that has had no beat for 9 seconds.
const TICKS_PER_BEAT: u32 = 3;
/// How long a podium waits to lead its people to the next race.
const AWAITS_NEXT_RACE: Millis = 10 * MINUTE;
/// Time for a server that is stopping to be back.
const RESTART_SECONDS: u32 = 8;

/// A beat, which puts the cover off, or how the page ends.
#[derive(Template)]
#[template(path = "parts/race-ending.html")]
struct FeedEnding<'a> {
    v: &'a Context,
    is_beat: bool,
    /// Where the page goes, and after how many seconds.
    leads_to: Option<(String, u32)>,
}

/// Whether a podium should stay open, for the creator may make the next race.
pub fn awaits_next_race(viewing: &Viewing) -> bool {
    let race = &viewing.room.field().race;
    let now = viewing.app.clock.now();
    race.successor.is_none() && race.ended_at.is_some_and(|ended_at| now - ended_at < AWAITS_NEXT_RACE)
}

pub struct RaceFeed {
    listener: Listener,
    connection: Connection,
    _room: OwnedSemaphorePermit,
    ticks: u32,
    bytes: usize,
}

/// What a feed sends next.
enum FeedStep {
    Append(Vec<Bytes>),
    /// It ends, and perhaps leads to a path after some seconds.
    End(Option<(String, u32)>),
}

impl RaceFeed {
    /// `None` if too many pages are open. It listens from now, so draw the page after.
    pub fn open(viewing: &Viewing) -> Option<Self> {
        let request = &viewing.visit.request;
        Some(Self {
            _room: shared::<Audience>(request).admit()?,
            connection: Connection::of(request)?,
            listener: viewing.app.notifier.listen(Topic::Race(viewing.room.id)),
            ticks: 0,
            bytes: 0,
        })
    }

    /// All that follows a page which was drawn for `role`, with the pieces `shown`.
    pub fn follow(self, viewing: Viewing, role: Role, shown: RacePieces) -> impl Stream<Item = Bytes> {
        let steps = stream::unfold(Some((self, viewing, shown)), move |state| async move {
            let (mut feed, mut viewing, mut shown) = state?;
            Some(match feed.next(&mut viewing, role, &mut shown).await {
                FeedStep::Append(pieces) => (pieces, Some((feed, viewing, shown))),
                FeedStep::End(leads_to) => {
                    (vec![FeedEnding { v: &viewing.visit.context, is_beat: false, leads_to }.to_string().into()], None)
                }
            })
        });
        steps.flat_map(stream::iter)
    }

    async fn next(&mut self, viewing: &mut Viewing, opened_as: Role, shown: &mut RacePieces) -> FeedStep {
        // Moves wake no page, which would make them slower. Each page looks once a second, and a countdown on the second.
        let time_left = viewing.room.field().time_left(viewing.app.clock.now());
        let wait = if viewing.role().phase == RacePhase::Countdown { (time_left - 1) % SECOND + 1 } else { SECOND };
        let _ = tokio::time::timeout(Duration::from_millis(wait.unsigned_abs()), self.listener.changed()).await;
        let again = |seconds| FeedStep::End(Some((viewing.live_path(), seconds)));
        if viewing.app.is_stopping() || course::end_if_due(&viewing.app, &viewing.room).await.is_err() {
            return again(RESTART_SECONDS);
        }
        let role = viewing.role();
        let (successor, is_removed) = {
            let field = viewing.room.field();
            (field.race.successor.clone(), field.is_removed)
        };
        if self.connection.is_closed() {
            return FeedStep::End(None);
        } else if let Some(next) = successor {
            return FeedStep::End(Some((format!("/races/{next}"), 0)));
        } else if opened_as.phase == RacePhase::Over && !awaits_next_race(viewing) {
            return FeedStep::End(None);
        }
        let has_just_ended = role.phase == RacePhase::Over && opened_as.phase != RacePhase::Over;
        if role.has_board() || has_just_ended || is_removed || self.bytes > MOST_BYTES {
            return again(0);
        }
        let Ok(pieces) = viewing.draw(role, None).await else {
            return FeedStep::End(Some((viewing.live_path(), RESTART_SECONDS)));
        };
        let mut changed =
            Vec::from_iter(pieces.iter().zip(&*shown).filter(|(new, old)| new != old).map(|(new, _)| new.clone()));
        *shown = pieces;
        if self.ticks.is_multiple_of(TICKS_PER_BEAT) {
            changed.push(FeedEnding { v: &viewing.visit.context, is_beat: true, leads_to: None }.to_string().into());
        }
        self.ticks += 1;
        self.bytes += changed.iter().map(Bytes::len).sum::<usize>();
        FeedStep::Append(changed)
    }
}
