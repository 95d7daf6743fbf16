//! The host's name, footer and language.
