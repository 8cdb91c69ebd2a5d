//! Simulated players, in the styles that people commonly have.

use mastermind_core::{Clue, Code, Color, Dice, Rules};
use mastermind_solver::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Plays 1122, 3344 and 5566 until every peg is counted.
    Pairs,
    /// Plays 1111, 2222 and so on until every peg is counted.
    OneColor,
    /// Plays 1111, and then moves one peg of another color across that background.
    Background,
    /// Checks a guess against every row 55% of the time, and otherwise only against the last.
    Careless,
    Fitting,
}

impl Style {
    pub const ALL: [Self; 5] =
        [Self::Pairs, Self::OneColor, Self::Background, Self::Careless, Self::Fitting];

    /// The guess that the style's plan has next, unless the plan is over or the rules forbid it.
    pub fn probe(self, rules: Rules, rows: &[Clue]) -> Option<Code> {
        let (row, pegs) = (rows.len(), rules.pegs());
        let counted: usize =
            rows.iter().map(|row| row.feedback().black() + row.feedback().white()).sum();
        let color = |place: usize| match self {
            Self::Pairs if counted < pegs => Color::from_index(2 * row + 2 * place / pegs),
            Self::OneColor if counted < pegs => Color::from_index(row),
            Self::Background if row < pegs => Color::from_index(usize::from(place + 1 == row)),
            _ => None,
        };
        let guess = rules.code(&(0..pegs).map(color).collect::<Option<Vec<_>>>()?).ok()?;
        rules.check_guess(rows, guess).is_ok().then_some(guess)
    }

    /// A whole game, in which the player goes on with codes that fit once the plan is over.
    pub fn game(self, rules: Rules, dice: &mut Dice) -> Vec<Clue> {
        let (secret, mut rows) = (rules.draw(dice), Vec::<Clue>::new());
        while rows.len() < rules.guesses() && !rows.last().is_some_and(|row| row.is_win()) {
            let is_careless = self == Self::Careless && !rules.hard() && dice.below(100) >= 55;
            let heeded = &rows[if is_careless { rows.len().saturating_sub(1) } else { 0 }..];
            let fitting = Position::new(rules, heeded).unwrap().draw(dice).unwrap();
            rows.push(Clue::scored(secret, self.probe(rules, &rows).unwrap_or(fitting)));
        }
        rows
    }
}
