//! Pasted puzzles are read as their authors mean them, or refused.

use mastermind_core::{Clue, Dice, Preset, Rules};
use mastermind_play::clue_text::{Board, MOST_BYTES, Pasted, ReadError, lock, read};
use mastermind_play::{words, write_rows};
use mastermind_solver::Position;
use proptest::prelude::*;

fn pasted(text: &str) -> Result<Pasted, ReadError> {
    read(text, Board::Usual(Rules::default()))
}

/// The rows in their own symbols, or the error.
fn rows(text: &str) -> String {
    pasted(text).map_or_else(
        |error| error.to_string(),
        |Pasted { rules, rows, .. }| {
            let row = |row: &Clue| {
                format!("{}={}", words::plain_code(rules, row.guess()), row.feedback())
            };
            rows.iter().map(row).collect::<Vec<_>>().join(" ")
        },
    )
}

/// Names every case that fails, and not only the first.
#[track_caller]
fn check_all(cases: impl IntoIterator<Item = (String, String)>, agree: fn(&str, &str) -> bool) {
    let mut faults = String::new();
    for (text, wanted) in cases {
        if !agree(&rows(&text), &wanted) {
            faults += &format!("{text:?}\n  wanted {wanted}\n  got    {}\n", rows(&text));
        }
    }
    assert!(faults.is_empty(), "\n{faults}");
}

#[test]
fn the_sample_puzzles_have_their_solutions() {
    let puzzles: Vec<_> = include_str!("locks.txt").split("\n= ").skip(1).collect();
    assert_eq!(puzzles.len(), 4);
    for puzzle in puzzles {
        let (solution, text) = puzzle.split_once('\n').unwrap();
        let Pasted { rules, rows, is_puzzle, .. } = pasted(text).unwrap();
        let position = Position::new(rules, &rows).unwrap();
        let codes: Vec<_> = position.codes().map(|code| rules.show(code)).collect();
        assert_eq!((codes, is_puzzle), (vec![solution.to_owned()], true));
    }
}

const SENTENCES: [(&str, &[&str]); 8] = [
    (
        "0,0",
        &[
            "Nothing is correct",
            "nothing right here!",
            "No digit is right.",
            "None of the numbers are correct",
            "All digits are wrong",
            "these are all incorrect",
            "no correct numbers",
            "0 correct",
            "None of these digits appear in the secret code",
            "all are not correct",
            "Not a single digit is right",
            "Four digits are wrong",
            "no matches",
            "Completely wrong",
            "These digits are not in the code",
            "every number is wrong",
            "None belongs to the code",
            "No digit is part of the combination",
            "All four numbers are incorrect",
            "nothing",
            "zero digits are right",
        ],
    ),
    (
        "1,0",
        &[
            "One number is correct and well placed",
            "one digit is right and in its place",
            "1 correct, well-placed",
            "One correct number, correct position.",
            "Exactly one digit is right, and it's in the right spot",
            "one number correct and right placed",
            "A digit is correct and placed correctly",
            "Only one of the four digits is in the code, and it is where it belongs",
            "ONE RIGHT DIGIT IN THE RIGHT PLACE",
            "1 correct number, 1 correct position",
            "one is in the right place, the others are wrong",
            "A single digit is correct & in place",
            "1 well placed, 0 misplaced",
            "One digit is correct (right position)",
            "One number is correct and its position is also correct",
            "One digit is right and not misplaced",
        ],
    ),
    (
        "0,1",
        &[
            "One number is correct but wrong placed",
            "one digit is right but not in its place",
            "1 correct digit, wrong spot",
            "One digit is correct but its position is wrong",
            "One number is correct but isn't well placed",
            "one digit belongs to the code, but elsewhere",
            "One is right but in another position",
            "One number correct but at incorrect place",
            "one digit is right but out of place",
            "One no. is correct but in-correctly placed",
            "Three are wrong and the other is right but miss placed",
            "One digit is present but placed wrongly",
            "One correct digit, 0 in the correct place",
            "one number is correct but not placed correctly",
            "One number is correct but placed in wrong position",
        ],
    ),
    (
        "0,2",
        &[
            "Two numbers are correct but wrongly placed",
            "Two digits are right, but both are in the wrong place",
            "two are correct but neither is in the right place",
            "2 correct numbers, wrong positions",
            "Two digit are correct but wrong place",
            "Two digits are right but they're misplaced",
            "Two digits are correct, none of them well placed",
            "two right, in the wrong order",
        ],
    ),
    (
        "2,0",
        &[
            "Two digits are right and both are in the right places.",
            "2 correct digits and both in the correct place",
            "Two numbers are correct and well placed",
            "two are right, and both of them are in their places",
        ],
    ),
    (
        "1,1",
        &[
            "Two digits are correct, one of them is in the correct position",
            "2 correct digits but only 1 in the correct place",
            "Two are right: one is well placed and the other is wrongly placed",
            "1 well placed, 1 misplaced",
            "One digit is correct and well placed and another digit right but wrongly placed",
            "Two digits are right, one is in its place and the other isn't",
            "two are right, but one of them is misplaced",
            "Two numbers are correct, one in the right place and one in the wrong one",
            "Two correct (one well placed, one not)",
        ],
    ),
    (
        "2,1",
        &[
            "Three digits are right: two in the right place, one in a wrong place.",
            "3 correct, 2 of which are well placed",
            "Two are right and in place; one more is right but misplaced",
        ],
    ),
    (
        "0,4",
        &[
            "All four digits are right but all are at wrong place",
            "all correct, but none in the right place",
        ],
    ),
];

