//! What a player gains by each rule of the method, over all secrets of the classic board.

use mastermind_coach::method::FEW_CODES;
use mastermind_core::{Code, Dice, Rules};
use mastermind_solver::internal::colors_in;

const GAMES_FOR_EACH_SECRET: usize = 10;

/// A player who follows some of the rules, and chooses at random among the guesses that they allow.
#[derive(Clone, Copy, Debug)]
struct Player {
    opens_well: bool,
    /// Whether only the last two rows are heeded, and not all.
    is_forgetful: bool,
    /// With at most this many codes left, the guess is one that tells most of them apart.
    lists_up_to: u64,
}

const METHOD: Player = Player { opens_well: true, is_forgetful: false, lists_up_to: FEW_CODES };

impl Player {
    fn choices(self, all: &[Code], secret: Code, played: &[Code], left: &[Code]) -> Vec<Code> {
        let all = all.iter().copied();
        if played.is_empty() {
            return all.filter(|&code| !self.opens_well || colors_in(code) == 3).collect();
        }
        if self.is_forgetful {
            let heeded = &played[played.len().saturating_sub(2)..];
            let fits =
                |code: &Code| heeded.iter().all(|&guess| code.score(guess) == secret.score(guess));
            return all.filter(|code| fits(code) && !played.contains(code)).collect();
        }
        if !(3..=self.lists_up_to).contains(&(left.len() as u64)) {
            return left.to_vec();
        }
        let merit = |guess: Code| {
            let answers = left.iter().map(|code| code.score(guess));
            let seen = answers
                .fold(0u32, |seen, answer| seen | 1 << (5 * answer.black() + answer.white()));
            (seen.count_ones(), left.contains(&guess))
        };
        let merits = Vec::from_iter(all.map(|guess| (merit(guess), guess)));
        let best = merits.iter().map(|(merit, _)| *merit).max().unwrap();
        merits.into_iter().filter(|(merit, _)| *merit == best).map(|(_, guess)| guess).collect()
    }

    fn average(self) -> f64 {
        let (all, dice) = (Vec::from_iter(Rules::default().codes()), &mut Dice::from_seed(1));
        let mut guesses = 0;
        for &secret in &all.repeat(GAMES_FOR_EACH_SECRET) {
            let (mut played, mut left) = (Vec::new(), all.clone());
            while played.last() != Some(&secret) {
                let choices = self.choices(&all, secret, &played, &left);
                let guess = choices[dice.below(choices.len() as u64) as usize];
                left.retain(|code| code.score(guess) == secret.score(guess));
                played.push(guess);
            }
            guesses += played.len();
        }
        let average = guesses as f64 / (all.len() * GAMES_FOR_EACH_SECRET) as f64;
        println!("{average:.3} {self:?}");
        average
    }
}

#[test]
fn the_method_needs_at_most_4_55_guesses_and_every_rule_gains() {
    let players = [
        METHOD,
        Player { opens_well: false, ..METHOD },
        Player { is_forgetful: true, ..METHOD },
        Player { lists_up_to: 0, ..METHOD },
    ];
    let threads = players.map(|player| std::thread::spawn(move || player.average()));
    let [whole, with_a_rule_less @ ..] = threads.map(|thread| thread.join().unwrap());
    assert!(whole <= 4.55 && with_a_rule_less.iter().all(|&average| average > whole));
}
