//! Tests of navigation and of what each screen says, without a front end.

use std::time::Duration;

use mastermind_app::input::{Command, Gesture, Host, Input, Key};
use mastermind_app::screen::{Body, Field};
use mastermind_core::Rules;
use mastermind_play::storage::MemoryStorage;

use crate::common::visitor::{Visitor, offers, text_of};

fn double_tap(visitor: &mut Visitor, first: &str, second: &str) {
    visitor.press(first);
    let second = visitor.command(second);
    visitor
        .wait(Duration::from_millis(200))
        .send(Input::Press(second, Gesture::Tap(5, 9)))
        .settle();
}

#[test]
fn every_entry_of_the_menu_opens() {
    let visitor = &mut Visitor::at("new");
    visitor.keys("1122\n");
    for menu in ["menu", "more", "ladder", "boards"] {
        for (label, _) in offers(&visitor.open(menu).screen()) {
            visitor.open(menu).press(&label);
            assert_ne!(visitor.screen().title, "That did not work", "{label}");
        }
    }
}

#[test]
fn a_second_enter_or_tap_commits_nothing_on_the_next_screen() {
    Visitor::at("new").rush("4334\n\n\n").sees("You win").keys("\n").sees("4 pegs, 6 colors");
    let visitor = &mut Visitor::at("new");
    double_tap(visitor.keys("4334"), "Submit", "New game");
    double_tap(visitor.sees("You win").press("Review").press("Analyze"), "Review", "New game");
    visitor.sees("You win");

    assert_eq!(Visitor::at("crack").rush("10\n\n").board().rows.len(), 2);
    let visitor = &mut Visitor::at("train");
    double_tap(visitor, "Hint", "Solution");
    assert!(!visitor.rush("").text().contains("come back."));
    Visitor::at("train").rush("hh").sees("Ask again");
    assert_eq!(Visitor::at("new").rush("1122\n1122\n\n").board().rows.len(), 1);
}

#[test]
fn a_held_enter_never_gets_through() {
    let visitor = &mut Visitor::at("crack");
    for _ in 0..50 {
        visitor.wait(Duration::from_millis(40)).rush("\n");
    }
    assert_eq!(visitor.board().rows.len(), 2);
}

#[test]
fn whole_rows_can_be_typed_as_fast_as_keys_come() {
    assert_eq!(Visitor::at("adversary").rush("1122\n3344\n5566\n").board().rows.len(), 3);
    assert_eq!(Visitor::at("crack").rush("10\n01\n").board().rows.len(), 3);
}

#[test]
fn a_double_tap_on_hint_does_not_skip_to_the_best_guess() {
    let visitor = &mut Visitor::at("new");
    visitor.rush("h").rush("h").sees("Open with three colors").keys("h").sees("Play 1123");
}

#[test]
fn a_match_between_people_says_whose_turn_it_is_and_who_won() {
    let visitor = &mut Visitor::at("more");
    visitor.env.preferences.match_games = 2;
    visitor
        .press("Other games")
        .press("Match: two people")
        .sees("Player 1: set the code")
        .keys("1234\n")
        .sees("Player 2: break the code");
    visitor.keys("1122\n1234\n").sees("Well played, Player 2.").sees("Player 1: 2 · Player 2: 0");
    let visitor = &mut visitor.reloaded();
    visitor
        .sees("Player 1 leads, 2 to 0, after 1 of 2 games.")
        .press("Next game")
        .sees("Player 2: set the code");
    visitor.keys("5566\nu");
    let question = &visitor.screen().dialog.unwrap().blocks[0];
    assert!(format!("{question:?}").contains("Player 2 scores 11 points"));
    visitor
        .keys("y")
        .sees("Better luck next time, Player 1")
        .sees("giving up counts as all 10 rows");
    visitor.reloaded().sees("Player 2 wins the match, 11 to 2.");
    visitor
        .open("history")
        .press("1. Match 1/2")
        .sees("game 1 of 2")
        .sees("Player 2 wins the match");
}

#[test]
fn the_history_goes_on_with_a_match_against_the_computer() {
    let visitor = &mut Visitor::at("match=easy");
    visitor.sees("Computer (easy): 0 · You: 0").keys("uy").sees("The computer leads");
    visitor.open("history").press("1. Match 1/4").press("Next game").sees("game 2 of 4");
    assert!(!visitor.keys("1234\n").text().contains("Player"), "{}", visitor.text());
}

#[test]
fn a_game_that_was_only_looked_at_counts_for_nothing() {
    let visitor = &mut Visitor::at("new");
    visitor.keys("1122\n");
    for address in ["puzzle", "daily", "match", "adversary", "game=M8RA-4JSW-XCYX"] {
        let rows = visitor.open(address).board().rows;
        assert_eq!(visitor.reloaded().board().rows, rows);
    }
    assert_eq!((visitor.open("").board().rows.len(), visitor.stored().len()), (1, 1));
}

#[test]
fn an_id_that_is_opened_again_goes_on() {
    let visitor = &mut Visitor::at("game=M8RA-4JSW-XCYX");
    visitor.keys("1111\n").open("game=M8RA-4JSW-XCYX").keys("1123\n").sees("in 2 guesses");
    assert!(matches!(&visitor.stored()[..], [only] if !only.record.assisted));
}

