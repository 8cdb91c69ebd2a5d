//! The line dialog: the console game and every other mode that asks questions.

mod crack;
mod dialog;
#[cfg(unix)]
mod echo;
mod game;
mod intro;
mod keyboard;
mod lines;
mod look;
pub mod progress;
pub mod review;
mod tell;
#[cfg(test)]
mod tests;

pub use dialog::Dialog;
pub use game::{Console, do_job};
pub use intro::legend;
pub use look::{Look, code_width};
