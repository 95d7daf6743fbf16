//! The viewer for a tile game, and its JSON.

use askama::Template;
use serde::Serialize;

use super::link::{Format, Link};
use crate::app::replays::review;
use crate::app::{App, Result};
use crate::model::PlayerId;
use crate::model::contest::Score;
use crate::model::deal::Deal;
use crate::store::records::Replay;
use crate::tiles::board::Kind;
use crate::tiles::board_file::BoardFile;
use crate::tiles::game::{Game, Status};
use crate::tiles::layout::TileId;
use crate::tiles::moves::{Hint, Move, Prop};
use crate::web::http::{Reply, Visit, download, html, images, watched};
use crate::web::i18n::Phrase;
use crate::web::view::cards::Card;
use crate::web::view::conclusion::Conclusion;
use crate::web::view::dare::Dare;
use crate::web::view::film::{self, TileFilm};
use crate::web::view::graph::Graph;
use crate::web::view::playhead::{Playhead, RUN_UP, StepQuery, tensest_step};
use crate::web::view::scene::Scene;
use crate::web::view::share::Share;
use crate::web::view::{Context, animation};

/// The tile game that a link points at, once it is past the shield.
#[derive(Clone, Copy)]
pub(super) struct LinkedGame<'a> {
    pub deal: &'a Deal,
    pub game: &'a Game,
    /// `None` for a portable link.
    pub stored: Option<&'a Replay>,
}

impl<'a> LinkedGame<'a> {
    pub fn dare(&self) -> Dare<'a> {
        let record = self.stored.map(|replay| &replay.record);
        let score = Score::of(self.game, record.map(|record| record.summary.millis));
        Dare { record, score, total: self.game.board().kinds().len() }
    }

    pub fn is_played_by(&self, viewer: Option<PlayerId>) -> bool {
        viewer.is_some() && self.stored.is_some_and(|replay| replay.record.summary.player == viewer)
    }

    pub async fn share(&self, v: &Context, app: &App, link: &Link) -> Result<Share> {
        match self.stored {
            Some(replay) => Share::of_tiles(v, app, replay).await,
            None => Share::of_portable(app, &link.path, Some(self.game)).await,
        }
    }
}

#[derive(Template)]
#[template(path = "pages/tile-replay.html")]
struct TileReplayPage<'a> {
    v: &'a Context,
    link: &'a Link,
    game: &'a Game,
    stored: Option<&'a Replay>,
    is_own: bool,
    dare: Dare<'a>,
    share: Share,
    conclusion: Option<Conclusion>,
    graph: Graph,
    playhead: Playhead,
    scene: Scene,
    film: Option<TileFilm>,
    /// The listed moves in words.
    moves: Vec<Phrase>,
}

impl TileReplayPage<'_> {
    fn result(&self) -> &'static str {
        match self.game.status() {
            Status::Won => "won",
            Status::Lost => "lost",
            Status::Playing | Status::Stuck => "unfinished",
        }
    }

    fn headline(&self) -> Phrase {
        let subject = match self.stored {
            Some(replay) => self.v.mode(&replay.record.summary.mode),
            None if self.link.format == Format::Solution && self.game.position().is_won() => {
                return self.v.t("replay-solution");
            }
            None => self.v.t("replay"),
        };
        self.v.t("joined").with("first", subject).with("second", self.v.named("result", self.result()))
    }

    /// A few moves before the one that lost the game, if that is known, or else before its tensest step.
    fn tense_step(&self) -> usize {
        let fatal = self.conclusion.as_ref().and_then(Conclusion::fatal_step);
        fatal.unwrap_or_else(|| tensest_step(self.game)).saturating_sub(RUN_UP)
    }

    fn last_shown(&self) -> usize {
        self.film.as_ref().map_or(self.playhead.step, |film| film.last_step)
    }

    /// The word for this move, if it is the one that lost the game.
    fn fatal_word(&self, number: &usize) -> Option<Phrase> {
        let (fatal, word) = self.conclusion.as_ref()?.fatal_move.as_ref()?;
        (fatal == number).then(|| self.v.say(word))
    }

    fn props_used(&self) -> impl Iterator<Item = (Prop, u16)> {
        Prop::ALL.into_iter().map(|prop| (prop, self.game.uses(prop))).filter(|&(_, uses)| uses > 0)
    }
}

