//! Hints in the console.

mod common;

use common::Home;

#[test]
fn the_first_hint_of_a_drill_warns_of_the_second() {
    let run = Home::new().run("train", "hint\nquit\n");
    run.says(0, "Ask again to see the solution; that counts as a miss.");
}

#[test]
fn the_summary_comes_before_the_steps() {
    let run = Home::new().run("--seed 1 --vs computer", "1123\n3456\nhint\nquit\n");
    let (before, after) = run.out.split_once("In short:").expect(&run.out);
    assert!(!before.contains("\n  - ") && after.contains("\n  - "), "{}", run.out);
}
