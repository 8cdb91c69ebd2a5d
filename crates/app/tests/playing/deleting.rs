//! Deleting one game, and starting afresh.

use mastermind_app::input::Command;

use crate::common::visitor::Visitor;

fn numbers(visitor: &mut Visitor) -> Vec<i64> {
    visitor.stored().iter().map(|game| game.ticket.number).collect()
}

#[test]
fn a_game_is_deleted_only_after_a_yes() {
    let mut visitor = Visitor::at("new");
    visitor.keys("4334\n\n1225\n").open("settings").press("Delete a game");
    visitor.press("1.").keys("\n");
    assert_eq!(numbers(&mut visitor), [2, 1]);
    visitor.press("1.").press("Delete").sees("Game 1 is deleted");
    assert_eq!(numbers(&mut visitor), [2]);
}

#[test]
fn a_duel_is_deleted_whole() {
    let (mut own, mut friend) = (Visitor::at("new"), Visitor::at("menu"));
    own.keys("4334\n");
    let link = friend.take_turn(&own.start_duel("1111"), "1111\n", "2222");
    own.open(&link).keys("1122\n").open("delete").press("3.").press("Delete");
    assert_eq!(numbers(&mut own), [1]);
}

#[test]
fn starting_afresh_offers_an_export_and_keeps_the_settings() {
    let mut visitor = Visitor::at("new");
    visitor.keys("4334\n").env.preferences.coach = true;
    let dialog = visitor.open("settings").press("Start afresh").screen().dialog.unwrap();
    assert!(format!("{:?}", dialog.blocks).contains(&format!("{:?}", Command::Export)));
    visitor.press("Delete all");
    assert_eq!((numbers(&mut visitor), visitor.env.preferences.coach), (vec![], true));
}

#[test]
fn back_to_a_deleted_game_does_not_store_it_again() {
    let mut visitor = Visitor::at("new");
    visitor.keys("1122\nE").press("More").press("Settings").press("Start afresh").keys("y");
    let left = serde_json::from_str(&visitor.trail[0]).unwrap();
    visitor.app.open(mastermind_app::place::Destination::Place(left), &mut visitor.env);
    visitor.sees("This game has been deleted").open("menu");
    assert!(visitor.stored().is_empty());
}

#[test]
fn a_window_that_leaves_a_deleted_game_does_not_store_it_again() {
    for keys in ["1122\n", "4334\n"] {
        let mut playing = Visitor::at("new");
        playing.keys(keys).another().open("settings").press("Start afresh").keys("y");
        assert!(playing.open("menu").stored().is_empty(), "{keys}");
    }
}

#[test]
fn a_deleted_match_does_not_go_on_from_between_its_games() {
    let mut playing = Visitor::at("match=friend");
    playing
        .keys("1234\n1234\n\n")
        .another()
        .open("delete")
        .press("1.")
        .keys("y")
        .sees("The match is deleted");
    assert!(playing.keys("1").sees("has been deleted").stored().is_empty());
}