pub(super) async fn show(visit: &Visit, app: &App, link: &Link, query: &StepQuery, linked: &LinkedGame<'_>) -> Reply {
    let LinkedGame { deal, game, stored } = *linked;
    let v = &visit.context;
    let playhead = Playhead::new(query, game.log().count());
    let millis = stored.map(|replay| replay.record.summary.millis);
    match link.format {
        Format::Png => {
            let make = move |game: &Game, language| Card::of_game(game, millis, playhead.named, language);
            return images::card(visit, link.path.clone() + playhead.query().as_str(), game, make).await;
        }
        Format::Gif => {
            let draw = move |game: &Game, pictures, language| animation::of_tiles(game, millis, pictures, language);
            return images::animation(visit, &link.path, game, draw).await;
        }
        Format::Json => {
            let moves = game.log().iter().map(MoveJson::from).collect();
            return download("replay", &ReplayJson { board: game.board().into(), moves });
        }
        Format::Page | Format::Solution => {}
    }
    v.show_deal(deal);
    let mut film = None;
    if playhead.autoplay {
        if v.player.is_none() && !v.is_embedded {
            watched::add(&visit.request, game.board());
        }
        let whole = game.clone();
        film = Some(app.pools.quick.run(visit.caller(), move || TileFilm::shoot(&whole, playhead.step)).await?);
    }
    let judged = match stored {
        Some(replay) => review::judged(app, visit.caller(), replay).await?,
        None => None,
    };
    let conclusion = judged.map(|(review, blame)| Conclusion::new(&review, &blame));
    let (lost_at, flag) = conclusion.as_ref().map_or((None, None), |known| (known.lost_at, known.fatal_step()));
    html(&TileReplayPage {
        v,
        link,
        game,
        stored,
        is_own: linked.is_played_by(v.player_id()),
        dare: linked.dare(),
        share: linked.share(v, app, link).await?,
        conclusion: conclusion.filter(|_| !game.position().is_won()),
        graph: Graph::new(game, lost_at, flag),
        playhead,
        scene: film::frame(&game.rewound(playhead.step), game.log().iter().nth(playhead.step).as_ref()),
        film,
        moves: in_words(v, game, &playhead),
    })
}

fn in_words(v: &Context, whole: &Game, playhead: &Playhead) -> Vec<Phrase> {
    let before = playhead.listed().start() - 1;
    let mut game = whole.rewound(before);
    let describe = |played: Move| {
        game.play(&played).ok()?;
        Some(match (&played, played.prop()) {
            (&Move::Pick(tile), _) => {
                let kind = v.kind(&game.position().kind(tile));
                if game.matched().is_some() { v.t("move-match").with("kind", kind) } else { kind }
            }
            (_, Some(prop)) => v.named("prop", prop.name()),
            (_, None) => v.t("move-resign"),
        })
    };
    whole.log().iter().take(*playhead.listed().end()).skip(before).map_while(describe).collect()
}

/// A stable format, given in `docs/formats.md`.
#[derive(Serialize)]
struct ReplayJson {
    board: BoardFile,
    moves: Vec<MoveJson>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum MoveJson {
    Pick { tile: TileId },
    Resign { resign: bool },
    Prop { prop: &'static str },
    Shuffle { prop: &'static str, kinds: Vec<Kind> },
    Hint { prop: &'static str, verdict: &'static str, marked: TileId },
    HintOfNoTile { prop: &'static str, verdict: &'static str },
}

impl From<Move> for MoveJson {
    fn from(played: Move) -> Self {
        let prop = played.prop().map_or("", Prop::name);
        match played {
            Move::Pick(tile) => Self::Pick { tile },
            Move::Resign => Self::Resign { resign: true },
            Move::Undo | Move::Shelve | Move::Revive => Self::Prop { prop },
            Move::Shuffle(kinds) => Self::Shuffle { prop, kinds },
            Move::Hint(Hint::Tile(marked)) => Self::Hint { prop, verdict: "winnable", marked },
            Move::Hint(Hint::NoWin) => Self::HintOfNoTile { prop, verdict: "lost" },
            Move::Hint(Hint::NotFound) => Self::HintOfNoTile { prop, verdict: "unknown" },
        }
    }
}
