//! Guided games, and the lessons that lead to them.

use mastermind_coach::clash::Clash;
use mastermind_core::{Clue, Rules};

use crate::common::visitor::Visitor;

fn signs(visitor: &Visitor) -> Vec<String> {
    visitor.board().rows.into_iter().filter_map(|row| row.sign).map(|sign| sign.verdict).collect()
}

#[test]
fn each_row_shows_whether_the_guess_agrees_while_it_is_laid_out() {
    let visitor = &mut Visitor::at("guided");
    assert_eq!(signs(visitor.keys("1122\n3456\n4")), ["agrees so far"; 2]);
    visitor.keys("1").sees("No peg of row 1 is in the code, but your guess uses one.");
    assert_eq!(signs(visitor), ["disagrees", "agrees so far"]);
    assert_eq!(signs(visitor.press("Erase").keys("334").sees("fits every row")), ["agrees"; 2]);
    assert_eq!(signs(&visitor.reloaded()), ["agrees"; 2]);
    assert!(visitor.keys("\n").sees("You win").stored()[0].record.assisted);
}

#[test]
fn a_clash_is_found_for_each_guess_that_does_not_fit_and_for_no_start_of_one_that_does() {
    let rules = Rules::default().edit().board(3, 4).build().unwrap();
    for clue in
        rules.codes().flat_map(|secret| rules.codes().map(move |row| Clue::scored(secret, row)))
    {
        for guess in rules.codes() {
            let with_holes = |holes: usize| {
                Vec::from_iter((0..3).map(|place| (place >= holes).then(|| guess.pegs()[place])))
            };
            assert_eq!(Clash::find(&with_holes(0), 0, clue).is_none(), clue.fits(guess));
            assert!(
                !clue.fits(guess)
                    || (1..=3).all(|holes| Clash::find(&with_holes(holes), 0, clue).is_none())
            );
        }
    }
}

#[test]
fn the_lessons_lead_from_key_pegs_to_a_guided_game() {
    let visitor = &mut Visitor::at("menu");
    visitor.press("Lesson 1").keys("32\n").press("Rule 2").sees("Only a guess that fits");
    assert_eq!(visitor.keys("111\n").board().rows.len(), 1, "a guess that does not fit is refused");
    visitor.open("lesson=rule-2");
    while let Some(guess) =
        visitor.app.place().table().filter(|_| visitor.board().ending.is_none()).and_then(|table| {
            table.rules().codes().find(|&code| table.rows().iter().all(|row| row.fits(code)))
        })
    {
        visitor.keys(&format!("{guess}\n"));
    }
    visitor.sees("You win").press("Rule 3").sees("Only 123, 124 and 125 are left");
    visitor.keys("123").sees("the same key pegs").keys("\n124\n").sees("You lose");
    visitor.press("Try again").keys("143").sees("its answer will name the code").keys("\n");
    let table = visitor.app.place().table().unwrap();
    let code = table.rules().codes().find(|&code| table.rows().iter().all(|row| row.fits(code)));
    visitor
        .keys(&format!("{}\n", code.unwrap()))
        .sees("You win")
        .press("Guided game")
        .sees("Open with three colors");
    visitor.open("stats").sees("No finished games");
}
