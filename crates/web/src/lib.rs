//! The crate that the browser app calls. It is internal, and promises nothing to other crates.
//!
//! The page sends a [`Request`] to its [`Tab`] and draws the screen in the [`Reply`]. Both travel as
//! JSON, and `web/src/types.ts` is generated from them.

/// Marks the items as data that the page reads or writes.
macro_rules! shared {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(rename_all = "camelCase")]
        $item
    )*};
}

#[cfg(target_family = "wasm")]
mod browser;
mod export_file;
mod store;
mod tab;
#[cfg(test)]
mod tests;
mod unsaved_preferences;

pub use export_file::ExportFile;
pub use store::{Entry, EntryKey};
pub use tab::{Correction, Reply, Request, Shown, Step, Tab, Trouble, run_job};
