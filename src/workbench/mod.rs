//! Tools for studying strategies and judging bots; `docs/workbench.md` is their manual.

mod bot;
mod costs;
mod games;
pub mod outline;
pub mod tree_file;

pub use bot::Bot;
pub use costs::{CostlyMove, Costs, Par, with_all_rows};
pub use games::{Games, MOST_ROWS, clue_text, rows_text};
