//! What the solver finds, in words that a player can follow: reviews, lessons and hints.
//!
//! This crate is internal, and promises nothing to others.

pub mod analysis;
pub mod clash;
mod diagnosis;
pub mod habit;
pub mod hint;
pub mod lesson;
pub mod marks;
pub mod mending;
pub mod method;
mod probe;
pub mod report;
pub mod review;
pub mod solutions;
pub mod split;
pub mod steps;
pub mod voice;
mod why;
