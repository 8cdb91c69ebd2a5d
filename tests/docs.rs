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
        .chain(["README.md", "CONTRIBUTING.md", "CHANGELOG.md"].map(|name| root().join(name)))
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

/// A `text` block that starts with the first question is a game against the secret of seed 1.
#[test]
fn every_typed_game_goes_as_it_is_shown() {
    let games = pages().into_iter().flat_map(|page| blocks(&page, "text"));
    let games = Vec::from_iter(games.filter(|block| block.starts_with("Should the computer")));
    for game in &games {
        let typed = game
            .lines()
            .filter_map(|line| line.split_once("(y/n) ").or(line.split_once("left): ")));
        let typed = Vec::from_iter(typed.map(|(_, typed)| typed)).join(" ");
        Home::new().run("--seed 1", &typed).says(0, game);
    }
    assert_eq!(games.len(), 2);
}

/// The names by which a link can lead to the headings of `page`.
fn anchors(page: &Path) -> Vec<String> {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.replace(|sign: char| !sign.is_alphanumeric() && sign != '-', "")
    };
    fs::read_to_string(page)
        .unwrap()
        .lines()
        .filter(|line| line.starts_with('#'))
        .map(anchor)
        .collect()
}

#[test]
fn every_link_and_picture_leads_somewhere() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).chain(text.split("src=\"").skip(1));
        for link in links.filter(|link| !link.starts_with("https:")) {
            let link = link.split([')', '"']).next().unwrap();
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            assert!(target.exists(), "{link} in {page:?}");
            assert!(
                anchor.is_empty() || anchors(&target).iter().any(|own| own == anchor),
                "{link} in {page:?}"
            );
        }
    }
}
