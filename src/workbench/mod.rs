//! Tools for studying strategies and judging bots; `docs/workbench.md` is their manual.

mod bot;
mod costs;
mod diagnosis;
mod games;
pub mod outline;
pub mod tree_file;

pub use bot::Bot;
pub use costs::{CostlyMove, Costs, Par, usual_totals, with_all_rows};
pub use diagnosis::diagnosis;
pub use games::{Games, MOST_ROWS, clue_text, first_rows_text, rows_text};
