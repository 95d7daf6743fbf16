//! A tile game's frames: the board, the shelf and the bar.

use askama::Template;

use super::sheet::{Sheet, Stamp};
use crate::clock::Millis;
use crate::model::contest::Score;
use crate::tiles::board::Kind;
use crate::tiles::game::Game;
use crate::web::i18n::Language;
use crate::web::view::caption::Caption;
use crate::web::view::playhead::tensest_step;
use crate::web::view::scene::Scene;
use crate::web::view::tile_sets::Pictures;

const WIDTH: usize = 340;
const HEIGHT: usize = 440;
const MARGIN: usize = 10;
const BAR_TOP: usize = HEIGHT - 52;
/// In pixels: the largest tile on the board, and in the bar.
const LARGEST_TILE: usize = 48;
const LARGEST_SLOT: usize = 38;
const PLATE: Stamp = Stamp { x: 0, y: HEIGHT, width: super::PLATE[0], height: super::PLATE[1] };
const STAMPS_ACROSS: usize = WIDTH / LARGEST_TILE;

/// One way in which a tile can show.
#[derive(Clone, Copy)]
struct Look {
    kind: Option<Kind>,
    is_free: bool,
    is_held: bool,
}

#[derive(Template)]
#[template(path = "art/tile-sheet.svg")]
struct TileSheet {
    drawings: Pictures,
    caption: Caption,
    kinds: Kind,
    /// The pixels of a tile on the board, and of a slot of the bar.
    tile: usize,
    slot: usize,
    slots: usize,
    bar_left: usize,
}

impl TileSheet {
    /// Under the plate lie the face-down tile, and then each kind covered, free and held.
    fn place(&self, look: Look) -> Stamp {
        let index = look
            .kind
            .map_or(0, |kind| 1 + usize::from(kind) * 3 + usize::from(look.is_free) + usize::from(look.is_held));
        let x = index % STAMPS_ACROSS * LARGEST_TILE;
        let y = PLATE.y + PLATE.height + index / STAMPS_ACROSS * LARGEST_TILE;
        let side = if look.is_held { self.slot } else { self.tile };
        Stamp { x, y, width: side, height: side }
    }

    fn places(&self) -> impl Iterator<Item = (Look, Stamp)> {
        let of_kind = |kind| {
            [(false, false), (true, false), (true, true)].map(|(is_free, is_held)| Look {
                kind: Some(kind),
                is_free,
                is_held,
            })
        };
        let face_down = Look { kind: None, is_free: false, is_held: false };
        (0..self.kinds).flat_map(of_kind).chain([face_down]).map(|look| (look, self.place(look)))
    }

    fn height(&self) -> usize {
        self.places().map(|(_, place)| place.y + LARGEST_TILE).max().unwrap_or(HEIGHT)
    }
}

pub fn of_tiles(whole: &Game, millis: Option<Millis>, drawings: Pictures, language: Language) -> Option<Vec<u8>> {
    let board = whole.board();
    let last = whole.log().count();
    let bounds = board.layout().bounds();
    let tile_units = f32::from(board.layout().tile_size());
    let slots = usize::from(board.rules().slots);
    let slot = ((WIDTH - 2 * MARGIN) / slots).min(LARGEST_SLOT);
    let shelf_top = BAR_TOP - MARGIN - slot;
    let has_shelf = whole.has_used_shelf();
    let room = [WIDTH, if has_shelf { shelf_top } else { BAR_TOP - MARGIN / 2 }].map(|side| (side - 2 * MARGIN) as f32);
    let units = [bounds.width, bounds.height].map(f32::from);
    let scale = (room[0] / units[0]).min(room[1] / units[1]).min(LARGEST_TILE as f32 / tile_units);
    let pixel = |axis: usize, offset: u16| {
        MARGIN + ((room[axis] - units[axis] * scale) / 2.0 + f32::from(offset) * scale) as usize
    };
    let parts = TileSheet {
        drawings,
        caption: Caption::of_game(Score::of(whole, millis), board.kinds().len(), whole.status().is_over(), language),
        kinds: board.kinds().iter().max()? + 1,
        tile: ((tile_units * scale).ceil() as usize).clamp(2, LARGEST_TILE),
        bar_left: (WIDTH - slots * slot) / 2,
        slot,
        slots,
    };
    let sheet = Sheet::draw(&parts.render().ok()?, HEIGHT)?;
    let mut game = whole.rewound(0);
    let mut moves = whole.log().iter();
    super::encode(&sheet, [tensest_step(whole), last], PLATE, |step, canvas| {
        for played in moves.by_ref().take(step - game.log().count()) {
            game.play(&played).expect("casual rules allow every move that was once legal");
        }
        let scene = Scene::new(board, game.position());
        for tile in &scene.tiles {
            let look = Look { kind: tile.kind, is_free: tile.free, is_held: false };
            sheet.stamp(parts.place(look), canvas, (pixel(0, tile.x), pixel(1, tile.y)));
        }
        for (held, left, top) in
            [(&scene.bar, parts.bar_left, BAR_TOP), (&scene.shelf, (WIDTH - 3 * slot) / 2, shelf_top)]
        {
            for tile in held {
                let look = Look { kind: Some(tile.kind), is_free: true, is_held: true };
                sheet.stamp(parts.place(look), canvas, (left + tile.place * slot, top));
            }
        }
    })
}
