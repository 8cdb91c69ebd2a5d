//! How a game has ended, in words.

use mastermind_core::internal::Vocabulary;
use mastermind_core::{Game, Outcome};
use mastermind_text::sentence;
use mastermind_text::words::{Sentence, count};

use super::{Answering, Breaker, Mode};

/// The sentence that tells the codebreaker how the game ended.
pub(crate) fn ending(game: &Game, outcome: Outcome, mode: Mode) -> Sentence {
    let guesses = count(game.rows().len().saturating_sub(mode.given_rows()), "guess");
    let secret = game.secret();

    let reveal = match mode.answering() {
        Answering::Secret => "The secret was",
        Answering::Adversary => "A code that fits all the answers:",
        Answering::GivenRows => "The solution was",
    };
    let loss = |cause| sentence![format!("You lose: {cause}. {reveal} "), secret, "."];
    let ending = match outcome {
        Outcome::Won if mode.computer_breaks() => {
            format!("The computer broke the code in {guesses}.").into()
        }
        _ if mode.computer_breaks() => "The computer did not break the code.".into(),
        Outcome::Won if Vocabulary::of(game.rules()).is_for_children() && !mode.is_puzzle() => {
            format!("You win! Well done: {guesses}.").into()
        }
        Outcome::Lost | Outcome::GaveUp if Vocabulary::of(game.rules()).is_for_children() => {
            sentence!["You lose this time, but good try! It was ", secret, "."]
        }
        Outcome::Won if mode.is_puzzle() => {
            sentence!["You win! ", secret, " is the one code that fits."]
        }
        Outcome::Won => {
            sentence!["You win! You broke the code ", secret, format!(" in {guesses}.")]
        }
        Outcome::Lost => loss("no guesses are left"),
        Outcome::GaveUp => loss("you gave up"),
    };
    // When two people share the screen, the ending names the one who was guessing.
    match (mode.breaker(), outcome) {
        (Breaker::Named(name), Outcome::Won) => sentence![ending, format!(" Well played, {name}.")],
        (Breaker::Named(name), _) => sentence![ending, format!(" Better luck next time, {name}.")],
        _ => ending,
    }
}

/// A game's result in a few words, for a list.
pub fn result(game: &Game, mode: Mode) -> String {
    let rows = game.rows().len().saturating_sub(mode.given_rows());
    match (game.outcome(), mode.is_puzzle()) {
        (Some(Outcome::Won), true) => "solved".into(),
        (Some(_), true) => "gave up".into(),
        (None, true) => "unfinished".into(),
        (Some(Outcome::Won), _) if mode.computer_breaks() => format!("computer took {rows}"),
        (Some(_), _) if mode.computer_breaks() => "computer failed".into(),
        (Some(Outcome::Won), _) => format!("won in {rows}"),
        (Some(Outcome::Lost), _) => format!("lost after {rows}"),
        (Some(Outcome::GaveUp), _) => format!("gave up after {rows}"),
        (None, _) => format!("unfinished after {rows}"),
    }
}
