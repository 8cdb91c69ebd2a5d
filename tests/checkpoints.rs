//! Proofs that are stopped and go on from a file.

mod common;

use std::fs;
use std::path::PathBuf;

use common::{Home, wait_until};

const PROOF: &str = "strategy --method optimal --checkpoint proof";

fn file(home: &Home) -> PathBuf {
    home.0.path().join("proof")
}

/// `bytes` with `from` replaced by `to`, and a checksum that fits.
fn rewritten(bytes: &[u8], from: &str, to: &str) -> Vec<u8> {
    let at = bytes.windows(from.len()).position(|window| window == from.as_bytes()).unwrap();
    let mut bytes =
        [&bytes[..at], to.as_bytes(), &bytes[at + from.len()..bytes.len() - 4]].concat();
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

/// Both mishaps need a proof that lasts some seconds, so they share one.
#[test]
fn a_killed_proof_goes_on_to_the_same_total_and_outlives_the_folder_of_its_file() {
    let home = Home::new();
    let folder = home.0.path().join("folder");
    fs::create_dir(&folder).unwrap();
    let command = "strategy --method optimal --board 5x6 --checkpoint folder/proof";
    let metadata = || folder.join("proof").metadata();

    let mut child = home.spawn(command);
    let has_bounds = || metadata().is_ok_and(|file| file.len() >= 1000);
    wait_until(&mut child, "any work was kept", has_bounds);
    child.kill().unwrap();
    child.wait().unwrap();

    let modified = || metadata().and_then(|file| file.modified());
    let last_write = modified().unwrap();
    let mut child = home.spawn(command);
    let is_rewritten = || modified().is_ok_and(|time| time != last_write);
    wait_until(&mut child, "the file was written again", is_rewritten);
    // Windows does not move a folder while a file in it is open.
    let moves_folder = cfg!(unix);
    if moves_folder {
        fs::rename(&folder, home.0.path().join("moved")).unwrap();
    }
    let run = common::finish(child, "").says(0, "Going on from folder/proof.");
    assert!(run.out.contains("36721 (proven optimal)"), "{run:?}");
    assert_eq!(run.err.matches("no work is kept").count(), usize::from(moves_folder), "{run:?}");
}

#[test]
fn a_checkpoint_changes_no_strategy() {
    for flags in ["", "--hard", "--first 1234", "--max-depth 5", "--max-depth least", "--board 5x4"]
    {
        let home = Home::new();
        let plain = home.run(&format!("strategy --method optimal --out - {flags}"), "").out;
        // An empty file, such as `mktemp` makes, must count as a new checkpoint.
        fs::write(file(&home), "").unwrap();
        for _ in 0..2 {
            assert!(
                home.run(&format!("{PROOF} --out - {flags}"), "").says(0, "proven").out == plain
            );
        }
    }
}

#[test]
fn a_file_that_does_not_fit_is_refused_with_its_cause_and_stays() {
    let home = Home::new();
    home.run(PROOF, "").says(0, "5625");
    let good = fs::read(file(&home)).unwrap();
    let flipped = |at: usize| [&good[..at], &[good[at] ^ 1], &good[at + 1..]].concat();
    let cases = [
        (
            good.clone(),
            "--board 4x7",
            "other rules or another search: --board 4x6, not --board 4x7",
        ),
        (good.clone(), "--hard", "not --board 4x6 --hard"),
        (good.clone(), "--no-repeats", "not --board 4x6 --no-repeats"),
        (good.clone(), "--max-depth 5", "not --board 4x6 --max-depth 5"),
        (good.clone(), "--first 1122", "not --board 4x6 --first 1122"),
        (rewritten(&good, "search 1", "search 0"), "", "counts differently"),
        (rewritten(&good, "checkpoint 1", "checkpoint 2"), "", "a later version"),
        (flipped(good.len() / 2), "", "damaged"),
        (flipped(40), "", "damaged"),
        (good[..good.len() - 23].to_vec(), "", "cut short"),
        (good[..5].to_vec(), "", "not a checkpoint"),
        (b"Dear diary".to_vec(), "", "not a checkpoint"),
    ];
    for (bytes, flags, cause) in cases {
        fs::write(file(&home), &bytes).unwrap();
        home.run(&format!("{PROOF} {flags}"), "").says(1, cause);
        assert!(fs::read(file(&home)).unwrap() == bytes, "{cause}");
    }
}

#[test]
fn a_wrong_call_writes_no_file() {
    let home = Home::new();
    home.run("strategy --method parts --checkpoint proof", "").says(2, "needs --method optimal");
    fs::create_dir(home.0.path().join("folder")).unwrap();
    for same in ["./proof", "folder/../proof"] {
        home.run(&format!("{PROOF} --out {same}"), "").says(2, "the same file");
    }
    home.run(&format!("{PROOF} --board 8x8"), "").says(1, "the limit");
    home.run("strategy --method optimal --checkpoint -", "").says(2, "an ordinary file");
    home.run(&format!("{PROOF}/in/no/folder"), "").says(1, "cannot write");
    assert!(!file(&home).exists());
}

#[test]
fn the_first_format_goes_on() {
    let home = Home::new();
    fs::write(file(&home), include_bytes!("cases/checkpoint-1.bin")).unwrap();
    home.run(&format!("{PROOF} --board 4x5"), "").says(0, "Going on").says(0, "2463 (proven");
}
