//! What the browser app calls. It is internal, and promises nothing to other crates.
//!
//! The page sends a [`Command`] to the [`App`] and draws the [`Reply`], which holds every word and
//! every choice. Both travel as JSON, and `web/src/types.ts` is generated from them.

/// Marks the items as data that the page reads or writes.
macro_rules! shared {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(rename_all = "camelCase")]
        $item
    )*};
}

mod act;
mod address;
mod app;
#[cfg(target_family = "wasm")]
mod browser;
mod clock;
mod mirror;
mod pages;
mod scene;
mod seat;
mod settings;
#[cfg(test)]
mod tests;

pub use app::{App, Command, Reply, run_job};
pub use mirror::Need;
