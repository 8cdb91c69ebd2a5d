//! A page is pasted whole, with all that stands around its clues.

use crate::{check_all, check_refusals};

const LOCK: &str = "930: one digit is right and in its place\n846: nothing is right";
const GAME: &str = "1122 0 0\n3456 0 2";

#[test]
fn titles_dates_footers_and_the_solution_are_left_out() {
    let asides = [
        "The answer is 127.",
        "Solution: 1 2 7",
        "Correct answer: 127",
        "The secret code was 4334",
        "127 is the right combination",
        "Spoiler: 4334, because the 4 is in the wrong place twice",
        "I think it's 127",
        "Brain Busters 250: The Vault",
        "101 brain teasers for a rainy day",
        "Puzzle 314: find the correct code",
        "Posted on March 3, 2024 at 10:11",
        "3 Mar 2024",
        "12/03/2024 09:10",
        "Copyright 2024 The Riddle Shed. All rights reserved.",
        "[12/03/2024, 18:25:01] Jo: is it 127?",
        "GOOD LUCK",
        "Can you find the correct code?",
        "Answer: ___",
        "Name: ____",
        "1/3",
        "Puzzles | Games | About",
        "Guesses left: 7",
        "125 shares",
        "1,250 views 3 comments",
        "Only 125 people got it right",
    ];
    let mut cases = Vec::new();
    for aside in asides {
        for (clues, rows) in [(LOCK, "930=1,0 846=0,0"), (GAME, "1122=0,0 3456=0,2")] {
            cases.push((format!("{aside}\n{clues}"), rows.to_owned()));
            cases.push((format!("{clues}\n{aside}"), rows.to_owned()));
        }
    }
    check_all(cases, |got, wanted| got == wanted);
}

#[test]
fn a_number_that_may_be_a_clue_is_not_taken_for_talk() {
    check_refusals(&[
        (&format!("{LOCK}\nThen I tried 127 and the lock beeped"), 3, "not understood"),
        (&format!("{LOCK}\nThe answer is 127\n555: two are right"), 4, "after the answer"),
        (&format!("{LOCK}\nAnd 127 has two"), 3, "unclear"),
        (&format!("{LOCK}\n127 - so close"), 3, "not understood"),
        (&format!("{LOCK}\nClue 3: 127"), 3, "does not say how right"),
        (&format!("{LOCK}\n\nThe code is not 127"), 4, "does not say how right"),
        (&format!("{LOCK}\nNext 127, warm\n555: all wrong"), 3, "not feedback"),
    ]);
}

#[test]
fn talk_in_lower_case_is_no_part_of_the_last_clue() {
    let talk = ["good luck", "can anyone solve this?", "but i am stuck", "this one is hard", "thx"];
    let cases = talk.map(|talk| (format!("{LOCK}\n{talk}"), "930=1,0 846=0,0".into()));
    check_all(cases, |got, wanted| got == wanted);
    check_refusals(&[
        ("930: one is right and in its place\nand so is another", 1, "\"so\""),
        ("930: one is right and in its place\nmaybe one more is misplaced", 1, "\"maybe\""),
    ]);
}
