//! The computer as the codebreaker of a match.

use mastermind_core::{Clue, Code, Dice, Game, Rules};
use mastermind_solver::{Error, Monitor, Position};
use serde::{Deserialize, Serialize};

use crate::modes::Mode;
use crate::modes::matches::{Pairing, Round, Skill};

/// Everything that the computer may know when it guesses. The secret is not part of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ComputerTurn {
    rules: Rules,
    rows: Vec<Clue>,
    skill: Skill,
    seed: u64,
}

impl ComputerTurn {
    /// The computer's turn in `game`, if it is the codebreaker and the game is not over.
    pub fn of(mode: Mode, game: &Game) -> Option<Self> {
        let Round { pairing: Pairing { computer, seed, .. }, index } = mode.round()?;
        let skill = computer?;
        let (rules, rows) = (game.rules(), game.rows().to_vec());
        let seed = !seed ^ ((index as u64) << 32 | rows.len() as u64);
        let is_its_turn = mode.computer_breaks() && game.outcome().is_none();
        is_its_turn.then_some(Self { rules, rows, skill, seed })
    }

    pub fn think(&self, monitor: &Monitor) -> Result<Code, Error> {
        let dice = &mut Dice::from_seed(self.seed);
        let position = |rows| Position::new(self.rules, rows);
        let guess = match self.skill {
            Skill::Perfect => Some(position(&self.rows)?.advise(None, monitor)?.guess()),
            Skill::Medium => position(&self.rows)?.draw(dice),
            // Hard rules require each guess to fit all rows, so the easy level cannot forget any.
            // Always taking the lowest code that fits is nearly as weak.
            Skill::Easy if self.rules.hard() => position(&self.rows)?.codes().next(),
            Skill::Easy => {
                let remembered = position(&self.rows[self.rows.len().saturating_sub(2)..])?;
                let is_new = |code: &Code| self.rows.iter().all(|row| row.guess() != *code);
                std::iter::from_fn(|| remembered.draw(dice)).find(is_new)
            }
        };
        guess.ok_or(Error::NoCodeFits)
    }
}

#[cfg(test)]
mod tests {
    use mastermind_coach::analysis::AnalysisRequest;
    use mastermind_coach::hint::{HintRequest, Wish};
    use mastermind_solver::Verdict;

    use super::*;

    fn average_rows(rules: Rules, skill: Skill) -> f64 {
        let dice = &mut Dice::from_seed(1);
        let rows_for = |seed: u64| {
            let (secret, mut rows) = (rules.draw(dice), Vec::<Clue>::new());
            while !rows.last().is_some_and(|row| row.is_win()) {
                let turn = ComputerTurn {
                    rules,
                    rows: rows.clone(),
                    skill,
                    seed: seed * 100 + rows.len() as u64,
                };
                rows.push(Clue::scored(secret, turn.think(&Monitor::default()).unwrap()));
            }
            rows.len()
        };
        (0..150).map(rows_for).sum::<usize>() as f64 / 150.0
    }

    #[test]
    fn the_computer_a_hint_and_a_drill_all_put_the_rows_left_first() {
        let rules = Rules::default().edit().board(5, 6).guesses(5).build().unwrap();
        let rows = ["36635=0,2", "34245=1,3"].map(|clue| rules.parse_clue(clue).unwrap()).to_vec();
        let (quickest, monitor) = (rules.parse_code("15342").unwrap(), &Monitor::default());
        let turn = ComputerTurn { rules, rows: rows.clone(), skill: Skill::Perfect, seed: 0 };
        let surest = turn.think(monitor).unwrap();
        let hint = HintRequest { rules, rows: rows.clone(), wish: Wish::BestGuess };
        assert_eq!(hint.answer(monitor).unwrap().guess, Some(surest));

        let tried = vec![surest, quickest];
        let drill = AnalysisRequest { rules, rows, codes: 0, top: 0, tried, names_best: false };
        let rated = drill.answer(monitor).unwrap().tried;
        assert_eq!([rated[0].verdict, rated[1].verdict], [Verdict::Best, Verdict::Good]);
    }

    #[test]
    fn each_level_needs_fewer_guesses_than_the_one_below() {
        for hard in [false, true] {
            let rules = Rules::default().edit().hard(hard).build().unwrap();
            let [easy, medium, perfect] = Skill::ALL.map(|skill| average_rows(rules, skill));
            assert!(easy > medium + 0.5 && medium > perfect, "{easy} {medium} {perfect}");
        }
    }
}
