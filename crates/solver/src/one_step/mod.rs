//! Choosing a guess by how it splits the codes, without looking further ahead.

pub(crate) mod measure;
pub(crate) mod quick_tree;
pub(crate) mod sampling;
pub(crate) mod shortlist;
