//! What a duel's end shows: ratings, and rematches.
