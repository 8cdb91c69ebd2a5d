//! Games as a player meets them: at a table, and through the screens of the app.

mod analysis;
mod appearance;
mod coaching;
mod common;
mod deleting;
mod endings;
mod friends;
mod guide;
mod ladder;
mod lessons;
mod modes;
mod places;
mod random_walks;
mod records;
mod second_device;
