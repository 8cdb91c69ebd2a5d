//! The randomness of one run of the program.

use mastermind_core::{Code, Dice, Rules};
use serde::{Deserialize, Serialize};

/// The seed of a set of dice and the number of its throws so far, from which a job can rebuild the dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DiceState {
    seed: u64,
    thrown: u64,
}

impl DiceState {
    pub fn dice(self) -> Dice {
        let mut dice = Dice::from_seed(self.seed);
        for _ in 0..self.thrown {
            dice.below(1);
        }
        dice
    }
}

/// The dice of a run, from which each secret takes the next draw.
#[derive(Clone, Debug)]
pub struct RunDice {
    dice: Dice,
    dice_state: DiceState,
}

impl RunDice {
    pub fn new(seed: u64) -> Self {
        Self { dice: Dice::from_seed(seed), dice_state: DiceState { seed, thrown: 0 } }
    }

    fn throw(&mut self) -> &mut Dice {
        self.dice_state.thrown += 1;
        &mut self.dice
    }

    pub fn secret(&mut self, rules: Rules) -> Code {
        rules.draw(self.throw())
    }

    pub fn seed(&mut self) -> u64 {
        self.throw().below(u64::MAX)
    }

    /// Hands the present dice to a job that throws them many times, and replaces them with newly seeded ones.
    pub fn hand_over(&mut self) -> DiceState {
        let dice_state = self.dice_state;
        *self = Self::new(self.seed());
        dice_state
    }
}
