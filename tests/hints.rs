//! Hints in the console.

mod common;

use common::Home;

#[test]
fn the_first_hint_of_a_drill_warns_of_the_second() {
    let run = Home::new().run("train", "hint\nquit\n");
    run.says(0, "Ask again to see the solution; that counts as a miss.");
}

#[test]
fn the_first_hint_gives_one_fact_and_the_second_the_best_guess() {
    let run = Home::new().run("--seed 1 --vs computer", "1123\n3456\nhint\nhint\nquit\n");
    let (first, second) = run.out.split_once("Hint: Play ").expect(&run.out);
    assert!(first.contains("Look at row 2.") && second.contains("proven best"), "{}", run.out);
    assert_eq!(run.out.matches("\n  - ").count(), 1);
}

#[test]
fn a_drill_is_over_once_its_solution_is_shown() {
    let run = Home::new().run("train --seed 1", "hint hint 1234 0").says(0, "Drill 3");
    assert!(!run.out.contains("Error:"), "{}", run.out);
    let (_, after) = run.out.split_once("This one will come back.").unwrap();
    assert!(after.find("Drill 2") < after.find("Your guess:"), "{after}");
}
