//! `mastermind export` and `mastermind import`

use std::path::Path;

use anyhow::{Context, Result};
use mastermind_play::storage::Storage;
use mastermind_play::storage::export::{self, Imported, MOST_BYTES};

use super::out_file::OutFile;
use super::{Output, in_file};
use crate::stderr::{note, warn};
use crate::store::Store;

pub fn export(output: &mut Output<'_>, name: &Path) -> Result<()> {
    let (file, store) = (OutFile::check(name)?.private(), &mut Store::of_user());
    let text = export::export(store)?;
    let damaged_games = store.take_passed_over();
    for warning in &damaged_games {
        warn(warning);
    }
    if !damaged_games.is_empty() {
        note(export::partial_warning(damaged_games.len()));
    }
    file.write(output.out, |file| file.write_all(text.as_bytes()))
}

pub fn import(output: &mut Output<'_>, name: &Path) -> Result<()> {
    let read = || -> Result<Imported> {
        Ok(export::import(&in_file::text(name, MOST_BYTES)?, &mut Store::of_user())?)
    };
    output.lines([read().with_context(|| format!("cannot import {}", name.display()))?])
}
