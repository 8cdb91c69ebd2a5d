//! The heading of a table says what its columns count.

use crate::{check_refusals, check_rows};

#[test]
fn the_heading_orders_the_columns() {
    let tables = [
        "Guess White Black\n1122 0 1\n3456 2 0",
        "Guess Black White\n1122 1 0\n3456 0 2",
        "Guess\tCows\tBulls\n1122\t0\t1\n3456\t2\t0",
        "guess,w,b\n1122,0,1\n3456,2,0",
        "black,white,guess,turn\n1,0,1122,1\n0,2,3456,2",
        "Guess B A\n1122 0 1\n3456 2 0",
        "Guess White Red\n1122 0 1\n3456 2 0",
        "Guess - +\n1122 0 1\n3456 2 0",
        "White Black Guess\n0 1 1122\n2 0 3456",
        "Black | Guess | White\n1 | 1 1 2 2 | 0\n0 | 3 4 5 6 | 2",
        "| # | Guess | Wrong place | Right place |\n|---|---|---|---|\n| 1 | 1122 | 0 | 1 |\n| 2 | 3456 | 2 | 0 |",
        "Turn Guess White Black\n1 1 1 2 2 0 1\n2 3 4 5 6 2 0",
        "1 2 3 4 White Black\n1 1 2 2 0 1\n3 4 5 6 2 0",
        "Guess | Correct but misplaced | Correct and well-placed\n1122 | 0 | 1\n3456 | 2 | 0",
        "Guess  Correct digits  Correct position\n1122  1  1\n3456  2  0",
        "Guess  Right place  Right color\n1122  1  0\n3456  0  2",
        "Guess Correct Misplaced\n1122 1 0\n3456 0 2",
        "Feedback (white, black)\nRow 1: 1122 -> (0, 1)\nRow 2: 3456 -> (2, 0)",
        "Guess White Black\n1122 1 black\n3456 20\n2026-01-02",
        "Guess Absent Misplaced Exact\n1122 3 0 1\n3456 2 2 0",
        "+-------+-------+-------+\n| Guess | White | Black |\n+-------+-------+-------+\n| 1122 | 0 | 1 |\n| 3456 | 2 | 0 |",
        "Guess\nWhite\nBlack\n1122\n0\n1\n3456\n2\n0",
        "Guess Result\n1122 1 0\n3456 0 2",
        "Guess the secret code\n1122 1 0\n3456 0 2",
    ];
    check_rows(&tables.map(|table| (table, "1122=1,0 3456=0,2")));
}

#[test]
fn a_third_count_is_that_of_the_absent_digits() {
    let tables = [
        "4-1-7  1  0  2\n2-9-4  0  2  1",
        "417 | 1 | 0 | 2\n294 | 0 | 2 | 1",
        "Code Correct Misplaced Wrong\n4 1 7 1 0 2\n2 9 4 0 2 1",
    ];
    check_rows(&tables.map(|table| (table, "417=1,0 294=0,2")));
}

#[test]
fn a_table_that_is_not_understood_is_refused() {
    check_refusals(&[
        ("Guess Pico Fermi\n1122 0 1", 1, "what the counts mean"),
        ("Versuch | Weiß | Schwarz\n1122 | 0 | 1", 1, "what the counts mean"),
        ("Essai Blancs Noirs\n1122 0 1", 1, "what the counts mean"),
        (
            "I say how many are right, and how many in the right place.\n1122 2 1",
            1,
            "what the counts mean",
        ),
        ("Guess Right Wrong\n1122 1 3", 1, "what the counts mean"),
        ("Guess  Right place  Right color\n1122  1  2", 1, "what the counts mean"),
        ("1122 0 1\nI wrote the whites before the blacks.", 2, "what the counts mean"),
        ("Guess White Black\n1122 0 1\n3456 2 -", 3, "each column"),
        (
            "Guess Exact Misplaced Absent\n1122 1 0 2",
            2,
            "\"1122 1 0 2\": its numbers do not add up",
        ),
        ("4-1-7  1  0  2\n2-9-4  0  2  2", 2, "add up"),
        ("4 1 7 1 0 2\n2 9 4 0 2 1", 1, "may all be counts"),
        ("1 1 1 2 2 0 0\n2 3 4 5 6 0 2\n3 4 3 4 3 2 2", 1, "number of the line"),
        ("1122 1 0\n1344 0 1\n345 2", 3, "length of 3"),
    ]);
}
