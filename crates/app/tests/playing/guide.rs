//! Guided games, and the lessons that lead to them.

use mastermind_app::input::Host;
use mastermind_coach::clash::Clash;
use mastermind_core::{Clue, Rules};
use mastermind_play::storage::MemoryStorage;

use crate::common::visitor::Visitor;

fn signs(visitor: &Visitor) -> Vec<String> {
    visitor.board().rows.into_iter().filter_map(|row| row.sign).map(|sign| sign.verdict).collect()
}

#[test]
fn each_row_shows_whether_the_guess_agrees_while_it_is_laid_out() {
    let visitor = &mut Visitor::at("guided");
    assert_eq!(signs(visitor.keys("1122\n3456\n4")), ["undecided"; 2]);
    visitor.keys("1").sees("No peg of row 1 is in the code, but your guess uses one.");
    assert_eq!(signs(visitor), ["disagrees", "undecided"]);
    assert_eq!(signs(visitor.press("Erase").keys("334").sees("fits every row")), ["agrees"; 2]);
    assert_eq!(signs(&visitor.reloaded()), ["agrees"; 2]);
    assert!(visitor.keys("\n").sees("You win").stored()[0].record.assisted);
}

#[test]
fn a_clash_is_found_exactly_when_no_filling_of_the_holes_fits_the_row() {
    let rules = Rules::default().edit().board(3, 4).build().unwrap();
    for clue in
        rules.codes().flat_map(|secret| rules.codes().map(move |row| Clue::scored(secret, row)))
    {
        for guess in rules.codes() {
            for holes in 0..=3 {
                let start = Vec::from_iter(
                    (0..3).map(|place| (place >= holes).then(|| guess.pegs()[place])),
                );
                let can_fit = rules
                    .codes()
                    .any(|code| clue.fits(code) && code.pegs()[holes..] == guess.pegs()[holes..]);
                assert_eq!(Clash::find(rules, &start, 0, clue).is_none(), can_fit);
            }
        }
    }
}

#[test]
fn with_few_codes_left_the_guide_teaches_rule_3() {
    let visitor = &mut Visitor::at("guided");
    visitor.keys("1122\n3344\n").sees("Only four codes are left");
    visitor.keys("3341").sees("of row").keys("\n4334\n").press("Grade 1 puzzles");
}

#[test]
fn the_lessons_lead_from_key_pegs_to_a_guided_game() {
    let visitor = &mut Visitor::at("menu");
    visitor.press("Learn").keys("32\n").press("Rule 2").sees("Only a guess that fits");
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
        .sees("in 2 guesses")
        .press("Guided game")
        .sees("Open with three colors");
    visitor.open("stats").sees("No finished games");
}

#[test]
fn under_hard_rules_the_guide_praises_no_guess_that_would_be_refused() {
    for (is_hard, verdict) in [(false, "tells all the remaining codes apart"), (true, "of row")] {
        let rules = Rules::default().edit().hard(is_hard).build().unwrap();
        let visitor = &mut Visitor::new(Host::Browser, rules, MemoryStorage::default());
        visitor.open("guided").keys("1122\n3344\n3413").sees(verdict);
    }
}
