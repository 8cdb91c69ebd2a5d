//! Games in progress and what is said about them. Both front ends are views of this layer, and it
//! holds no terminal code.

pub mod crack;
pub mod daily;
pub mod hint;
pub mod listing;
mod recorder;
pub mod report;
mod series;
mod session;
pub mod start;
pub mod stats;
pub mod words;

pub use recorder::{Behind, Recorder};
pub use series::{Series, computer_guess};
pub use session::{Move, Session};