#[test]
fn escape_closes_what_lies_on_top_before_it_leaves() {
    let visitor = &mut Visitor::at("new");
    visitor.env.preferences.knows_how_to_play = false;
    assert_eq!(text_of(visitor.screen().cards[0].heading.as_ref().unwrap()), "How to play");
    visitor.keys("E").sees("Break the code").keys("xEuE?E").sees("Break the code");
    assert_eq!(visitor.keys("E").screen().title, "Mastermind");
}

fn symbols(visitor: &Visitor) -> (usize, Field) {
    let Body::Form { fields, .. } = visitor.screen().body else { panic!("no form") };
    fields.into_iter().enumerate().find(|(_, field)| field.label == "Symbols").unwrap()
}

#[test]
fn typed_symbols_are_dropped_by_escape_and_stay_when_they_are_refused() {
    let visitor = &mut Visitor::at("rules");
    let (line, _) = symbols(visitor);
    visitor.send(Input::Command(Command::Type(line, "ABC".into()))).keys("E");
    visitor.send(Input::Command(Command::Commit));
    assert_eq!((visitor.env.preferences.rules, &*symbols(visitor).1.value), (Rules::default(), ""));

    visitor.send(Input::Command(Command::Type(line, "ABA".into()))).press("Play with");
    let (_, field) = symbols(&visitor.reloaded());
    assert!(field.value == "ABA" && field.refusal.unwrap().contains("stands twice"));
}

#[test]
fn practice_and_analysis_lead_back_to_their_move() {
    let visitor = &mut Visitor::at("new");
    visitor.keys("1111\n2222\n4334\n").press("Review").send(Input::Command(Command::Select(1)));
    let review = visitor.screen();
    visitor.press("Retry").sees("Practice").keys("4334\n").press("Back to the review");
    assert_eq!(visitor.screen(), review);
    visitor.press("Analyze").sees("625 codes").keys("E");
    assert_eq!((visitor.screen(), visitor.trail.len()), (review, 0));
}

#[test]
fn a_check_of_the_answers_can_be_cancelled_and_marks_what_it_names() {
    let flagged =
        |visitor: &Visitor| Vec::from_iter(visitor.board().rows.iter().map(|row| row.is_flagged));
    let visitor = &mut Visitor::at("crack");
    visitor
        .keys("02\nv")
        .press("Cancel")
        .sees("codes remain")
        .keys("v2345\n")
        .sees("Every answer so far is right");
    visitor.keys("00\nv2345\n").sees("Row 2 was mis-scored");
    assert_eq!((flagged(visitor), visitor.board().current), (vec![false, true], Some(1)));
    Visitor::at("crack=scored")
        .keys("1234\n")
        .sees("The code is 1234")
        .press("New game")
        .sees("Set the code");
}

#[test]
fn every_command_has_a_key_whatever_the_symbols() {
    for symbols in ["DFXHUKE?ZV", "ABCDEFGHIJ", "ZVNMJWITDH"] {
        let rules =
            Rules::default().edit().symbols(Some(symbols.parse().unwrap())).build().unwrap();
        let visitor = &mut Visitor::new(Host::Terminal, rules, MemoryStorage::default());
        let screen = visitor.open("new").screen();
        for (color, symbol) in symbols.chars().enumerate() {
            assert_eq!(screen.command_of(Key::Char(symbol)), Some(Command::Color(color)));
        }
        assert!(screen.controls.iter().all(|control| !control.key.is_empty()), "{symbols}");
    }
}

#[test]
fn the_clock_runs_only_while_the_game_is_in_sight() {
    let seconds = Duration::from_secs;
    let visitor = &mut Visitor::at("new");
    visitor.wait(seconds(3)).rush("1122\n").send(Input::InSight(false)).wait(seconds(100));
    visitor.send(Input::InSight(true)).wait(seconds(4)).rush("E").wait(seconds(100));
    visitor.rush("E").wait(seconds(5)).rush("4334\n");
    assert_eq!(visitor.stored()[0].record.elapsed, seconds(12));
}

#[test]
fn the_rest_of_a_slowly_typed_row_does_not_skip_the_result() {
    let visitor = &mut Visitor::at("new");
    visitor.keys("4334\n");
    for key in "3344\n".chars() {
        visitor.wait(Duration::from_millis(300)).rush(&key.to_string());
    }
    visitor.sees("You win");
}

#[test]
fn a_double_enter_on_the_symbols_keeps_them() {
    let rules = Rules::default().edit().symbols(Some("ABC".parse().unwrap())).build().unwrap();
    let visitor = &mut Visitor::new(Host::Terminal, rules, MemoryStorage::default());
    let Body::Form { fields, .. } = visitor.open("rules").screen().body else { panic!("no form") };
    let line = fields.iter().position(|field| field.label == "Symbols").unwrap();
    visitor.send(Input::Command(Command::Select(line))).rush("\n\n");
    assert_eq!(visitor.env.preferences.rules, rules);
}
