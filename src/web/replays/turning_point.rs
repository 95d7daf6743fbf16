//! The one position that a review shows, with what is marked on it and said of it.

use crate::model::deal::Deal;
use crate::tiles::blame::{Advantage, Blame, Proof, Safer};
use crate::tiles::board::Kind;
use crate::tiles::course::{ClosestCall, Escape};
use crate::tiles::game::Game;
use crate::tiles::layout::TileId;
use crate::tiles::moves::Move;
use crate::web::i18n::Phrase;
use crate::web::view::Context;
use crate::web::view::pins::Pins;
use crate::web::view::scene::{Mark, Scene};

/// A tile that could not be seen, and where it lay.
pub struct TurnedUp {
    pub kind: Kind,
    pub x: u16,
    pub y: u16,
}

pub struct TurningPoint {
    pub step: usize,
    pub scene: Scene,
    pub heading: Phrase,
    pub sentences: Vec<Phrase>,
    pub pins: Pins,
    pub hidden: Vec<TurnedUp>,
    pub played: Option<Phrase>,
    /// The solver's next pick, where nothing in sight speaks for any.
    pub winning_pick: Option<Phrase>,
    /// The address of a replay that wins from here.
    pub solution: Option<String>,
}

impl TurningPoint {
    fn plain(game: &Game, heading: Phrase, sentences: Vec<Phrase>) -> Self {
        Self {
            step: game.log().count(),
            scene: Scene::new(game.board(), game.position()),
            heading,
            sentences,
            pins: Pins::default(),
            hidden: Vec::new(),
            played: None,
            winning_pick: None,
            solution: None,
        }
    }

    pub fn of_win(v: &Context, whole: &Game, ClosestCall { step, room, escape }: ClosestCall) -> Self {
        let escape = match escape {
            Escape::FreeMatch => v.t("review-escape-free"),
            Escape::CoveredMatch => v.t("review-escape-covered"),
            Escape::HiddenMatch => v.t("review-escape-hidden"),
            Escape::Prop(prop) => v.t("review-escape-prop").with("prop", v.named("prop", prop.name())),
        };
        let when = v.t("review-closest-at").with("move", step).with("room", room);
        Self::plain(&whole.rewound(step), v.t("review-closest"), vec![when, escape])
    }

    /// `line` wins from `step`, the last that is known to be winnable.
    pub fn of_loss(v: &Context, deal: &Deal, whole: &Game, step: usize, line: &[TileId], blame: &Blame) -> Self {
        let (step, line) = match blame {
            Blame::Risk { step, win, .. } => (*step, win.as_slice()),
            _ => (step, line),
        };
        let mut game = whole.rewound(step);
        let mut this = Self::plain(&game, v.t("review-position").with("move", step + 1), Vec::new());
        match blame {
            Blame::Mistake { proof: Proof { picks, kind, to_the_end }, .. } => {
                let sentence = v.t(if *to_the_end { "review-proof-whole" } else { "review-proof" });
                this.sentences.push(sentence.with("kind", v.kind(kind)).with("move", step + 1));
                this = this.numbering(&game, picks);
            }
            Blame::Risk { safer: Safer { picks, kind, advantage }, .. } => {
                this.sentences.push(v.t("review-safer").with("kind", v.kind(kind)));
                let why = match *advantage {
                    Advantage::MoreMatches { played: 0, .. } => v.t("review-safer-only"),
                    Advantage::MoreMatches { safer, played } => {
                        v.t("review-safer-matches").with("safer", safer).with("played", played)
                    }
                    Advantage::TallerStack { safer, played } => {
                        v.t("review-safer-stack").with("safer", safer).with("played", played)
                    }
                };
                this.sentences.push(why.with("move", step + 1));
                this = this.numbering(&game, picks);
            }
            Blame::Luck { hidden, .. } => {
                this.sentences.push(v.t(if hidden.is_empty() { "review-shuffle" } else { "review-hidden" }));
                let turn_up = |&tile: &TileId| {
                    let (x, y) = game.board().layout().offset(tile);
                    TurnedUp { kind: game.position().kind(tile), x, y }
                };
                this.hidden = hidden.iter().map(turn_up).collect();
            }
            Blame::Unclear | Blame::None => {
                this.winning_pick = line.first().map(|&tile| this.label(v, &game, tile));
                this.scene = this.scene.marked(line.first().copied(), Mark::Good);
            }
        }
        if matches!(blame, Blame::Mistake { .. } | Blame::Risk { .. } | Blame::Luck { .. }) {
            match whole.log().iter().nth(step) {
                Some(Move::Pick(tile)) => {
                    this.played = Some(this.label(v, &game, tile));
                    this.scene = this.scene.marked(Some(tile), Mark::Bad);
                }
                played => this.played = played.and_then(|played| Some(v.named("prop", played.prop()?.name()))),
            }
        }
        let is_solved = line.iter().all(|&tile| game.play(&Move::Pick(tile)).is_ok());
        this.solution = is_solved.then(|| format!("/p/{}.solution?step={step}", deal.code(&game)));
        this
    }

    fn numbering(self, game: &Game, picks: &[TileId]) -> Self {
        let pins = Pins::new(&self.scene, game.position(), picks);
        Self { pins, scene: self.scene.marked(picks.first().copied(), Mark::Good), ..self }
    }

    fn label(&self, v: &Context, game: &Game, id: TileId) -> Phrase {
        match self.scene.tiles.iter().find(|tile| tile.id == id) {
            Some(tile) => self.scene.label(v, tile),
            None => v.t("tile-on-shelf").with("kind", v.kind(&game.position().kind(id))),
        }
    }
}
