//! Reasons, the page of full text, the analysis board and drills.

use mastermind_core::{Preset, Rules};

use super::screens::{classic, snapshot};
use super::*;

/// A game whose second move is its worst.
fn reviewed() -> Player {
    let mut player = classic();
    player.keys("\n1123\n1111\n4455\n4334\nr");
    player
}

#[test]
fn a_review_opens_on_the_move_to_learn_from() {
    let player = &mut reviewed();
    player.sees("▸ 2").sees("Move 2: the one to learn from").sees("Skill: 72");
    player.sees("Better ›4) ›4) ›5) (1)").sees("Play a code that fits every row");
    snapshot("lesson", player);
    assert!(!player.keys("^f").sees("= par").screen().contains("learn from"));
    player.size = (120, 40);
    snapshot("lesson_large", player.keys("V").sees("Codes for each answer").sees("up to 222"));
}

#[test]
fn the_adversarys_answers_are_not_called_luck() {
    let player = &mut classic();
    let screen = player.menu("Adversary").keys("1122\nuyre").sees("The adversary gave").screen();
    assert!(!screen.to_lowercase().contains("luck"), "{screen}");
}

#[test]
fn the_whole_review_scrolls_no_further_than_its_end() {
    let player = &mut reviewed();
    snapshot("reading", player.keys("e"));
    player.keys(&"V".repeat(60)).sees("= par").keys("^").sees("▼ 1 more");
    player.keys("E").sees("Move 2: the one to learn from");
}

#[test]
fn the_coach_gives_its_lesson_and_keeps_the_counts_a_key_away() {
    let player = &mut classic();
    snapshot("coach", player.turn_coach_on().menu("Play the computer").keys("1111\n"));
    player.size = (120, 40);
    assert!(!player.screen().contains("625"));
    player.keys("e").sees("Move 1: 1111").sees("leaves 625");
    reviewed().keys("r1111\n").sees("Coach: A blunder").sees("Better");
}

#[test]
fn a_puzzle_gives_a_step_at_a_time_and_then_the_chain() {
    let player = &mut classic();
    player.menu("Grade 2").keys("h").sees("Step 1 of").keys("h").sees("Step 2 of");
    snapshot("step", player);
    assert!(!player.keys("e").sees("1. ").sees("2. ").screen().contains("\n  3. "));
    player.keys("E4334\n").sees("You win").sees("Step 1 of").keys("e").sees("\n  3. ");
}

#[test]
fn pencil_marks_are_made_with_the_arrows_and_space() {
    let player = &mut classic();
    snapshot("marks", player.keys("\n1122\nm V> >  33"));
}

#[test]
fn another_letter_explains_where_e_is_a_peg() {
    let rules = Rules::default().edit().symbols(Some("abcdef".parse().unwrap())).build().unwrap();
    let player = &mut Player::new(rules);
    player.keys("\naabb\nhe").sees("▸ 2  ( e )").sees("j explain");
    player.keys("j").sees("Esc back").keys("E").sees("▸ 2  ( e )");
}

#[test]
fn analysis_goes_down_a_line_and_back() {
    let player = &mut classic();
    snapshot("analysis", player.menu("Analysis").sees("1296 codes remain"));
    snapshot("answers", player.keys("1122"));
    player.keys("V\n").sees("256 codes remain").sees("○ · · ·").sees("The best guesses");
    player.keys("\n").sees("A best move").keys("u").sees("1296 codes remain");
    player.sees("▸ 1  ( 1 ) ( 1 ) ( 2 ) ( 2 )").keys("E").sees("▸ Analysis");
}

#[test]
fn analysis_takes_the_mouse_and_ends_at_a_win() {
    let player = &mut classic();
    player.menu("Analysis").click("(1) (1) (2) (3)", "(2)").click("●●●●", "●●●●");
    player.sees("broken in 1").click("u undo", "u").click("●●○·", "●").sees("40 codes remain");
    player.click("u undo", "u").sees("1296 codes remain");
}

#[test]
fn a_narrow_side_gives_long_counts_in_percent() {
    let player = &mut Player::new(Rules::default().edit().board(10, 3).build().unwrap());
    player.menu("Analysis").keys("1f").sees("% ▄").keys("E");
    player.menu("Play the computer").keys("1f\nuy").keys("re").sees("Move 1: 1111111111");
}

#[test]
fn analysis_names_a_row_that_is_no_guess() {
    let player = &mut Player::new(Preset::Bulls.rules());
    player.menu("Analysis").keys("1123\n").sees("repeat").sees("▸ 1");
}

#[test]
fn analysis_returns_to_the_move_of_the_review_that_opened_it() {
    let player = &mut reviewed();
    player.keys("Va").sees("Analysis").sees("▸ 3  ( 4 ) ( 4 ) ( 5 ) ( 5 )").sees("Esc review");
    player.keys("\nuuuE").sees("Move 3").keys("E").sees("Play the computer");
}

#[test]
fn a_drill_judges_each_try_and_shows_its_solution() {
    let player = &mut reviewed();
    player.keys("E").menu("Drills").sees("from your game 1").sees("You played 1111");
    snapshot("drill", player.keys("1111\n").sees("A blunder"));
    player
        .click("h hint", "h")
        .sees("Look at row 1")
        .sees("Ask again to see")
        .keys("u")
        .sees("will come back")
        .sees("One solution is");
    player.click("[ Next drill ]", "Next").sees("Drill 2");
    assert!(player.stored(2).is_none());
}

#[test]
fn a_good_guess_solves_a_drill() {
    let seen = classic().menu("Drills").sees("a fresh position").keys("u").screen();
    let solution = &seen.split_once("One solution is ").unwrap().1[..4];
    let player = &mut classic();
    player.menu("Drills").keys(solution).keys("\n").sees("Solved, and mastered");
}

#[test]
fn drills_and_analysis_show_no_secret() {
    for entry in ["Drills", "Analysis"] {
        let screen = classic().menu(entry).screen();
        assert!(!screen.contains("secret") && !screen.contains("?     ?"), "{screen}");
    }
}

#[test]
fn the_board_remembers_that_the_coach_is_on() {
    let player = &mut Player::new(Rules::default());
    player.turn_coach_on();
    player.another().keys("\n1111\n").sees("Coach: A mistake");
}
