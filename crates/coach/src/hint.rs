//! Hints. They are made from the rows on the board, and never from the secret.

use crate::analysis::Advice;
use crate::marks::Marks;
use crate::steps::{self, Explanation};
use mastermind_core::{Clue, Code, Color, Rules};
use mastermind_solver::{Deductions, Error, Monitor, Position};
use mastermind_text::sentence;
use mastermind_text::words::{self, Sentence};
use serde::{Deserialize, Serialize};

pub const CUT_SHORT: &str =
    "The rows prove more, but on a board this large the steps take too long to find.";

/// What follows the first hint of a drill.
pub const DRILL_WARNING: &str = "Ask again to see the solution; that counts as a miss.";

/// Everything that a hint may use.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HintRequest {
    pub rules: Rules,
    pub rows: Vec<Clue>,
    /// How many hints were asked for in this turn, this one included.
    pub step: usize,
    pub is_puzzle: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    pub headline: String,
    /// The reasoning so far. In a puzzle each hint adds one step.
    pub steps: Vec<Sentence>,
    /// How many there are in the end.
    pub all_steps: usize,
    /// How many of the steps earlier hints have given.
    pub known_steps: usize,
    /// All that is true of every remaining code, in short. A puzzle has none, as they are its answer.
    pub facts: Vec<String>,
    /// The guess to play and why, from the second hint of a turn on.
    pub advice: Option<Sentence>,
    pub guess: Option<Code>,
    /// Whether asking again tells more.
    pub has_more: bool,
    /// What it has told, to fill in as pencil marks.
    pub told: Marks,
    /// All that the rows prove, to check pencil marks against.
    pub proven: Marks,
}

impl Hint {
    /// The headline, and after it what the rows prove.
    pub fn summary(&self) -> String {
        match &self.facts[..] {
            [] => self.headline.clone(),
            facts => format!("{} {}.", self.headline, words::capitalize(&facts.join("; "))),
        }
    }
}

pub fn reasoning(rules: Rules, rows: &[Clue], monitor: &Monitor) -> Result<Vec<Sentence>, Error> {
    Ok(texts(&steps::explain(rules, rows, monitor)?))
}

/// The steps in words, and after them a note if there are more than could be found in time.
fn texts(explanation: &Explanation) -> Vec<Sentence> {
    let cut_short = (!explanation.is_complete).then(|| CUT_SHORT.into());
    explanation.steps.iter().map(|step| step.text.clone()).chain(cut_short).collect()
}

impl HintRequest {
    pub fn answer(&self, monitor: &Monitor) -> Result<Hint, Error> {
        let Self { rules, ref rows, step, is_puzzle } = *self;
        let explanation = steps::explain(rules, rows, monitor)?;
        let mut steps = texts(&explanation);
        let position = Position::new(rules, rows)?;
        let deductions = position.deductions()?;
        let proven = Marks::of(rules, &deductions);
        if is_puzzle {
            let (all, shown) = (steps.len(), step.min(steps.len()));
            steps.truncate(shown);
            let last = explanation.steps.iter().take(shown).next_back();
            return Ok(Hint {
                headline: format!("Step {shown} of {all}."),
                steps,
                all_steps: all,
                known_steps: shown.saturating_sub(1),
                facts: Vec::new(),
                advice: None,
                guess: None,
                has_more: shown < all,
                told: last.map(|step| step.known).unwrap_or_default(),
                proven,
            });
        }
        let mut hint = Hint {
            headline: format!("{}.", words::remaining(position.count())),
            all_steps: steps.len(),
            steps,
            known_steps: 0,
            facts: facts(rules, &deductions),
            advice: None,
            guess: None,
            has_more: step < 2,
            told: proven,
            proven,
        };
        if step >= 2 {
            let advice = Advice::new(rules, rows, &position, position.advise(None, monitor)?)?;
            let reason = format!(" ({}). {}", advice.basis, advice.why);
            hint.advice = Some(sentence!["Play ", advice.guess, reason]);
            hint.guess = Some(advice.guess);
            hint.known_steps = hint.steps.len();
        }
        Ok(hint)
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
        _ => {
            (rules.colors() > rules.pegs()).then(|| format!("{} is in the code", rules.name(color)))
        }
    });
    absent_colors(rules, deductions).into_iter().chain(present).collect()
}

fn peg_facts(rules: Rules, deductions: &Deductions) -> Vec<String> {
    let live = rules.palette().filter(|&color| *deductions.count(color).end() > 0);
    let fact = |place: usize| {
        let (allowed, excluded): (Vec<Color>, Vec<Color>) =
            live.clone().partition(|&color| deductions.allows(place, color));
        let peg = steps::pegs(rules, &[place]);
        if allowed.len() == 1 || allowed.len() <= excluded.len() {
            Some(format!("{peg} is {}", words::colors(rules, allowed, "or")))
        } else {
            (!excluded.is_empty())
                .then(|| format!("{peg} is not {}", words::colors(rules, excluded, "or")))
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
        HintRequest { rules, rows, step, is_puzzle: false }.answer(&Monitor::default()).unwrap()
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
    fn the_facts_of_a_game_of_digits_use_the_words_of_its_steps() {
        let rules = mastermind_core::Preset::Bulls.rules();
        let rows = ["1234=3,0", "1235=3,0"].map(|clue| rules.parse_clue(clue).unwrap());
        let facts = facts(rules, &Position::new(rules, &rows).unwrap().deductions().unwrap());
        for fact in ["3 is in the code", "the 3rd digit is 3"] {
            assert!(facts.contains(&fact.into()), "{facts:?}");
        }
    }

    #[test]
    fn on_the_last_row_the_hint_can_win_where_it_would_otherwise_probe() {
        let clues = ["1112=3,0", "1113=3,0"];
        assert!(hint(10, &clues, 2).advice.unwrap().text(Rules::default()).contains("cannot win"));
        let last = hint(3, &clues, 2).advice.unwrap().text(Rules::default());
        assert!(last.starts_with("Play 111") && last.contains("4 codes that can win"), "{last}");
    }
}
