//! Which tries a challenge ranks.
