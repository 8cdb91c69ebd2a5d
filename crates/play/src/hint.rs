//! Hints. They are made from the rows on the board, and never from the secret.

use mastermind_core::{Clue, Color, Rules};
use mastermind_solver::{Deductions, Error, Monitor, Position};

use crate::words;

/// Everything that a hint may use.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Request {
    pub rules: Rules,
    pub rows: Vec<Clue>,
    /// How many hints were asked for in this turn, this one included.
    pub step: usize,
    pub is_puzzle: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub headline: String,
    /// Statements that are true of every remaining code.
    pub facts: Vec<String>,
    /// The guess to play, from the second hint of a turn on.
    pub advice: Option<String>,
    /// Whether this is the first hint of its turn.
    pub is_first: bool,
}

impl Request {
    /// The last step that tells anything new.
    pub fn last_step(rules: Rules, is_puzzle: bool) -> usize {
        if is_puzzle { 2 + rules.pegs() } else { 2 }
    }

    pub fn answer(&self, monitor: &Monitor) -> Result<Hint, Error> {
        // On the last row only a code that can win is of any use.
        let is_last_row = self.rows.len() + 1 == self.rules.guesses();
        let rules =
            self.rules.edit().hard(self.rules.hard() || is_last_row).build().unwrap_or(self.rules);
        let position = Position::new(rules, &self.rows)?;
        if self.is_puzzle {
            return self.for_puzzle(&position);
        }
        let hint = self.hint(
            format!("{}.", words::remaining(position.count())),
            facts(rules, &position.deductions()?),
        );
        if self.step <= 1 {
            return Ok(hint);
        }
        let advice = position.advise(None, monitor)?;
        let guess = rules.show(advice.guess());
        let sentence = if position.count() == 1 {
            format!("Play {guess}: it is the only code that fits.")
        } else if is_last_row {
            format!("Play {guess}: it is one of the {} codes that can still win.", position.count())
        } else {
            let why = match position.worst_case(advice.guess()) {
                Some(codes) => format!("at worst {}", words::remaining(codes)),
                None => "it should split the remaining codes evenly".into(),
            };
            let can_win = self.rows.iter().all(|row| row.fits(advice.guess()));
            let probe = if can_win { "" } else { " It cannot win itself, but it tells the most." };
            format!("Play {guess} ({}): {why}.{probe}", words::basis(advice.basis()))
        };
        Ok(Hint { advice: Some(sentence), ..hint })
    }

    fn hint(&self, headline: String, facts: Vec<String>) -> Hint {
        Hint { headline, facts, advice: None, is_first: self.step == 1 }
    }

    /// One code fits a puzzle, so the usual facts would give it away. Its colors come first, and
    /// then a peg at a time.
    fn for_puzzle(&self, position: &Position) -> Result<Hint, Error> {
        let deductions = position.deductions()?;
        let facts = match self.step {
            0 => Vec::new(),
            1 => absent_colors(self.rules, &deductions).into_iter().collect(),
            2 => color_facts(self.rules, &deductions),
            step => peg_facts(self.rules, &deductions).into_iter().take(step - 2).collect(),
        };
        let facts = if facts.is_empty() && self.step == 1 {
            vec![format!("every {} is in the code", self.rules.color_noun())]
        } else {
            facts
        };
        Ok(self.hint("One code fits all the rows.".into(), facts))
    }
}

fn facts(rules: Rules, deductions: &Deductions) -> Vec<String> {
    [color_facts(rules, deductions), peg_facts(rules, deductions)].concat()
}

fn absent_colors(rules: Rules, deductions: &Deductions) -> Option<String> {
    let absent: Vec<_> =
        rules.palette().filter(|&color| *deductions.count(color).end() == 0).collect();
    (!absent.is_empty()).then(|| format!("no {} anywhere", words::colors(rules, absent, "or")))
}

fn color_facts(rules: Rules, deductions: &Deductions) -> Vec<String> {
    let present = rules.palette().filter_map(|color| match deductions.count(color).into_inner() {
        (0, _) => None,
        (least, most) if least == most && rules.repeats() => {
            Some(format!("exactly {}", words::pegs_of(rules, least, color)))
        }
        (least, most) if least < most => {
            Some(format!("at least {}", words::pegs_of(rules, least, color)))
        }
        // Without repeats on a board of as many colors as pegs, the rules say as much.
        _ => (rules.colors() > rules.pegs())
            .then(|| format!("exactly {}", words::pegs_of(rules, 1, color))),
    });
    absent_colors(rules, deductions).into_iter().chain(present).collect()
}

fn peg_facts(rules: Rules, deductions: &Deductions) -> Vec<String> {
    let live = rules.palette().filter(|&color| *deductions.count(color).end() > 0);
    let fact = |place: usize| {
        let (allowed, excluded): (Vec<Color>, Vec<Color>) =
            live.clone().partition(|&color| deductions.allows(place, color));
        if allowed.len() == 1 || allowed.len() <= excluded.len() {
            Some(format!("peg {} is {}", place + 1, words::colors(rules, allowed, "or")))
        } else {
            (!excluded.is_empty()).then(|| {
                format!("peg {} is not {}", place + 1, words::colors(rules, excluded, "or"))
            })
        }
    };
    (0..rules.pegs()).filter_map(fact).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hint(guesses: usize, clues: &[&str], step: usize) -> Hint {
        let rules = Rules::default().edit().guesses(guesses).build().unwrap();
        let rows = clues.iter().map(|clue| rules.parse_clue(clue).unwrap()).collect();
        Request { rules, rows, step, is_puzzle: false }.answer(&Monitor::default()).unwrap()
    }

    #[test]
    fn the_first_hint_states_what_the_rows_prove() {
        let hint = hint(10, &["5566=0,0", "1111=2,0", "1133=0,2"], 1);
        assert_eq!(hint.headline, "4 codes remain.");
        assert_eq!(
            hint.facts,
            [
                "no Orange, Red or Yellow anywhere",
                "exactly two Blue",
                "peg 1 is not Blue",
                "peg 2 is not Blue",
                "peg 3 is Blue",
                "peg 4 is Blue"
            ]
        );
    }

    #[test]
    fn on_the_last_row_the_hint_can_win_where_it_would_otherwise_probe() {
        let clues = ["1112=3,0", "1113=3,0"];
        assert!(hint(10, &clues, 2).advice.unwrap().contains("cannot win"));
        let last = hint(3, &clues, 2).advice.unwrap();
        assert!(
            last.starts_with("Play 111") && last.contains("4 codes that can still win"),
            "{last}"
        );
    }
}
