//! What is stored, shown and shared of a game is true.

mod common;

use common::visitor::Visitor;
use mastermind_play::app::{Command, Input};

#[test]
fn a_game_that_was_given_up_shows_and_shares_no_skill() {
    for (keys, has_skill) in [("1123\nuy", false), ("1123\n6366\n", true)] {
        let visitor = &mut Visitor::at("daily");
        let Command::Share(grid, _) = visitor.keys(keys).command("Share") else { panic!() };
        assert_eq!([grid, visitor.text()].map(|text| text.contains("Skill")), [has_skill; 2]);
    }
}

#[test]
fn a_row_that_is_being_corrected_is_named_and_can_be_left_as_it_was() {
    let visitor = &mut Visitor::at("crack");
    let before = visitor.keys("10\n01\n").screen();
    visitor.send(Input::Command(Command::Select(0))).sees("correcting row 1");
    assert!(!visitor.text().contains("Score this guess"));
    assert_eq!(visitor.keys("22").press("Cancel").screen(), before);
}

#[test]
fn a_pasted_puzzle_can_be_sent_without_its_solution() {
    let text = "103: one is right but misplaced\n081: no digit is right\n\
                415: one is right but misplaced\n915: one is right and in place";
    let visitor = &mut Visitor::at("menu");
    visitor.send(Input::Paste(text.into())).settle().sees("934");
    let Command::Share(_, address) = visitor.command("Share") else { panic!() };
    let friend = &mut Visitor::at(&address);
    assert!(!friend.text().contains("934"), "{}", friend.text());
    friend.keys("934\n").sees("You win");
}
