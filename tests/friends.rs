//! Results and duels in the console.

mod common;

use common::{Home, Run};

const GAME: &str = "--game M8RA-4APZ-7J9D";

#[track_caller]
fn token(run: &Run, label: &str) -> String {
    let token = run.out.lines().find_map(|line| line.strip_prefix(label));
    token.unwrap_or_else(|| panic!("{run:?}")).into()
}

#[test]
fn a_result_is_reviewed_as_its_game_is_and_stays_out_of_the_statistics() {
    let (home, friend) = (Home::new(), Home::new());
    let result = token(&friend.run(GAME, "1122 1111 4334 n"), "Result: ");
    let review = format!("review --result https://example.org/#result={result}.");
    assert_eq!(home.json(&review), home.json("review --secret 4334 1122 1111 4334"));
    assert!(!home.data().exists());
    home.run(&format!("{GAME} --save"), "3344 4334 n");
    home.run(&review, "").says(0, "Your friend broke the code in 3").says(0, "You did better.");
    assert_eq!(home.json("stats")["played"], 1);
    let gave_up = token(&friend.run("daily --rules bulls", "0"), "Result: ");
    home.run(&format!("review --result {gave_up}"), "").says(0, "4x10");
}

#[test]
fn a_duel_goes_to_and_fro_under_its_own_rules_and_prints_no_new_secret() {
    let homes = [Home::new(), Home::new()];
    let mut run = homes[0].run("duel --rules super --hard --save", "12345");
    for (round, (guesses, secret)) in
        [("11111 12345", "87654"), ("87654", "24682"), ("0", "13571")].into_iter().enumerate()
    {
        let call = format!("duel {} --save", token(&run, "Send: "));
        run = homes[1 - round % 2].run(&call, &format!("{guesses} {secret}"));
        assert!(!run.out.contains(secret), "{run:?}");
    }
    let last = format!("duel {}", token(&run, "Send: "));
    run.says(0, "Your friend broke your code 87654 in 1 guess.")
        .says(0, "Your friend leads, 2 to 1");
    homes[0].run(&last, "13571").says(0, "You lead, 15 to 2, after 4 games.");
    assert_eq!(homes[1].json("history").as_array().unwrap().len(), 2);
    assert_eq!(homes[1].json("stats --rules super --hard")["duels"]["played"], 2);
    homes[1].run("review", "").says(0, "gave up");
}

#[test]
fn a_stored_turn_goes_on_and_is_not_played_again() {
    let (first, second) = (Home::new(), Home::new());
    let one = token(&first.run("duel --save", "1123"), "Send: ");
    let call = format!("duel {one}");
    let own = first.run(&call, "1123").says(0, "for your friend");
    assert!(token(&own, "Send: ") == one && !own.out.contains("Guess 1"));
    second.run(&format!("{call} --save"), "1111").says(0, "mastermind resume 1");
    second.run(&call, "1123").says(0, "in 2 guesses").says(0, "mastermind resume 1");
    let two = token(&second.run("resume 1", "6543"), "Send: ");
    assert_eq!(token(&second.run(&call, "1123 5555").says(0, "won in 2"), "Send: "), two);
}

#[test]
fn a_token_that_is_damaged_or_of_the_other_kind_is_a_wrong_call() {
    let home = Home::new();
    let (turn, result) =
        (token(&home.run("duel", "1123"), "Send: "), token(&home.run(GAME, "0 n"), "Result: "));
    home.run(&format!("duel {} {}", &turn[..9], &turn[9..]), "1123").says(0, "You win");
    home.run(&format!("duel {}", &turn[..turn.len() - 1]), "").says(2, "typo or is cut off");
    home.run(&format!("duel {result}"), "").says(2, "review --result");
    home.run(&format!("review --result {turn}"), "").says(2, "mastermind duel");
    home.run(&format!("duel {turn} --board 5x8"), "").says(2, "its own rules");
}

#[test]
fn a_code_that_a_review_has_shown_counts_as_assisted() {
    let (home, friend) = (Home::new(), Home::new());
    home.run("--save --seed 2", "y 1122 quit");
    for (call, secret) in [(GAME, "4334"), ("daily --date 2026-01-31", "6366")] {
        let result = token(&friend.run(call, "1122 0 n"), "Result: ");
        home.run(&format!("review --result {result}"), "").says(0, secret);
        home.run(&format!("{call} --save"), secret).says(0, "counts as assisted");
    }
    assert_eq!(home.json("stats")["played"], 0);
}

#[test]
fn a_duel_is_ended_and_a_wrong_side_is_put_right() {
    let (first, second, phone) = (Home::new(), Home::new(), Home::new());
    let one = token(&first.run("duel --save", "1123"), "Send: ");
    phone.run(&format!("duel {one} --save"), "quit");
    assert_eq!(phone.json("history"), serde_json::json!([]));
    phone.run(&format!("duel {one} --save"), "5555 quit");
    let two = token(&second.run(&format!("duel {one} --save"), "1111 1123 6543"), "Send: ");
    phone.run(&format!("duel {two}"), "").says(0, "--from-friend");
    let last = phone.run(&format!("duel {two} --from-friend --end"), "6543");
    let end = token(&last.says(0, "You have won the duel, 2 to 1"), "Send: ");
    second.run(&format!("duel {end}"), "").says(0, "Your friend has won the duel, 2 to 1");
    second.run(&format!("duel {one}"), "").says(0, "has ended the duel");
}
