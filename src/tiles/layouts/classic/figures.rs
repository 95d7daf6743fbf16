//! The pictures that heaps are built around.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::grid::{AXIS, GridCell, LAST};

/// Variants side by side, each seven rows of whole tiles (`#`) and gaps (`.`). Two spaces or more part the variants.
/// Every row is centred, so a row of seven lies half a tile off a row of eight.
type Family = &'static str;

const FAMILIES: [Family; 12] =
    [HEARTS, BUTTERFLIES, DIAMONDS, RINGS, HOURGLASSES, CASTLES, RAMS, TREES, CROSSES, ISLANDS, PILLARS, EMBLEMS];

const HEARTS: Family = "
       # # . # #         # # . . # #
     # # # # # # #     # # # # # # # #
     # # # # # # #     # # # . . # # #
      # # # # # #        # # . . # #
       # # # # #         # # # # # #
         # # #             # # # #
           #                 # #";

const BUTTERFLIES: Family = "
     # # . . . # #     # . . . . . . #
     # # # . # # #     # # . # # . # #
     # # # # # # #     # # # # # # # #
         # # #           # # # # # #
       # # # # #             # #
     # # # . # # #       # # # # # #
     # # . . . # #       # # . . # #";

const DIAMONDS: Family = "
           #           # . . # # . . #        # # # #
         # # #             # # # #           # # # # #
       # # # # #         # # # # # #        # # # # # #
     # # # # # # #     # # # . . # # #     # # # # # # #
       # # # # #         # # # # # #         # # # # #
         # # #             # # # #             # # #
           #           # . . # # . . #           #";

const RINGS: Family = "
        # # # #         # # # # # # #
      # # # # # #       # . . . . . #
    # # . . . . # #     # . . # . . #
    # # . . . . # #     # . # # # . #
    # # . . . . # #     # . . # . . #
      # # # # # #       # . . . . . #
        # # # #         # # # # # # #";

const HOURGLASSES: Family = "
     # # # # # # #      # # # # # # #
       # # # # #        # . # # # . #
         # # #          # . . # . . #
          # #                 #
         # # #          # . . # . . #
       # # # # #        # . # # # . #
     # # # # # # #      # # # # # # #";

const CASTLES: Family = "
     # . . # . . #           # #
     # . # # # . #         # # # #
     # # # # # # #     # # # # # # # #
       # # # # #           # . . #
       # # . # #       # # # # # # # #
     # # . . . # #       # # . . # #
     # # . . . # #       # # . . # #";

const RAMS: Family = "
     # # . . . # #     # # . . . . # #
     # . # # # . #     # . # # # # . #
       # # # # #       # # # # # # # #
       # . # . #         # . # # . #
       # # # # #           # # # #
         # # #             # # # #
          # #                # #";

const TREES: Family = "
           #                # # #
         # # #           # # # # # #
       # # # # #        # # # # # # #
         # # #          # # . # . # #
     # # # # # # #           # #
           #                 # #
         # # #             # # # #";

const CROSSES: Family = "
    # . . # # . . #     # # . . . # #      # . . # . . #
          # #           # # # . # # #        # . # . #
    # # # # # # # #       # # # # #            # # #
    # # # # # # # #         # # #          # # # # # # #
          # #             # # # # #            # # #
          # #           # # # . # # #        # . # . #
    # . . # # . . #     # # . . . # #      # . . # . . #";

const ISLANDS: Family = "
    # # # . . # # #     # # . . . # #          # # #
    # # # . . # # #     # # . . . # #          # # #
           .                # # #          # # . . . # #
          # #               # # #          # # . # . # #
           .                # # #          # # . . . # #
    # # # . . # # #     # # . . . # #          # # #
    # # # . . # # #     # # . . . # #          # # #";

const PILLARS: Family = "
    # . . # # . . #     # # . . . # #
    # . . # # . . #     # # . . . # #
    # . . # # . . #     # # # # # # #
    # # # # # # # #     # # . . . # #
    # . . # # . . #     # # # # # # #
    # . . # # . . #     # # . . . # #
    # . . # # . . #     # # . . . # #";

const EMBLEMS: Family = "
     # # # # # # #            #
     # . # # # . #          # # #
     # # # # # # #            #
         # # #          # . . # . . #
           #            # # . # . # #
         # # #          # # # # # # #
       # # # # #          # # # # #";

/// Figures of five rows. Few tiles make a deep heap under these, with few of them free at a time.
const SMALL_FAMILIES: [Family; 2] = [SMALL_SOLIDS, SMALL_OUTLINES];

const SMALL_SOLIDS: Family = "
     # . . #         #           #       # . . . #      # # # #     # . # . #       # #         # # #
    # # # # #       # #        # # #      # # # #        # # #      # # # # #     # # # #     # # # # #
     # # # #      # # # #        #         # # #           #          # # #         # #           #
       # #          # #      # # # # #      # #          # # #          #         # # # #         #
        #            #           #           #          # # # #       # # #       # . . #       # # #";

const SMALL_OUTLINES: Family = "
      # # #       # . . . #     # . . . #     # . . #         #         # . # . #      # # # #     # . . . #
     # . . #      # # . # #      # . . #      # . . #       # # #       # . # . #      # . . #     # . . . #
    # . . . #       # # #         # # #       # # # #     # # . # #      # # # #       # . . #     # # . # #
     # . . #      # # . # #      # . . #      # . . #       # # #           #          # # # #      # # # #
      # # #         # . #       # . . . #     # . . #         #           # # #          # #          # #";

pub struct Figure {
    pub cells: Vec<GridCell>,
}

impl Figure {
    pub fn choose(is_small: bool, rng: &mut impl Rng) -> Self {
        let families: &[Family] = if is_small { &SMALL_FAMILIES } else { &FAMILIES };
        let family = families.choose(rng).expect("there are families");
        let variants_of = |line: &'static str| line.split("  ").map(str::trim).filter(|marks| !marks.is_empty());
        let rows: Vec<Vec<&str>> = family.lines().skip(1).map(|line| variants_of(line).collect()).collect();
        let variant = rng.random_range(..rows[0].len());
        let mut cells = Vec::new();
        for (variants, row) in rows.iter().zip((1..LAST).step_by(2)) {
            // With a space between marks, each character is half a tile.
            let marks = variants[variant];
            let left_half = (AXIS - marks.len() as i16 / 2..=AXIS).zip(marks.chars());
            cells.extend(left_half.filter(|&(_, mark)| mark == '#').map(|(column, _)| GridCell { column, row }));
        }
        Self { cells }
    }

    /// Whether a tile here would lie wholly within the outline.
    pub fn hides(&self, cell: GridCell) -> bool {
        // A quarter of the tile is hidden by any tile that is at most half a tile away on that side.
        [(-1, -1), (1, -1), (-1, 1), (1, 1)].into_iter().all(|(right, down)| {
            let near = [(0, 0), (right, 0), (0, down), (right, down)].map(|step| cell.moved(step));
            near.iter().any(|cell| self.cells.contains(cell))
        })
    }
}
