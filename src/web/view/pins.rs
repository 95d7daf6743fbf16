//! A run of picks, numbered where they lie. Pins are drawn over a scene, so they change none of its tiles.

use super::context::Context;
use super::scene::{Scene, Tile};
use crate::tiles::board::Kind;
use crate::tiles::layout::TileId;
use crate::tiles::position::Position;
use crate::web::i18n::Phrase;

/// A tile is searched at this many points each way for a part that shows.
const SAMPLES: u16 = 8;

#[derive(Clone, PartialEq)]
pub struct Pin {
    /// From 1.
    pub number: usize,
    pub kind: Kind,
    pub target: PinTarget,
}

#[derive(Clone, PartialEq)]
pub enum PinTarget {
    /// The number goes on a part of the tile that shows, so many percent across and down.
    Board {
        tile: Tile,
        across: u16,
        down: u16,
    },
    Shelf {
        stack: usize,
    },
}

#[derive(Clone, Default, PartialEq)]
pub struct Pins(pub Vec<Pin>);

impl Pins {
    /// They end before any pick that is neither face up in `scene` nor on the shelf, so they give no hidden kind away.
    pub fn new(scene: &Scene, position: &Position, picks: &[TileId]) -> Self {
        let pin = |(&id, number)| {
            let target = match position.shelf().iter().position(|stack| stack.contains(&id)) {
                Some(stack) => PinTarget::Shelf { stack },
                None => on_board(scene, scene.tiles.iter().find(|tile| tile.id == id && tile.kind.is_some())?),
            };
            Some(Pin { number, kind: position.kind(id), target })
        };
        Self(picks.iter().zip(1..).map_while(pin).collect())
    }

    /// Each stack of the shelf that has any, with their numbers. Only its top is drawn, so they share that.
    pub fn by_stack(&self) -> Vec<(usize, String)> {
        let mut stacks: Vec<(usize, String)> = Vec::new();
        for pin in &self.0 {
            let PinTarget::Shelf { stack } = pin.target else { continue };
            match stacks.iter_mut().find(|(listed, _)| *listed == stack) {
                Some((_, numbers)) => *numbers += &format!(",{}", pin.number),
                None => stacks.push((stack, pin.number.to_string())),
            }
        }
        stacks
    }
}

impl Pin {
    /// Its tile's kind and place, in words.
    pub fn label(&self, v: &Context, scene: &Scene) -> Phrase {
        match &self.target {
            PinTarget::Board { tile, .. } => scene.label(v, tile),
            PinTarget::Shelf { .. } => v.t("tile-on-shelf").with("kind", v.kind(&self.kind)),
        }
    }
}

/// The number goes as near to the top left corner as it can, where it hides least of the picture.
fn on_board(scene: &Scene, tile: &Tile) -> PinTarget {
    let uppers = scene.lying_on(tile);
    let size = scene.tile_size;
    let within = |from: u16, sample: u16, upper: u16| (upper..upper + size).contains(&(from + sample * size / SAMPLES));
    let shows = |&(across, down): &(u16, u16)| {
        !uppers.iter().any(|upper| within(tile.x, across, upper.x) && within(tile.y, down, upper.y))
    };
    let points = (0..SAMPLES).flat_map(|down| (0..SAMPLES).map(move |across| (across, down)));
    let is_inside = |sample: u16| u16::from(sample != 0 && sample != SAMPLES - 1);
    let best = points.filter(shows).min_by_key(|&(across, down)| (is_inside(across) + is_inside(down), across + down));
    let percent = |sample: u16| sample * 100 / (SAMPLES - 1);
    let (across, down) = best.unwrap_or_default();
    PinTarget::Board { tile: tile.clone(), across: percent(across), down: percent(down) }
}
