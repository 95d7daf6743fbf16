//! An action that is sent twice happens once.
