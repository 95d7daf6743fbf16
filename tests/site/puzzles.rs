//! Puzzles and the grade that follows a player.
