//! A link tells its story: cards, GIFs, the embedded viewer, and pasted links.
