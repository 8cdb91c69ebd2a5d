//! What a player sees when a game has just ended.

use mastermind_app::screen::Block;

use crate::common::visitor::Visitor;

fn has_verdicts(visitor: &Visitor) -> bool {
    visitor.board().rows.iter().any(|row| row.sign.is_some())
}

#[test]
fn a_win_shows_the_streak_and_the_spread_and_no_verdict_until_it_is_asked_for() {
    let visitor = &mut Visitor::at("new");
    visitor
        .keys("4334\n")
        .press("New game")
        .keys("1111\n1225\n")
        .sees("2 wins in a row")
        .sees("Skill: ");
    let [Block::Chart(wins)] = &visitor.screen().cards[0].blocks[..] else {
        panic!("no card of the result")
    };
    let counts = Vec::from_iter(wins.bars.iter().map(|bar| &*bar.value));
    assert_eq!((counts, wins.marked), (vec!["1", "1"], Some(1)));
    assert!(!has_verdicts(visitor) && has_verdicts(visitor.press("Review")));
    assert!(!has_verdicts(visitor.press("New game").keys("1111\nuy")));
}

#[test]
fn the_coach_and_the_history_open_the_review_at_once() {
    assert!(has_verdicts(
        Visitor::at("settings").set("Coach", "on").open("new").keys("1111\n4334\n")
    ));
    assert!(has_verdicts(Visitor::at("new").keys("1111\n4334\n").open("saved=1")));
}

#[test]
fn a_loss_says_how_near_it_was() {
    Visitor::at("new")
        .keys("4331\n1111\nuy")
        .sees("So near: row 1 had three of the four in place.");
}

#[test]
fn a_daily_leads_to_the_other_one_of_the_day() {
    let visitor = &mut Visitor::at("daily");
    visitor.keys("uy").press("Today's puzzle").sees("Daily puzzle");
    visitor.keys("uy").press("Today's code").sees("Daily code");
}
