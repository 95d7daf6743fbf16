//! What a game shows besides its table: the dialog at its end, and the way back at its start.

use crate::app::challenges::{self, Comparison};
use crate::app::contests::{self, ReturnMatch, Verdict};
use crate::app::daily::outcome::{self, DailyOutcome};
use crate::app::races::course;
use crate::app::races::room::Placing;
use crate::app::{App, replays};
use crate::model::daily::{Daily, DailyKind};
use crate::model::mode::Mode;
use crate::model::policy::policy;
use crate::model::start::Start;
use crate::store::games::{self, OpenGame};
use crate::store::progress::{self, PuzzleProgress};
use crate::store::records::Replay;
use crate::tiles::campaign;
use crate::tiles::difficulty::Difficulty;
use crate::tiles::recipe::Shape;
use crate::web::http::Problem;
use crate::web::i18n::Phrase;
use crate::web::view::share::Share;
use crate::web::view::table::GameTable;
use crate::web::view::{Context, verdict};

/// A finished game's result and links.
pub struct Ending {
    pub replay: Replay,
    pub share: Share,
    /// After a racer's try.
    pub placing: Option<Placing>,
    /// After a game against a link.
    pub verdict: Option<Verdict>,
    return_match: Option<ReturnMatch>,
    /// After any other challenge.
    pub comparison: Option<Comparison>,
    /// After a ranked try at a daily.
    pub outcome: Option<DailyOutcome>,
    /// After a puzzle.
    pub puzzles: Option<PuzzleProgress>,
}

impl Ending {
    /// `None` while the game is on.
    pub async fn load(v: &Context, app: &App, table: &GameTable) -> Result<Option<Self>, Problem> {
        let Some(record) = table.record else { return Ok(None) };
        let Some(replay) = replays::open_own(app, v.player_id(), record).await? else { return Ok(None) };
        let player = table.player;
        let mut outcome = None;
        let mut puzzles = None;
        match table.mode {
            mode if let Some(daily) = Daily::of(mode) => outcome = outcome::of(app, player, daily).await?,
            Mode::Puzzle(_) => puzzles = Some(app.read(move |db| progress::puzzles(db, Some(player))).await?),
            _ => {}
        }
        let share = Share::of_tiles(v, app, &replay).await?;
        let placing = course::placing(app, table.mode, player).await?;
        let mut verdict = None;
        let mut comparison = None;
        match table.rival {
            Some(rival) => verdict = contests::verdict(app, &replay, rival).await?,
            None => comparison = challenges::compare(app, &replay).await?,
        }
        let return_match = contests::return_match(app, player, table.slug).await?;
        Ok(Some(Self { replay, share, placing, verdict, return_match, comparison, outcome, puzzles }))
    }

    /// After a return match: the label of the button that sends it, and the score so far.
    pub fn return_match(&self, v: &Context) -> Option<(Phrase, Phrase)> {
        let ReturnMatch { name, rivalry } = self.return_match.as_ref()?;
        Some((v.t("contest-send-to").with("name", name), verdict::running_score(v, rivalry, name)))
    }

    fn mode(&self) -> Mode {
        self.replay.record.summary.mode
    }

    pub fn stars(&self) -> Option<u8> {
        let is_level_won = matches!(self.mode(), Mode::Campaign(_)) && self.replay.game.position().is_won();
        is_level_won.then(|| campaign::stars(self.replay.record.summary.props))
    }

    pub fn ends_campaign(&self) -> bool {
        self.mode() == Mode::Campaign(campaign::LEVELS) && self.replay.game.position().is_won()
    }

    pub fn again_label(&self) -> &'static str {
        match &self.replay.deal {
            deal if policy(self.mode(), deal).is_ranked => "result-again-unranked",
            deal if deal.is_puzzle => "result-puzzle-again",
            _ => "result-again",
        }
    }

    /// The one button that leads on from a finished game: its label, and what it starts.
    pub fn onward(&self) -> Option<(&'static str, Start)> {
        Some(match (self.mode(), self.replay.game.position().is_won()) {
            _ if self.replay.deal.is_puzzle => ("result-next-puzzle", Start::NEXT_PUZZLE),
            (Mode::WarmUp(_), true) => ("result-to-daily", Start::Daily { kind: DailyKind::Classic, day: None }),
            (Mode::WarmUp(_), false) => ("result-again", Start::Daily { kind: DailyKind::Classic, day: None }),
            (Mode::Campaign(level), false) => {
                ("result-level-again", Start::Campaign { level: level.into(), resume: false })
            }
            (Mode::Campaign(level @ ..campaign::LEVELS), true) => {
                ("result-next-level", Start::Campaign { level: usize::from(level) + 1, resume: true })
            }
            (Mode::Standard(shape), _) => {
                ("result-new", Start::Standard { shape, difficulty: Difficulty::Normal, seed: None })
            }
            (Mode::Classic(difficulty), _) => {
                ("result-new", Start::Standard { shape: Shape::Classic, difficulty, seed: None })
            }
            // Any other deal remembers how it was first made.
            _ => ("result-new", self.replay.deal.origin.clone()?),
        })
    }
}

/// The half-played game that this one replaced, while there is still a way back to it.
pub async fn put_aside(app: &App, table: &GameTable) -> Result<Option<OpenGame>, Problem> {
    if !table.is_untouched {
        return Ok(None);
    }
    let player = table.player;
    let slug = table.slug;
    Ok(app.read(move |db| games::put_aside_by(db, player, slug)).await?)
}
