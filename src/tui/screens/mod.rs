//! One file for each screen: its state, then how input updates it, then its view.

mod game_id;
pub mod help;
mod history;
mod menu;
mod rules;
mod stats;
mod table;

pub use game_id::GameIdScreen;
pub use history::History;
pub use menu::Menu;
pub use rules::RulesScreen;
pub use stats::StatsScreen;
pub use table::TableScreen;
