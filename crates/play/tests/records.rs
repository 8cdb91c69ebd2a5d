//! What is stored, shown and shared of a game is true.

mod common;

use common::visitor::Visitor;
use mastermind_play::app::Command;

#[test]
fn a_game_that_was_given_up_shows_and_shares_no_skill() {
    for (keys, has_skill) in [("1123\nuy", false), ("1123\n6366\n", true)] {
        let visitor = &mut Visitor::at("daily");
        let Command::Share(grid, _) = visitor.keys(keys).command("Share") else { panic!() };
        assert_eq!([grid, visitor.text()].map(|text| text.contains("Skill")), [has_skill; 2]);
    }
}
