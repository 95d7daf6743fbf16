//! Autoplay without a script. The page holds everything that will appear, each with the steps between which it
//! shows, and the stylesheet runs a clock past them.

use std::collections::HashMap;
use std::hash::Hash;

use super::scene::{HeldTile, Mark, Scene, Tile};
use crate::tiles::game::Game;
use crate::tiles::moves::Move;

/// A film ends early at either size, and offers to go on from there.
const MOST_STEPS: usize = 700;
const MOST_CELS: usize = 5000;

/// Something that shows from step `from` up to, but not at, step `until`.
pub struct Cel<T> {
    pub picture: T,
    pub from: usize,
    pub until: usize,
}

pub struct Track<T> {
    pub cels: Vec<Cel<T>>,
    latest: HashMap<T, usize>,
}

impl<T: Clone + Eq + Hash> Track<T> {
    fn new() -> Self {
        Self { cels: Vec::new(), latest: HashMap::new() }
    }

    fn show(&mut self, step: usize, pictures: Vec<T>) {
        for picture in pictures {
            match self.latest.get(&picture) {
                Some(&index) if self.cels[index].until == step => self.cels[index].until += 1,
                _ => {
                    self.latest.insert(picture.clone(), self.cels.len());
                    self.cels.push(Cel { picture, from: step, until: step + 1 });
                }
            }
        }
    }
}

pub struct TileFilm {
    pub tiles: Track<Tile>,
    pub bar: Track<HeldTile>,
    pub shelf: Track<HeldTile>,
    pub last_step: usize,
}

/// A replay's position, with the coming pick marked.
pub fn frame(game: &Game, next: Option<&Move>) -> Scene {
    let next_pick = if let Some(&Move::Pick(tile)) = next { Some(tile) } else { None };
    Scene::new(game.board(), game.position()).marked(next_pick, Mark::Good)
}

impl TileFilm {
    pub fn shoot(whole: &Game, first_step: usize) -> Self {
        let mut film = Self { tiles: Track::new(), bar: Track::new(), shelf: Track::new(), last_step: first_step };
        let mut game = whole.rewound(first_step);
        let mut moves = whole.log().iter().skip(first_step);
        for step in first_step..=first_step + MOST_STEPS {
            let next = moves.next();
            let scene = frame(&game, next.as_ref());
            film.tiles.show(step, scene.tiles);
            film.bar.show(step, scene.bar);
            film.shelf.show(step, scene.shelf);
            film.last_step = step;
            let is_full = film.tiles.cels.len() + film.bar.cels.len() + film.shelf.cels.len() > MOST_CELS;
            if is_full || next.is_none_or(|next| game.play(&next).is_err()) {
                break;
            }
        }
        film.tiles.cels.sort_by_key(|cel| cel.picture.id);
        film
    }
}
