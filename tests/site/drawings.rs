//! Drawing a board, and passing it on.
