//! `solve -`, and the puzzles that the program prints.

mod common;

use std::collections::HashSet;
use std::io::Write;

use common::{Home, Run, finish};
use serde_json::{Value, json};

const LOCK: &str = "103: one is right but misplaced\n081: no digit is right\n415: one is right but misplaced\n915: one is right and in place\n";

fn solve(flags: &str, text: &[u8]) -> Run {
    let mut child = Home::new().spawn(&format!("solve - {flags}"));
    // A text that is too long is not read to its end.
    child.stdin.as_mut().unwrap().write_all(text).ok();
    finish(child, "")
}

fn solved(flags: &str, text: &str) -> Value {
    serde_json::from_str(&solve(&format!("{flags} --json"), text.as_bytes()).out).unwrap()
}

#[test]
fn a_pasted_puzzle_gets_its_reading_its_answer_and_its_reasons() {
    let utf16: Vec<_> =
        format!("\u{feff}{LOCK}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for text in [LOCK.as_bytes(), &utf16] {
        let run =
            solve("", text).says(0, "Row 4: 915 has 1 in the right place, 0 in a wrong place.");
        run.says(0, "The code is 934.").says(0, "Row 2 has no right digits");
    }
    let value = solved("--no-repeats", LOCK);
    assert_eq!(
        (&value["candidates"], &value["clues"][1]),
        (&json!(["934"]), &json!({"guess": "081", "black": 0, "white": 0}))
    );
}

#[test]
fn the_flag_against_repeats_holds_for_a_text_with_its_own_board() {
    let text = "123: nothing is right\n456: nothing is right\n780: one is right and in place\n";
    assert!(solved("", text)["candidates"].as_array().unwrap().contains(&json!("777")));
    solve("--no-repeats", text.as_bytes()).says(1, "none twice");
}

#[test]
fn a_text_that_cannot_be_read_is_a_wrong_call() {
    solve("", format!("{LOCK}123: two are right").as_bytes())
        .says(2, "line 5, \"123: two are right\"");
    solve("", b"").says(2, "no clue");
    solve("", &[b'1'; 1_000_000]).says(2, "longer than 64 KB");
    solve("--rules bulls", LOCK.as_bytes()).says(2, "length of 3, not 4");
    solve("1122=1,0", b"").says(2, "no other clue");
}

#[test]
fn rows_that_no_code_fits_get_their_mends_and_a_secret_names_the_wrong_ones() {
    let (home, rows) = (Home::new(), "solve 1122=0,1 3345=1,2 4536=1,3");
    home.run(rows, "").says(1, "Row 1 would fit with 0 black and 0 white");
    let value = home.json(&format!("{rows} --secret 3456"));
    assert_eq!(
        (&value["suspects"], &value["mistakes"]),
        (&json!([1, 3]), &json!([{"row": 1, "black": 0, "white": 0}]))
    );
    home.run("crack", "1122=0,1 3345=1,2 4536=1,3")
        .says(0, "Row 1 would fit with 0 black and 0 white");
}

#[test]
fn a_puzzle_that_is_printed_reads_back() {
    let home = Home::new();
    for (seed, rules) in (1..).zip(["lock", "lock", "classic", "odin", "bulls", "kids"]) {
        let call = format!("puzzle --rules {rules} --seed {seed}");
        let solution = &home.json(&call)["solution"];
        let flags = if rules == "lock" { String::new() } else { format!("--rules {rules}") };
        for call in [call.clone(), call + " --count 1"] {
            let printed = home.run(&call, "").out;
            assert_eq!(solved(&flags, &printed)["candidates"], json!([solution]), "{printed}");
        }
    }
}

#[test]
fn a_sheet_has_different_puzzles_of_its_grade_and_the_solutions_last() {
    let (home, call) = (Home::new(), "puzzle --rules lock --grade 2 --count 30 --seed 5");
    let puzzles = home.json(call).as_array().unwrap().clone();
    let solutions: HashSet<_> =
        puzzles.iter().map(|puzzle| puzzle["solution"].as_str().unwrap()).collect();
    assert!(solutions.len() == 30 && puzzles.iter().all(|puzzle| puzzle["grade"] == 2));
    let sheet = home.run(call, "").says(0, "Puzzle 30 (grade 2)").out;
    let (_, last) = sheet.split_once("Solutions").unwrap();
    assert!(solutions.iter().all(|solution| last.contains(solution)) && !last.contains("right"));
    home.run("puzzle --board 2x2 --count 100", "").says(1, "different puzzles");
    home.run("puzzle --count 0", "").says(2, "--count");
}
