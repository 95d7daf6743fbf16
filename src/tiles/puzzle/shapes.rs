//! The outlines of puzzles. Each row of tiles lies over the foot of the row before.

use rand::{Rng, RngExt};

use super::Grade;
use crate::tiles::layout::{Layout, Spot};

const TILE_SIZE: i16 = 8;
/// How much of a covered tile's height shows. A picture sits high on its tile, so this is most of it.
const ROW_STEP: i16 = 5;

/// For each grade, shapes side by side and parted by `|`. A `#` is a tile, and each character is half a tile wide.
const SHAPES: [&str; Grade::ALL.len()] = [
    "
        # # #     |   # # # #   |   # #   # #   |       #
      # # # # #   | # # # # # # | # # # # # # # |      # #
    # # # # # # # | # # # # # # | # # # # # # # |     # # #
      # # # # #   | # #     # # |   # # # # #   |    # # # #
        # # #     | # #     # # |     # # #     |   # # # # #
          #       |             |       #       |  # # # # # #
                  |             |               |     # # #",
    "
      #   #   #   |    # # #    | #           # |   #       #
      # # # # #   |  # # # # #  | # #       # # |  # #     # #
      # # # # #   |  # # # # #  | # # #   # # # | # # #   # # #
      # # # # #   |  # # # # #  | # # # # # # # | # # # # # # #
      # #   # #   |  # # # # #  |   # # # # #   | # # # # # # #
      # #   # #   |  # # # # #  |   # #   # #   | # # # # # # #
      # #   # #   |  #       #  |   #       #   |",
    "
        # # #     | # #       # # |       #       |   # # # # #
      # # # # #   | # # #   # # # |     # # #     | # # # # # # #
    # # # # # # # | # # # # # # # |   # # # # #   | # #   #   # #
    # # # # # # # |   # # # # #   | # # # # # # # | # # # # # # #
    # # # # # # # |   # # # # #   |   # # # # #   |   # # # # #
        # # #     | # # #   # # # |   # # # # #   |   # # # # #
        # # #     | # # #   # # # |   # # # # #   |     #   #
          #       |               |   # #   # #   |
                  |               |   # #   # #   |",
    "
      # #   # #   |     # # #     | #     #     # |   # # # #
    # # # # # # # |   # # # # #   | #   # # #   # | # # # # # #
    # # # # # # # | # # # # # # # | # # # # # # # | # # # # # #
    # # # # # # # | # # # # # # # | # # # # # # # | # # # # # #
    # # # # # # # | # # # # # # # | # # # # # # # | # # # # # #
      # # # # #   | # # # # # # # | # # # # # # # | # # # # # #
      # # # # #   |   # # # # #   | # # #   # # # | # #     # #
        # # #     |     # # #     |               | # #     # #
                  |       #       |               |",
    "
    #   #   #   # | # # # # # # # |       #       |     # # #
    # # # # # # # | # # # # # # # |     # # #     |   # # # # #
    # # # # # # # | # # # # # # # |   # # # # #   | # # # # # # #
    # # # # # # # | # # # # # # # | # # # # # # # | # # # # # # #
    # # # # # # # | # # # # # # # | # # # # # # # | # # # # # # #
    # # # # # # # |   # # # # #   | # # # # # # # | # # # # # # #
    # # #   # # # |   # # # # #   | # # # # # # # | # # # # # # #
    # # #   # # # |     # # #     | # # # # # # # | # # # # # # #
                  |     # # #     |   # # # # #   | #   #   #   #
                  |               |     #   #     |",
];

pub fn layout(grade: Grade, rng: &mut impl Rng) -> Layout {
    let rows: Vec<Vec<&str>> = SHAPES[grade.index()].lines().skip(1).map(|line| line.split('|').collect()).collect();
    let shape = rng.random_range(..rows[0].len());
    let mut spots = Vec::new();
    for (shapes, row) in rows.iter().zip(0..) {
        let columns = shapes[shape].match_indices('#').map(|(column, _)| column as i16);
        spots.extend(columns.map(|column| Spot { x: column * TILE_SIZE / 2, y: row * ROW_STEP, pile: false }));
    }
    Layout::new(TILE_SIZE, spots).expect("the shapes are within the limits")
}
