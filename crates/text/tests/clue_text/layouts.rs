//! The ways in which a page lays out a code and its meaning.

use crate::{check_all, check_refusals, check_rows};

#[test]
fn every_layout_gives_the_same_rows() {
    let layouts = [
        "N. CODE – MEANING",
        "N) SPACED - MEANING.",
        "Clue #N: CODE → MEANING",
        "- CODE: MEANING",
        "• CODE — MEANING",
        "Hint N: [DASHED] MEANING",
        "BOXED MEANING",
        "CODE\nMEANING",
        "CODE\n\n– MEANING\n",
        "Clue N:\n`CODE`\n\nMEANING",
        "N\tCODE\tMEANING",
        "N\tSPACED\tMEANING",
        "| CODE | MEANING |",
        "**CODE** = MEANING",
        "(N) (COMMAS) => MEANING",
        "SPACED MEANING",
        "DASHED - MEANING",
        "TALL\nMEANING",
        "KEYCAPS MEANING",
        "MEANING: CODE",
        "N. MEANING - CODE",
        "In CODE, MEANING.",
        "N - SPACED : MEANING",
        "CODE (MEANING)",
        "CODE-MEANING",
        "\"CODE\" MEANING",
        "N.CODE MEANING",
        "CODE– MEANING - Clue #N:",
        "Try N: CODE... MEANING",
        "1N. CODE: MEANING",
        "CODE:\nMEANING",
        "N CODE MEANING",
        "MEANING\nCODE",
        "Clue N: MEANING.\n\nSPACED\n",
        "MEANING:\nTALL",
    ];
    let clues = [
        ("930", "1 digit is right and in its place"),
        ("057", "Two numbers are correct but wrongly placed"),
        ("846", "Nothing is correct"),
    ];
    let mut cases = Vec::new();
    for layout in layouts {
        let line = |(number, (code, meaning)): (usize, &(&str, &str))| {
            let apart = |gap: &str| code.chars().map(String::from).collect::<Vec<_>>().join(gap);
            let forms = [
                ("SPACED", apart(" ")),
                ("DASHED", apart("-")),
                ("COMMAS", apart(", ")),
                ("TALL", apart("\n")),
                ("BOXED", format!("[{}]", apart("] ["))),
                ("KEYCAPS", apart("\u{fe0f}\u{20e3}") + "\u{fe0f}\u{20e3}"),
                ("CODE", code.to_string()),
                ("MEANING", "@".into()),
                ("N", number.to_string()),
                ("@", meaning.to_string()),
            ];
            forms.iter().fold(layout.to_owned(), |line, (name, form)| line.replace(name, form))
        };
        let lines: Vec<_> = (1..).zip(&clues).map(line).collect();
        for (title, footer) in [
            ("", ""),
            ("Riddle #142: a 3-digit lock, 000 to 999!\n2026-01-02\n", "\nWhat is the code?"),
        ] {
            cases.push((
                format!("{title}{}{footer}", lines.join("\n")),
                "930=1,0 057=0,2 846=0,0".into(),
            ));
        }
    }
    check_all(cases, |got, wanted| got == wanted);
}

#[test]
fn notations_wrapped_lines_and_whole_pages_are_read() {
    let cases = [
        ("1122=1,0 1344=0,1", "1122=1,0 1344=0,1"),
        ("1122=1,0;1344=0,1", "1122=1,0 1344=0,1"),
        ("1122 1 0\r\n1344 0 1\r\n", "1122=1,0 1344=0,1"),
        ("1 1 2 2  1 0\r1 3 4 4  0 1", "1122=1,0 1344=0,1"),
        ("1 1 2 2 1 0\n1 3 4 4 0 1", "1122=1,0 1344=0,1"),
        (
            "1. 1122: bw\n2. 1344 - none\n3. 3526 +1 -2\n4. 3632 ●○··",
            "1122=1,1 1344=0,0 3526=1,2 3632=1,1",
        ),
        ("1122 1B\n1344 0A2B", "1122=0,1 1344=0,2"),
        ("blue blue green green = 1 0\nRow 2: bopp: 1 white", "1122=1,0 1344=0,1"),
        (
            "Guess 1: 1122  Black: 1  White: 0  ● \n  Row  2  1344  Black: 0  White: 0  (no pegs)",
            "1122=1,0 1344=0,0",
        ),
        ("Row 1: 682 has 1 in the right place, 0 in a wrong place.", "682=1,0"),
        ("９３０：one is right and in place", "930=1,0"),
        (
            "930: one digit is right and in its place,\n     and one is right but misplaced",
            "930=1,1",
        ),
        ("930: Two digits are right.\nOne of them is in its place.", "930=1,1"),
        (
            "Clues: 1) 930 - one is right but misplaced 2) 846 - nothing is right. Hint 3: 057 all wrong",
            "930=0,1 846=0,0 057=0,0",
        ),
        (
            "Only 1 in 100 can!\nGuess 1: 9/3/0\nResult: nothing is right. What is it? #riddle",
            "930=0,0",
        ),
        ("930: nothing is right\n\nAnswer\nIt is 142, as 930 shows.", "930=0,0"),
        ("Look: https://example.org/#solve=rules:lock;930=1,0;846=0,0.", "930=1,0 846=0,0"),
    ];
    check_all(cases.map(|(text, wanted)| (text.into(), wanted.into())), |got, wanted| {
        got == wanted
    });
}

#[test]
fn an_answer_may_stand_on_a_line_of_its_own() {
    check_rows(&[
        ("1 2 1 0\n1 black, 1 white", "1210=1,1"),
        ("1 2 1 0\n1 1\n3 4 0 1\n\n0 2", "1210=1,1 3401=0,2"),
        ("Guess 1: 1122\nResult: 1 white\nGuess 2: 1344\nResult: none", "1122=0,1 1344=0,0"),
        ("1122\nBlack: 1\nWhite: 2\n1344\n+--", "1122=1,2 1344=1,2"),
        ("1 black, 1 white\n1122\n2 white\n1344", "1122=1,1 1344=0,2"),
    ]);
}

#[test]
fn half_of_a_clue_is_refused() {
    check_refusals(&[
        ("1 2 1 0\n3 4 1 1", 1, "does not say how right"),
        ("1122 1 0\nand then\n1 black, 1 white", 3, "no code goes with it"),
        ("930: nothing is right\n\nTwo digits are right", 3, "no code goes with it"),
        ("Nothing is right\n930\n846", 3, "does not say how right"),
    ]);
}
