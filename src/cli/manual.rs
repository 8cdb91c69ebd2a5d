//! `mastermind completions` and `mastermind man`

use std::path::Path;

use anyhow::{Context, Result};
use clap::CommandFactory;
use clap_complete::Shell;

use super::Output;
use super::args::Arguments;

pub fn completions(output: &mut Output<'_>, shell: Shell) -> Result<()> {
    // The generator panics if its writer fails, so it gets one that cannot.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "mastermind", &mut script);
    Ok(output.out.write_all(&script)?)
}

pub fn man(output: &mut Output<'_>, folder: Option<&Path>) -> Result<()> {
    match folder {
        Some(folder) => clap_mangen::generate_to(Arguments::command(), folder)
            .with_context(|| format!("cannot write the pages into {}", folder.display())),
        None => Ok(clap_mangen::Man::new(Arguments::command()).render(output.out)?),
    }
}
