//! `mastermind export` and `mastermind import`

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use mastermind_play::Storage;
use mastermind_play::transfer::{self, ImportError, Imported, MOST_BYTES};

use super::Output;
use super::out_file::OutFile;
use crate::failure::warn;
use crate::store::Store;

pub fn export(output: &mut Output<'_>, name: &Path) -> Result<()> {
    let (file, store) = (OutFile::check(name)?, &mut Store::of_user());
    let text = transfer::export(store)?;
    store.take_passed_over().iter().for_each(warn);
    file.write(output.out, |file| file.write_all(text.as_bytes()))
}

pub fn import(output: &mut Output<'_>, name: &Path) -> Result<()> {
    let read = || -> Result<Imported> {
        let mut bytes = Vec::new();
        File::open(name)?.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() as u64 <= MOST_BYTES, ImportError::TooLarge);
        Ok(transfer::import(&encoding_rs::UTF_8.decode(&bytes).0, &mut Store::of_user())?)
    };
    output.lines([read().with_context(|| format!("cannot import {}", name.display()))?])
}
