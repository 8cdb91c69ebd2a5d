//! Codes and sets of codes, in the forms that are quick to score and to split.

pub(crate) mod candidates;
pub(crate) mod colors;
pub(crate) mod packed_code;
pub(crate) mod palette;
pub(crate) mod scorer;
pub(crate) mod secret_list;
pub(crate) mod split;
pub(crate) mod symmetry;
