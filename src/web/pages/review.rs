//! `/r/{id}/review`: the move after which a game could no longer be won.

use std::time::Duration;

use actix_web::web::Path;
use askama::Template;

use super::daily;
use super::replay::{Format, Link, load};
use crate::live::pool::{Busy, within};
use crate::portable;
use crate::store::records::{self, Replay};
use crate::tiles::game::Game;
use crate::tiles::layout::TileId;
use crate::tiles::moves::Move;
use crate::tiles::review::{Review, review};
use crate::web::Reply;
use crate::web::limits::Limit;
use crate::web::phrase::Phrase;
use crate::web::view::scene::{Mark, Scene};
use crate::web::visit::Visit;

const BUDGET: Duration = Duration::from_secs(3);
/// A search that has a core to itself asks whether to go on several times a millisecond.
const FAIR_POLLS: usize = 1500;

/// What a review lets a page claim.
pub(super) struct Finding {
    pub sentence: Phrase,
    /// The number of the losing move, where it is proven.
    pub fatal_move: Option<usize>,
}

impl Finding {
    pub fn new(review: &Review) -> Self {
        let (sentence, fatal_move) = match *review {
            Review::Won => (Phrase::new("review-won"), None),
            Review::NeverWinnable => (Phrase::new("review-never"), None),
            Review::Undecided => (Phrase::new("review-undecided"), None),
            Review::Resigned { .. } => (Phrase::new("review-resigned"), None),
            Review::Mistake { winnable_at, lost_at: Some(lost_at), .. } if lost_at == winnable_at + 1 => {
                (Phrase::new("review-exact").with("move", lost_at), Some(lost_at))
            }
            Review::Mistake { winnable_at, lost_at: Some(lost_at), .. } => {
                (Phrase::new("review-between").with("move", winnable_at).with("lost", lost_at), None)
            }
            Review::Mistake { winnable_at, lost_at: None, .. } => {
                (Phrase::new("review-open").with("move", winnable_at), None)
            }
        };
        Self { sentence, fatal_move }
    }
}

/// The last position that is known to be winnable, with what was played there and what wins.
struct Crossroads {
    step: usize,
    scene: Scene,
    played: Option<Phrase>,
    better: Option<Phrase>,
    solution: Option<String>,
}

impl Crossroads {
    fn new(visit: &Visit, whole: &Game, step: usize, line: &[TileId]) -> Self {
        let mut game = whole.rewound(step);
        let better = line.first().copied();
        let played = if let Some(Move::Pick(tile)) = whole.log().iter().nth(step) { Some(tile) } else { None };
        let played = played.filter(|&tile| Some(tile) != better);
        let scene = Scene::new(game.board(), game.position()).marked(played, Mark::Bad).marked(better, Mark::Good);
        let describe = |id| match scene.tiles.iter().find(|tile| tile.id == id) {
            Some(tile) => scene.label(visit, tile),
            None => visit.t("tile-on-shelf").with("kind", visit.kind(&game.position().kind(id))),
        };
        let (played, better) = (played.map(describe), better.map(describe));
        let is_solved = line.iter().all(|&tile| game.play(&Move::Pick(tile)).is_ok());
        let solution = is_solved.then(|| format!("/p/{}?step={step}", portable::of_game(&game)));
        Self { step, scene, played, better, solution }
    }
}

#[derive(Template)]
#[template(path = "pages/review.html")]
struct Page<'a> {
    v: &'a Visit,
    replay: &'a Replay,
    finding: Option<Finding>,
    crossroads: Option<Crossroads>,
}

pub async fn show(visit: Visit, slug: Path<String>) -> Reply {
    visit.within(Limit::Replays)?;
    let replay = load(&visit, &slug).await?;
    if let Some(day) = daily::spoiled_for(&visit, replay.game.board(), visit.player_id()).await? {
        return daily::shield(&visit, day, &Link { path: format!("/r/{slug}"), format: Format::Page });
    }
    let crossroads = match &replay.review {
        Some(Review::Resigned { winnable_at, line } | Review::Mistake { winnable_at, line, .. }) => {
            Some(Crossroads::new(&visit, &replay.game, *winnable_at, line))
        }
        _ => None,
    };
    visit.html(&Page { v: &visit, replay: &replay, finding: replay.review.as_ref().map(Finding::new), crossroads })
}

pub async fn compute(visit: Visit, slug: Path<String>) -> Reply {
    let Replay { record, game, review: known, .. } = load(&visit, &slug).await?;
    if known.is_none() {
        visit.within(Limit::Searches)?;
        let found = visit
            .live()
            .pools
            .search
            .run(visit.caller(), move || review_unless_starved(&game, within(BUDGET)))
            .await??;
        visit.live().store.write(move |db| records::keep_review(db, record.id, &found)).await?;
    }
    visit.redirect(format_args!("/r/{slug}/review"))
}

/// A review is kept for good, so one that ran out because the server was too busy to think is no answer.
fn review_unless_starved(game: &Game, mut in_time: impl FnMut() -> bool) -> Result<Review, Busy> {
    let (mut polls, mut ran_out) = (0, false);
    let found = review(game, &mut || {
        polls += 1;
        ran_out = !in_time();
        !ran_out
    });
    if ran_out && polls < FAIR_POLLS { Err(Busy) } else { Ok(found) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::live::dealer::Order;
    use crate::tiles::difficulty::Difficulty;
    use crate::tiles::game::Allowance;
    use crate::tiles::recipe::Shape;

    #[test]
    fn a_review_that_got_no_time_to_think_is_no_answer() {
        let board = Order::Standard(Shape::Scatter, Difficulty::Normal).seeded(1).board;
        let mut game = Game::new(board, Allowance::Casual);
        game.play(&Move::Resign).unwrap();
        assert!(review_unless_starved(&game, || false).is_err());
        assert!(matches!(review_unless_starved(&game, || true), Ok(Review::Resigned { winnable_at: 0, .. })));
    }
}
