//! The viewer for a tile game, and its JSON.

use askama::Template;
use serde_json::{Value, json};

use super::daily;
use super::replay::{Format, Link, download};
use super::review::Finding;
use crate::store::deals;
use crate::store::records::Replay;
use crate::tiles::board_file::BoardFile;
use crate::tiles::game::{Allowance, Game, Status};
use crate::tiles::moves::{Hint, Move, Prop};
use crate::web::phrase::Phrase;
use crate::web::view::film::{self, TileFilm};
use crate::web::view::playhead::Playhead;
use crate::web::view::scene::Scene;
use crate::web::view::share::Share;
use crate::web::visit::Visit;
use crate::web::{Reply, preview};

#[derive(Template)]
#[template(path = "pages/tile-replay.html")]
struct Page<'a> {
    v: &'a Visit,
    link: &'a Link,
    game: &'a Game,
    stored: Option<&'a Replay>,
    share: Option<Share>,
    finding: Option<Finding>,
    playhead: Playhead,
    scene: Scene,
    film: Option<TileFilm>,
    /// Each move in words.
    moves: Vec<Phrase>,
}

impl Page<'_> {
    fn result(&self) -> &'static str {
        match self.game.status() {
            Status::Won => "won",
            Status::Lost => "lost",
            Status::Playing | Status::Stuck => "unfinished",
        }
    }

    fn title(&self) -> String {
        let result = self.v.named("result", self.result());
        match self.stored {
            Some(Replay { record, .. }) => {
                let parts = [
                    record.name.clone(),
                    Some(self.v.mode(&record.summary.mode).to_string()),
                    Some(result.to_string()),
                ];
                parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
            }
            None => format!("{} · {result}", self.v.t("replay")),
        }
    }

    fn last_shown(&self) -> usize {
        self.film.as_ref().map_or(self.playhead.step, |film| film.last_step)
    }

    fn is_fatal(&self, number: &usize) -> bool {
        self.finding.as_ref().is_some_and(|finding| finding.fatal_move == Some(*number))
    }

    fn props_used(&self) -> impl Iterator<Item = (Prop, u16)> {
        Prop::ALL.into_iter().map(|prop| (prop, self.game.uses(prop))).filter(|&(_, uses)| uses > 0)
    }

    fn has_shelf(&self) -> bool {
        self.game.uses(Prop::Shelve) + self.game.uses(Prop::Revive) > 0
    }

    /// The field by which "play this deal" names the board.
    fn deal_field(&self) -> (&'static str, String) {
        match self.link.path.strip_prefix("/p/") {
            Some(code) => ("code", code.into()),
            None => ("deal", deals::slug_of(self.game.board())),
        }
    }
}

pub(super) async fn show(visit: &Visit, link: &Link, game: &Game, stored: Option<&Replay>) -> Reply {
    if link.format == Format::Png {
        // The image is cached by everyone, so it cannot depend on who asks.
        let face_down = daily::spoiled_for(visit, game.board(), None).await?.is_some();
        return preview::of_board(visit, game.board(), face_down).await;
    }
    if let Some(day) = daily::spoiled_for(visit, game.board(), visit.player_id()).await? {
        return daily::shield(visit, day, link);
    }
    if link.format == Format::Json {
        let moves: Vec<Value> = game.log().iter().map(as_json).collect();
        return download("replay", &json!({"board": BoardFile::from(game.board()), "moves": moves}));
    }
    let playhead = Playhead::read(visit, game.log().count())?;
    let mut film = None;
    if playhead.autoplay {
        let whole = game.clone();
        film =
            Some(visit.live().pools.quick.run(visit.caller(), move || TileFilm::shoot(&whole, playhead.step)).await?);
    }
    visit.html(&Page {
        v: visit,
        link,
        game,
        stored,
        share: stored.map(|replay| Share::of_tiles(visit, replay)),
        finding: stored.and_then(|replay| replay.review.as_ref()).map(Finding::new),
        playhead,
        scene: film::frame(&game.rewound(playhead.step), game.log().iter().nth(playhead.step).as_ref()),
        film,
        moves: in_words(visit, game),
    })
}

fn in_words(visit: &Visit, whole: &Game) -> Vec<Phrase> {
    let mut game = Game::new(whole.board().clone(), Allowance::Casual);
    let describe = |played: Move| {
        game.play(&played).ok()?;
        Some(match (&played, played.prop()) {
            (&Move::Pick(tile), _) => {
                let kind = visit.kind(&game.position().kind(tile));
                if game.matched().is_some() { visit.t("move-match").with("kind", kind) } else { kind }
            }
            (_, Some(prop)) => visit.named("prop", prop.name()),
            (_, None) => visit.t("move-resign"),
        })
    };
    whole.log().iter().map_while(describe).collect()
}

fn as_json(played: Move) -> Value {
    let prop = played.prop().map(Prop::name);
    match played {
        Move::Pick(tile) => json!({"tile": tile}),
        Move::Resign => json!({"resign": true}),
        Move::Shuffle(kinds) => json!({"prop": prop, "kinds": kinds}),
        Move::Hint(Hint::Tile(tile)) => json!({"prop": prop, "verdict": "winnable", "marked": tile}),
        Move::Hint(Hint::NoWin) => json!({"prop": prop, "verdict": "lost"}),
        Move::Hint(Hint::NotFound) => json!({"prop": prop, "verdict": "unknown"}),
        Move::Undo | Move::Shelve | Move::Revive => json!({"prop": prop}),
    }
}
