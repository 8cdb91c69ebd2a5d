//! Drawing: nothing in here changes a state.

pub mod board;
mod canvas;
pub mod chart;
pub mod choices;
pub mod chrome;
pub mod pegs;
pub mod split;
mod theme;

pub use canvas::{Canvas, Column, width};
pub use theme::{Theme, Tone};
