//! What the front ends show.

pub mod face;
pub mod listing;
pub mod menu;
