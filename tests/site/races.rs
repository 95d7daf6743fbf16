//! Races: joining, starting, playing, watching and ending.
