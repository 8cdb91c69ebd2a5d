//! Codes in letters and in the names of colors.

use mastermind_core::Rules;
use mastermind_text::clue_text::{Board, read};

use crate::{check_refusals, check_rows, pasted};

/// The colors of the board, and then the rows.
fn board_and_rows(text: &str) -> String {
    let read = pasted(text).unwrap_or_else(|error| panic!("{text}: {error}"));
    let names = Vec::from_iter(read.rules.palette().map(|color| read.rules.name(color)));
    let rows =
        read.rows.iter().map(|row| format!("{}={}", read.rules.show(row.guess()), row.feedback()));
    format!("{}: {}", names.join(" "), Vec::from_iter(rows).join("; "))
}

#[test]
fn the_symbols_come_from_the_text() {
    for (text, wanted) in [
        ("Colors: R G B Y K W\nRRGG +--\nRGRK ++-", "R G B Y K W: RRGG=1,2; RGRK=2,1"),
        (
            "The colors are red, green, blue, yellow, black and white.\nRRGG +--\nRGRK ++-",
            "R G B Y K W: RRGG=1,2; RGRK=2,1",
        ),
        ("RRGG +--\nBYKW 1 0", "B G K R W Y: RRGG=1,2; BYKW=1,0"),
        ("3 colors, 4 pegs\nRRGG +--\nRGRK ++-", "G K R: RRGG=1,2; RGRK=2,1"),
        (
            "Letters A-H\n1. A B C D E: 1 black\n2. AABBH\n2 white",
            "A B C D E F G H: ABCDE=1,0; AABBH=0,2",
        ),
        ("Guess White Black\nAABB 0 1\nCDFF 2 0", "A B C D E F: AABB=1,0; CDFF=0,2"),
        (
            "Red Red Black White 1 black, 1 white\nBlue, Green, Yellow, Black  Black: 0  White: 2",
            "black blue green red white yellow: red red black white=1,1; blue green yellow black=0,2",
        ),
        ("🔴🔴🟢🟡 1 0\n🔵🟣🟠🟠 0 2", "🔴 🔵 🟠 🟡 🟢 🟣: 🔴🔴🟢🟡=1,0; 🔵🟣🟠🟠=0,2"),
    ] {
        assert_eq!(board_and_rows(text), wanted);
    }
}

#[test]
fn the_name_of_a_key_peg_is_no_code() {
    check_rows(&[("1234 - 0 cows, 1 bull\n5678\n2 cows, 0 bulls", "1234=1,0 5678=0,2")]);
}

#[test]
fn a_row_in_unknown_symbols_is_never_dropped() {
    check_refusals(&[
        ("RRGG +--\nRGRK ++-", 2, "--symbols"),
        ("Red Red Green Green 1 0\nRed Black White Green 1 1", 2, "--symbols"),
        ("pink pink red red 1 0\npurple red red red 1 1", 1, "--symbols"),
        ("red red blue blue 1 0\nred mauve blue blue 1 1", 2, "--symbols"),
        ("1122 1 0\n1344 0 1\nWXYZ 1 1", 3, "--symbols"),
        ("dog cat cat 1 black", 1, "--symbols"),
    ]);
    let given = read("RRGG +--\nRGRK ++-", Board::Given(Rules::default()));
    assert!(given.unwrap_err().to_string().starts_with("line 2"));
}
