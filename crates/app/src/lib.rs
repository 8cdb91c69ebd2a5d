//! The app behind the full-screen board and the browser: where the player is, and what is shown there.
//!
//! This crate is internal, and promises nothing to others.

// Each module uses only those above it. `tests/layers.rs` in the repository's root checks that.

pub mod route;

pub mod input;

pub mod screen;

pub mod place;

pub mod present;

pub mod app;
