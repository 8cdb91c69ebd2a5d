//! What the sentences of a lock puzzle mean.

use mastermind_core::{Clue, Dice, Preset};
use mastermind_solver::Position;
use mastermind_text::clue_text::{Pasted, lock};
use mastermind_text::words::write_rows;

use crate::{check_all, pasted, rows};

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
