//! A file that a command reads.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Result, ensure};

#[derive(Debug, thiserror::Error)]
#[error("it is larger than {} MB", .0 / 1_000_000)]
pub struct TooLarge(u64);

/// The text of the file `name`, or of stdin for `-`.
pub fn text(name: &Path, most_bytes: u64) -> Result<String> {
    Ok(encoding_rs::UTF_8.decode(&bytes(name, most_bytes)?).0.into())
}

pub fn bytes(name: &Path, most_bytes: u64) -> Result<Vec<u8>> {
    let source: Box<dyn Read> = if name == Path::new("-") {
        Box::new(std::io::stdin())
    } else {
        let file = File::open(name)?;
        ensure!(file.metadata()?.len() <= most_bytes, TooLarge(most_bytes));
        Box::new(file)
    };
    let mut bytes = Vec::new();
    source.take(most_bytes + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= most_bytes, TooLarge(most_bytes));
    Ok(bytes)
}
