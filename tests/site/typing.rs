//! What people really type reads the same as the clean form.
