//! Tile sets from the host's picture folders.
