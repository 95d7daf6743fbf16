//! A flock's page.
