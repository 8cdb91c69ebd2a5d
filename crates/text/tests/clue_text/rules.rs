//! The rules that a text brings with it.

use mastermind_core::Preset;
use mastermind_text::clue_text::{Board, read};

use crate::{check_refusals, pasted};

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

const LOCK: &str = "930: one digit is right and in its place\n846: nothing is right";

fn summary(text: &str) -> String {
    pasted(text).map_or_else(|error| error.to_string(), |pasted| pasted.summary())
}

#[test]
fn stated_colors_are_those_of_the_board() {
    for (text, board) in [
        ("6 colors and 4 pegs\n0012 1 0\n3450 0 2", "4 digits from 0 to 5"),
        ("Pegs: 4, colors: 8\n1122 1 0\n3456 0 2", "4 pegs in 8 colors"),
        ("Number of colors: 8\n1122 1 0\n3456 0 2", "4 pegs in 8 colors"),
        ("Five holes, seven different colours\n11223 1 0\n34566 0 2", "5 pegs in 7 colors"),
        ("1122 1 0\n3456 0 2\nThe digits run from 0 to 9.", "4 digits from 0 to 9"),
        ("Find the correct code of digits 2-7.\n2233 1 0\n3456 0 2", "4 digits from 2 to 7"),
        (
            "Digits: 1, 2, 3, 4, 5\n123: all wrong\n145: one is right and in place",
            "3 digits from 1 to 5",
        ),
        ("Digits 1-6, all different. 1234=1,0 3456=0,2", "4 digits from 1 to 6, none twice"),
        ("Bulls and Cows\n1234 1B 0C\n3456 0B 2C", "4 digits from 0 to 9, none twice"),
        ("Black = right place, white = wrong place\n1122 1 0\n3456 0 2", "4 pegs in 6 colors"),
    ] {
        assert_eq!(summary(text), format!("Read 2 clues for a code of {board}."), "{text}");
    }
}

#[test]
fn a_rule_on_repeats_is_applied() {
    for (rule, are_allowed) in [
        ("The digits are all different.", false),
        ("all different", false),
        ("No repeats", false),
        ("No digit is used more than once.", false),
        ("The code has three distinct digits.", false),
        ("Each digit appears only once", false),
        ("Duplicates are not allowed!", false),
        ("No two digits are the same", false),
        ("You can't use a digit twice", false),
        ("Can you find the code with no repeated digits?", false),
        ("All digits are different and there are no tricks", false),
        ("Digits may repeat.", true),
        ("Digits may or may not repeat.", true),
        ("The digits can be the same or different.", true),
        ("The digits are not necessarily different.", true),
    ] {
        for text in [format!("{rule}\n{LOCK}"), format!("{LOCK}\n{rule}")] {
            let read = pasted(&text).map(|pasted| (pasted.rules.repeats(), pasted.left_out));
            assert_eq!(read, Ok((are_allowed, Vec::new())), "{text}");
        }
    }
}

#[test]
fn talk_that_only_resembles_a_rule_changes_nothing() {
    for talk in [
        "The code has a unique solution",
        "Even Einstein needed a minute for this code!",
        "There are multiple ways to crack the code in less than a minute.",
        "Start with the second clue to find the code",
        "Think twice about each number",
        "Week 1, day 2, task 3 of 4: find the number",
        "Number puzzles for grades 3-5",
        "Repeat after me: read every clue twice.",
        "The lock has 3 dials with 10 positions.",
    ] {
        let rules = pasted(&format!("{talk}\n{LOCK}")).map(|pasted| pasted.rules);
        assert_eq!(rules, Ok(Preset::Lock.rules()), "{talk}");
    }
}

#[test]
fn a_rule_that_cannot_be_applied_is_refused() {
    for rule in [
        "The digits add up to 12.",
        "The code is even.",
        "The first digit is greater than the last.",
        "The code does not start with 0.",
        "There is no 5 in the code.",
        "No zeros",
        "One digit is repeated.",
        "Two digits are the same.",
        "Digits may repeat with no limit.",
    ] {
        check_refusals(&[(&format!("{LOCK}\n{rule}"), 3, "cannot be applied")]);
    }
    check_refusals(&[
        (&format!("Use the digits 1 to 6\n{LOCK}"), 1, "does not fit"),
        (&format!("A 4-digit lock\n{LOCK}"), 1, "does not fit"),
        ("A code of 5 digits\n1 2 1 0 3\n4 4 1 0 1", 1, "does not fit"),
        ("6 colors\n0123 1 0\n3456 0 1", 1, "does not fit"),
        ("No repeats\n1234 1 0\n1122 0 1", 1, "the guess in line 3"),
        ("White means the right place, black the wrong place.\n1122 1 black", 1, "other meanings"),
        ("- means that a digit is absent\n1122 +--", 1, "other meanings"),
    ]);
}

#[test]
fn a_text_does_not_take_the_ban_on_repeats_from_the_usual_board() {
    let repeats = |text| read(text, Board::Usual(Preset::Bulls.rules())).unwrap().rules.repeats();
    assert!(repeats("933: one digit is right and in its place"));
    assert!(repeats("9301: one digit is right and in its place"));
    assert!(repeats("1122=1,0"));
    assert!(!repeats("1234=1,0"));
}
