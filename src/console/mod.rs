//! The line dialog: the console game and every other mode that asks questions.

pub mod crack;
mod dialog;
mod echo;
pub mod game;
mod keyboard;
mod lines;
mod look;
pub mod progress;
pub mod review;
#[cfg(test)]
mod tests;
mod turns;

pub use dialog::{Dialog, Halt};
pub use look::Look;
