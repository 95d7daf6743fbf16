//! A player's own faces, and the links that they travel with.
