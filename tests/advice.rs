//! What `solve`, `review` and `train` tell a player about a position or a move.

mod common;

use common::Home;
use serde_json::json;

#[test]
fn solve_ranks_tries_lists_and_explains() {
    let found =
        Home::new().json("solve 1122=1,0 1344=0,1 --top 3 --try 5555 --try 3526 --all --explain");
    let column = |list: &str, key: &str| {
        Vec::from_iter(found[list].as_array().unwrap().iter().map(|entry| entry[key].clone()))
    };
    assert_eq!(found["candidates"].as_array().unwrap().len(), 44);
    assert_eq!(
        (column("guesses", "guess").len(), &column("guesses", "guess")[0]),
        (3, &found["guess"])
    );
    assert_eq!(
        (column("tried", "guess"), column("tried", "can_win")),
        (vec![json!("5555"), json!("3526")], vec![json!(false), json!(true)])
    );
    assert_eq!(found["tried"][0]["parts"][1], json!({"black": 1, "white": 0, "codes": 21}));
    assert!(column("steps", "rows").contains(&json!([2])));

    let home = Home::new();
    home.run("solve --board 7x8 --all", "").says(1, "--all lists at most 1000000");
    home.run("solve 1234=0,0", "").says(0, "Blue is not in the code; it is only a filler");
}

#[test]
fn the_last_row_is_played_to_win() {
    let home = Home::new();
    let review = home.json("review --guesses 3 --secret 2533 2633 2433 2533");
    let (poor, last) = (&review["moves"][1], &review["moves"][2]);
    assert_eq!(
        (&last["verdict"], &last["best"], last.get("why")),
        (&json!("best"), &json!("2533"), None)
    );
    assert!(poor["why"].as_str().unwrap().contains("tells more of them apart"));
    assert_eq!(home.json("solve --guesses 3 2633=3,0 2433=3,0")["guess"], "2133");
}

#[test]
fn train_sets_the_worst_move_and_keeps_a_miss() {
    let home = Home::new();
    home.run("train --seed 1", "quit").says(0, "Drill 1: a fresh position");
    home.run("--save --seed 1", "y 1111 0 n").says(0, "You lose");
    for outcome in ["it will come back", "Once more", "mastered"] {
        let script = if outcome == "it will come back" { "1111 1123 quit" } else { "1123 quit" };
        home.run("train --save", script).says(0, "Drill 1: from your game 1").says(0, outcome);
    }
    assert_eq!(home.json("stats")["played"], 1);
}

#[test]
fn a_reason_names_the_real_difference() {
    let home = Home::new();
    for arguments in [
        "solve 4642=0,3 4614=1,1 1164=1,0 --try 4115",
        "solve --rules bulls 9253=0,3 1940=0,0 7395=0,3 --try 1687",
    ] {
        let run = home.run(arguments, "").says(0, "codes were left");
        assert!(!run.out.contains("wasted"), "{}", run.out);
    }
    home.run("solve 1122=1,0 1344=2,0 --try 1415", "")
        .says(0, "can get only seven different answers; ");
    home.run("solve --guesses 3 --try 1111", "").says(0, "Your guess can still win against ");
    home.run("solve 1122=2,2", "")
        .says(0, "gives a different answer, so you will then know the code.");
}

#[test]
fn a_best_move_with_a_loss_says_that_the_rows_came_first() {
    let (home, note) = (Home::new(), "inning within the rows left came first");
    home.run("solve --guesses 2 1112=3,0 --try 1113", "").says(0, note);
    let run =
        home.run("review --details --guesses 2 --secret 1114 1112 1113", "").says(0, "In move");
    assert!(run.out.contains(note));
    assert!(
        !home.run("review --details --secret 3632 1122 1344 3526 1462 3632", "").out.contains(note)
    );
}

#[test]
fn solve_says_when_the_game_is_at_its_end() {
    let (home, note) = (Home::new(), "The board has no row left");
    home.run("solve 1122=4,0 --top 3", "").says(0, "0.00 lost; wins at once\n");
    home.run("solve 1122=1,0 1344=0,1 --guesses 2", "").says(0, note);
    assert!(!home.run("solve 1122=1,0 1344=0,1 --guesses 3", "").out.contains(note));
}

#[test]
fn a_lone_b_follows_the_other_answers_in_a_call_and_in_a_dialog() {
    let home = Home::new();
    home.run("solve --board 3x10 --no-repeats 456=1B 123=0A2B", "")
        .says(0, "Row 1: 456 has 0 in the right place (black), 1 in a wrong place");
    home.run("solve 1122=1b1w 3344=0A2B 5566=1B", "")
        .says(2, "can mean 1 black and 0 white, or 0 black and 1 white");
    let after = home.run("crack", "1234=0A2B 5566=1B board");
    assert!(after.out.contains("5566  Black: 0  White: 1") && !after.out.contains("Note:"));
    home.run("crack", "1234=0A2B undo 5566=1B board").says(0, "5566  Black: 1  White: 0");
    home.run("crack", "5566=1B 1234=0A2B").says(0, "an earlier B that stood alone");
}

#[test]
fn ten_colors_that_are_typed_as_digits_are_spoken_of_as_digits() {
    let call = "solve --board 3x10 103=0,1 081=0,0 415=0,1 915=1,0 --explain";
    let run = Home::new().run(call, "").says(0, "digit");
    assert!(["Blue", "Tan", "Silver", "color"].iter().all(|word| !run.out.contains(word)));
    Home::new().run("solve --board 3x10 blue,green,red=0,0 --explain", "").says(0, "no Blue");
}

#[test]
fn an_explanation_keeps_to_what_a_player_can_use() {
    let run = Home::new()
        .run("solve 1123=1,0 4455=1,1 1446=0,1 --explain", "")
        .says(0, "In short: no Blue");
    assert!(run.out.split_whitespace().count() <= 300, "{}", run.out);
}

#[test]
fn a_tried_guess_has_the_keys_of_a_move() {
    let home = Home::new();
    let tried = &home.json("solve 2211=0,3 --try 2112")["tried"][0];
    let played = &home.json("review --secret 1123 2211 2112")["moves"][1];
    for key in ["fits", "habit", "rows", "repair", "why"] {
        assert!(!played[key].is_null() && tried[key] == played[key], "{key}");
    }
}

#[test]
fn the_review_of_six_moves_fits_a_small_terminal_and_has_no_decimals() {
    let run =
        Home::new().run("review --secret 1123 2211 2112 1212 1233 1223 1123", "").says(0, "move 5");
    let lines: usize = run.out.lines().map(|line| line.len() / 72 + 1).sum();
    let has_decimal = run.out.split('.').skip(1).any(|rest| rest.starts_with(char::is_numeric));
    assert!(lines <= 22 && !has_decimal, "{}", run.out);
}

#[test]
fn only_a_recorded_game_ends_by_pointing_at_its_review() {
    let (home, pointer) = (Home::new(), "mastermind review");
    home.run("--save --seed 1", "y 1122 4334 n").says(0, pointer);
    assert!(!home.run("--seed 1", "y 1122 4334 n").out.contains(pointer));
}
