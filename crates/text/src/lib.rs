//! Rules, rows and clues as text: how they are worded, linked to, and read from what people paste.
//!
//! This crate is internal, and promises nothing to others.

pub mod clue_text;
pub mod face;
pub mod link;
pub mod rule_table;
pub mod words;

/// Derives what a type needs to be sent to the browser's page and back. The calling crate declares
/// the type in TypeScript if its `typescript` feature is on.
#[macro_export]
macro_rules! browser_data {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        #[serde(rename_all = "camelCase")]
        $item
    )*};
}
