//! Tests that what is stored, shown and shared of a game is true.

use std::time::Duration;

use mastermind_app::input::{Command, Input};
use mastermind_play::modes::computer;
use mastermind_play::table::Start;

use crate::common::Player;
use crate::common::visitor::Visitor;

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

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

#[test]
fn time_in_sight_counts_also_when_nothing_is_played_in_it() {
    let visitor = &mut Visitor::at("new");
    visitor.wait(seconds(3)).rush("1122\n").send(Input::InSight(false));
    visitor.send(Input::InSight(true)).wait(seconds(20)).open("menu");
    visitor.open("resume").rush("4334\n").sees("You win");
    assert_eq!(visitor.stored()[0].record.elapsed, seconds(23));

    let visitor = &mut Visitor::at("daily-puzzle");
    visitor.wait(seconds(90)).open("menu").open("daily-puzzle").wait(seconds(2)).rush("uy");
    assert_eq!(visitor.stored()[0].record.elapsed, seconds(92));
}

#[test]
fn a_look_at_an_older_game_does_not_make_it_the_one_to_resume() {
    let visitor = &mut Visitor::at("new");
    visitor.keys("1122\n").open("new").keys("1111\n2222\n").open("saved=1").wait(seconds(5));
    assert_eq!(visitor.open("resume").board().rows.len(), 2);
}

#[test]
fn a_game_is_dated_by_its_first_move() {
    let day = seconds(86_400);
    let visitor = &mut Visitor::at("new");
    visitor.wait(day).rush("1122\n").wait(day).rush("3344\n");
    assert_eq!(visitor.stored()[0].record.started.as_second(), 86_400);

    let player = &mut Player::new(Start::Game(&computer::MODE));
    let number = player.leave().unwrap();
    let drawn = player.stored(number).unwrap().started;
    visitor.wait(day);
    let dated = player.start(Start::Resume(None)).guess("1122").stored(number).unwrap().started;
    assert!(dated >= drawn + day && player.stored(number + 1).is_none());
}
