//! The examples of the README and the manual.
#![cfg(unix)]

mod common;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use common::{Home, PROGRAM};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn pages() -> Vec<PathBuf> {
    let manual = fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    manual
        .filter(|path| path.extension().is_some_and(|kind| kind == "md"))
        .chain([root().join("README.md")])
        .collect()
}

fn blocks(page: &Path, language: &str) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap();
    text.split(&format!("```{language}\n"))
        .skip(1)
        .map(|rest| rest.split("```").next().unwrap().into())
        .collect()
}

/// In the expected output, `...` stands for any lines and `[..]` for any text in a line.
#[test]
fn every_console_example_prints_what_it_shows() {
    let path = format!(
        "{}:{}",
        Path::new(PROGRAM).parent().unwrap().display(),
        std::env::var("PATH").unwrap()
    );
    let mut examples = 0;
    for block in pages().iter().flat_map(|page| blocks(page, "console")) {
        let home = Home::new();
        for example in format!("\n{block}").trim_end().split("\n$ ").skip(1) {
            let (line, expected) = example.split_once('\n').unwrap_or((example, ""));
            let mut shell = Command::new("sh");
            shell
                .args(["-c", &format!("({line}) 2>&1")])
                .current_dir(home.0.path())
                .stdin(Stdio::null());
            shell.env("PATH", &path).env("MASTERMIND_DATA_DIR", home.data()).env("NO_COLOR", "1");
            let printed = String::from_utf8(shell.output().unwrap().stdout).unwrap();
            snapbox::assert_data_eq!(printed.trim_end(), expected);
            examples += 1;
        }
    }
    assert!(examples >= 15, "only {examples} examples were found");
}

/// The solver's crate runs that file as one of its doc tests.
#[test]
fn the_library_example_is_the_compiled_one() {
    let compiled = fs::read_to_string(root().join("crates/solver/examples/next_guess.rs")).unwrap();
    assert!(compiled.ends_with(&blocks(&root().join("docs/architecture.md"), "rust")[0]));
}

#[test]
fn every_link_leads_to_a_file() {
    for page in pages() {
        for link in fs::read_to_string(&page).unwrap().split("](").skip(1) {
            let file = link.split([')', '#']).next().unwrap();
            assert!(page.parent().unwrap().join(file).exists(), "{file} in {page:?}");
        }
    }
}