#[test]
fn sentences_mean_what_they_say() {
    let cases = SENTENCES.iter().flat_map(|(answer, sentences)| {
        sentences
            .iter()
            .map(move |sentence| (format!("7931 - {sentence}"), format!("7931={answer}")))
    });
    check_all(cases, |got, wanted| got == wanted);
}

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
fn a_line_that_is_unclear_is_refused_by_name() {
    let lines = [
        ("7931", "does not say how right"),
        ("7931: Two digits are right", "right place"),
        ("[31m7931: two are right but misplaced[0m", "a letter among"),
        ("Two digits are right but misplaced in x7931", "a letter among"),
        ("7931: all are correct", "right place"),
        ("7931: one digit is in the right place", "the others"),
        ("7931: no digit is in the right place", "the others"),
        ("7931: nothing is correct and well placed", "the others"),
        ("7931: at least one digit is right and in its place", "\"least\""),
        ("7931: one or two are right but misplaced", "\"or\""),
        ("7931: the first digit is right and in its place", "\"first\""),
        ("7931: 2 correct, 1 misplaced", "two ways"),
        ("7931: one is right, and another is well placed", "two ways"),
        ("7931: all are right but in the wrong order", "two ways"),
        ("7931: three are right, one well placed and one misplaced", "add up"),
        ("7931: one is right, two are well placed", "add up"),
        ("7931: five are right but misplaced", "add up"),
        ("7931: two are right, but not both well placed", "unclear"),
        ("7931: not all are wrong", "unclear"),
        ("7931: one is right and in its place, and", "unclear"),
        ("7931: one is right, well placed and misplaced", "unclear"),
        ("7931: one digit is wrong", "right place"),
        ("7931: three are right and well placed, one is right but misplaced", "cannot happen"),
        ("7931: un chiffre est bon et bien placé", "\"un\""),
        ("7931 = 3", "can mean"),
        ("793: one is right and in its place", "length of 3, not 4"),
        ("79315: one is right", "length of 5, not 4"),
        ("79O1: two misplaced", "a letter among the digits"),
        ("79x1: one is right and in its place", "no code goes with it"),
        ("7931: one is right but in correct place", "unclear"),
        ("7931: the 3 is right but misplaced", "name a digit"),
        ("7931: digit 1 is right but misplaced", "name a digit"),
        ("7931: 0 is correct", "name a digit"),
        ("7931: all are in the wrong place", "the others"),
        ("7931一个号码正确", "not feedback"),
        ("7931 or 7932: nothing is right", "two codes"),
        ("The code is not 7931", "does not say how right"),
        ("Puzzle 2", "another puzzle"),
    ];
    let case = |(line, cause)| {
        (
            format!("8402: nothing is right\n6512: no digit is right\n{line}"),
            format!("line 3, \"{line}|{cause}"),
        )
    };
    check_all(lines.map(case), |got, wanted| {
        let (start, cause) = wanted.split_once('|').unwrap();
        got.starts_with(start) && got.contains(cause)
    });
    let numbered = "1 9 3 0 nothing is right\n2 8 4 6 nothing is right\n3 0 5 7 nothing is right";
    assert!(rows(numbered).contains("number of the line"));
    assert!(
        rows("930: one is right and in place\nA second is there, elsewhere").contains("\"second\"")
    );
    assert!(
        rows("930: nothing is right\nAnswer: 142\nPuzzle 2\n142: all wrong")
            .contains("after the answer")
    );
    assert!(
        rows("930: nothing is right\nAnswer with these too:\n142: one is kinda right")
            .contains("\"kinda\"")
    );
    assert!(rows("bbgx=1,0").starts_with("line 1"));
    assert_eq!(pasted("Hello!"), Err(ReadError::NoClues));
    assert_eq!(pasted(&"x".repeat(MOST_BYTES + 1)), Err(ReadError::TooLong));
    assert_eq!(pasted(&"1122=1,0\n".repeat(100)), Err(ReadError::TooManyRows));
}

#[test]
fn the_text_tells_the_board_unless_one_is_given() {
    let summary = |text| pasted(text).unwrap().summary();
    assert_eq!(summary("1122=1,0"), "Read 1 clue for a code of 4 pegs in 6 colors.");
    assert_eq!(
        summary("1122: no digit is right"),
        "Read 1 clue for a code of 4 digits from 0 to 9."
    );
    assert_eq!(
        summary("Use the digits 1 to 5.\n123: no digit is right"),
        "Read 1 clue for a code of 3 digits from 1 to 5."
    );
    assert_eq!(pasted("930=1,0").unwrap().rules, Preset::Lock.rules());
    let given = read("930: nothing is right", Board::Given(Preset::Bulls.rules()));
    assert!(given.unwrap_err().to_string().contains("length of 3, not 4"));
}

#[test]
fn every_sentence_that_is_printed_reads_back() {
    for pegs in 2..=10 {
        let rules = Preset::Lock.rules().edit().board(pegs, 10).build().unwrap();
        let guess = rules.draw(&mut Dice::from_seed(1));
        let counts = (0..=pegs).flat_map(|black| (0..=pegs).map(move |white| (black, white)));
        for answer in counts.filter_map(|(black, white)| rules.feedback(black, white).ok()) {
            let row = Clue::new(guess, answer);
            let text = format!("  Row  1  {}  {}", rules.show(guess), lock::sentence(row));
            assert_eq!(rows(&text), write_rows(&[row]), "{text}");
        }
    }
}

proptest! {
    #[test]
    fn any_text_is_read_or_refused_in_one_harmless_line(
        text in "([0-9]{1,4}|[ ,.:=\n#()●é\u{1b}-]|one |two |right |wrong |place |not |but |all |Clue |bbgo){0,30}"
    ) {
        if let Err(error) = pasted(&text) {
            prop_assert!(!error.to_string().contains(char::is_control));
        }
    }
}
