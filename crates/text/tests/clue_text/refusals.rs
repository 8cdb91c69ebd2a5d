//! A text that cannot be read is refused by its line, with the cause.

use mastermind_text::clue_text::{MOST_BYTES, ReadError};
use proptest::prelude::*;

use crate::{check_all, check_refusals, pasted, rows};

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
fn a_text_in_another_language_is_told_which_notation_to_use() {
    let texts = [
        "930 : un chiffre est correct et bien placé\n846 : rien n'est correct",
        "Hinweis 1: 930 - Eine Ziffer stimmt\nHinweis 2: 846 - Nichts stimmt",
        "9 3 0\nUn número es correcto\n8 4 6\nNada es correcto",
        "930 一个号码正确\n846 没有号码正确",
        "930: одна цифра верна",
    ];
    check_refusals(
        &texts.map(|text| (text, 1, "only English is read. Write each clue as its code")),
    );
}

proptest! {
    #[test]
    fn any_text_is_read_or_refused_in_one_harmless_line(
        text in "([0-9]{1,4}|[ ,.:=\n#()●é\u{1b}-]|one |two |right |wrong |place |not |but |all |Clue |bbgo|RGKW |red |🔴|İ|[|+]|Guess White Black\n|colors |different |to ){0,30}"
    ) {
        if let Err(error) = pasted(&text) {
            prop_assert!(!error.to_string().contains(char::is_control));
        }
    }
}
