//! What a ranked try at the daily is told when it ends.
