//! Tests of how guesses are scored.

use mastermind_core::{Code, Game, Match, MatchError, MoveError, Outcome, Rules, Side};

fn code(text: &str) -> Code {
    Rules::default().parse_code(text).unwrap()
}

/// Scores as a person does: take away the exact matches, then pair off the rest.
fn naive_score(secret: Code, guess: Code) -> (usize, usize) {
    let pairs = secret.pegs().iter().zip(guess.pegs());
    let (mut hidden, shown): (Vec<&_>, Vec<&_>) = pairs.filter(|(a, b)| a != b).unzip();
    let black = secret.pegs().len() - hidden.len();
    let mut white = 0;
    for color in shown {
        if let Some(place) = hidden.iter().position(|other| *other == color) {
            hidden.remove(place);
            white += 1;
        }
    }
    (black, white)
}

#[test]
fn every_classic_pair_scores_as_the_naive_scorer_says() {
    let codes: Vec<Code> = Rules::default().codes().collect();
    assert_eq!(codes.len(), 1296);
    for &secret in &codes {
        for &guess in &codes {
            let feedback = secret.score(guess);
            assert_eq!((feedback.black(), feedback.white()), naive_score(secret, guess));
        }
    }
}

#[test]
fn repeated_colors_count_once() {
    for (secret, guess, expected) in
        [("1123", "1233", "2,1"), ("1122", "2211", "0,4"), ("1234", "1111", "1,0")]
    {
        assert_eq!(code(secret).score(code(guess)).to_string(), expected);
    }
}

fn two_row_game(guesses: &[&str]) -> Game {
    let rules = Rules::default().edit().guesses(2).build().unwrap();
    let mut game = Game::new(rules, code("1123")).unwrap();
    for guess in guesses {
        game.play(code(guess)).unwrap();
    }
    game
}

#[test]
fn a_right_last_guess_wins_and_a_wrong_one_loses() {
    assert_eq!(two_row_game(&["1111", "1123"]).outcome(), Some(Outcome::Won));
    let mut lost = two_row_game(&["1111", "2222"]);
    assert_eq!(lost.play(code("1123")), Err(MoveError::Over(Outcome::Lost)));
    assert_eq!(lost.give_up(), Err(MoveError::Over(Outcome::Lost)));
}

#[test]
fn a_game_refuses_a_code_from_another_board() {
    let long = Rules::default().edit().board(5, 8).build().unwrap().parse_code("12345").unwrap();
    assert!(Game::new(Rules::default(), long).is_err());
    assert!(two_row_game(&[]).play(long).is_err());
}

#[test]
fn a_secret_can_only_be_swapped_for_one_that_fits() {
    let mut game = two_row_game(&["1111"]);
    assert!(game.swap_secret(code("1234")).is_err());
    game.swap_secret(code("6611")).unwrap();
    assert_eq!(game.secret(), code("6611"));
}

#[test]
fn a_match_scores_rows_and_a_bonus_for_an_unbroken_code() {
    assert_eq!(Match::new(3), Err(MatchError::Games(3)));
    let mut score = Match::new(2).unwrap();
    assert_eq!(score.record(&two_row_game(&[])), Err(MatchError::Unfinished));
    score.record(&two_row_game(&["1111", "1123"])).unwrap();
    score.record(&two_row_game(&["1111", "2222"])).unwrap();
    assert_eq!(score.results().collect::<Vec<_>>(), [(Side::First, 2), (Side::Second, 3)]);
    assert_eq!((score.leader(), score.codemaker()), (Some(Side::Second), None));
    assert_eq!(score.record(&two_row_game(&["1123"])), Err(MatchError::Over));
}
