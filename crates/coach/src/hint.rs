//! Hints. They are made from the rows on the board, and never from the secret.

use mastermind_core::internal::Vocabulary;
use mastermind_core::{Clue, Code, Color, Rules};
use mastermind_solver::{Deductions, Error, Monitor, Position};
use mastermind_text::sentence;
use mastermind_text::words::{self, Sentence};
use serde::{Deserialize, Serialize};

use crate::analysis::{Advice, AnalysisRequest};
use crate::clash::key_pegs;
use crate::lesson::rows_named;
use crate::marks::Marks;
use crate::method::{FEW_CODES, MethodRule};
use crate::steps::{self, Explanation, Step};

pub const CUT_SHORT: &str =
    "The rows prove more, but on a board this large the steps take too long to find.";

/// What follows the first hint of a drill.
pub const DRILL_WARNING: &str = "Ask again to see the solution; that counts as a miss.";

/// A turn has at most this many nudges before the best guess.
const MOST_NUDGES: usize = 3;

/// Everything that a hint may use.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HintRequest {
    pub rules: Rules,
    pub rows: Vec<Clue>,
    pub wish: Wish,
}

/// How much the player wants to be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Wish {
    /// This many facts, none of which is among these pencil marks.
    Nudges(usize, Marks),
    /// All that the rows prove.
    AllFacts,
    BestGuess,
    /// This many steps on the way to a puzzle's solution.
    PuzzleSteps(usize),
    /// The solution of a drill: a good guess that obeys the lesson on this one, or else on any code that fits.
    Repair(Option<Code>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    /// Where to look, or all that is known in short, or the guess to play and why.
    pub headline: Sentence,
    /// The steps of reasoning that have been asked for so far.
    pub steps: Vec<Sentence>,
    /// How many steps can be asked for in all.
    pub all_steps: usize,
    /// The guess that the headline recommends. No hint tells more than that.
    pub guess: Option<Code>,
    /// Whether the steps have come all at once, and not one with each hint.
    pub lists_all_facts: bool,
    /// What the hint has told, to fill in as pencil marks.
    pub told: Marks,
    /// All that the rows prove, to check pencil marks against.
    pub proven: Marks,
}

impl Hint {
    pub fn has_more_steps(&self) -> bool {
        self.steps.len() < self.all_steps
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
        let Self { rules, ref rows, wish } = *self;
        let position = Position::new(rules, rows)?;
        let deductions = position.deductions()?;
        let proven = Marks::of(rules, &deductions);
        let hint = match wish {
            Wish::Nudges(count, marks) => self.nudges(&position, count, &marks, monitor)?,
            Wish::AllFacts => {
                let steps = reasoning(rules, rows, monitor)?;
                let facts = Some(facts(rules, &deductions)).filter(|facts| !facts.is_empty());
                let facts = facts.map(|facts| format!("{}.", words::capitalize(&facts.join("; "))));
                let parts = Vec::from_iter(self.remaining(&position).into_iter().chain(facts));
                let headline = if parts.is_empty() {
                    "Nothing is known yet.".into()
                } else {
                    Sentence::join(parts, " ")
                };
                Hint {
                    headline,
                    all_steps: steps.len(),
                    steps,
                    lists_all_facts: true,
                    told: proven,
                    ..Hint::default()
                }
            }
            Wish::BestGuess => {
                let advice = Advice::new(rules, rows, &position, position.advise(None, monitor)?)?;
                let reason = if self.is_for_children() {
                    ".".into()
                } else {
                    format!(" ({}). {}", advice.basis, advice.why)
                };
                Hint {
                    headline: sentence!["Play ", advice.guess, reason],
                    guess: Some(advice.guess),
                    ..Hint::default()
                }
            }
            Wish::PuzzleSteps(count) => {
                let explanation = steps::explain(rules, rows, monitor)?;
                let mut steps = texts(&explanation);
                let all_steps = steps.len();
                steps.truncate(count);
                let told = explanation
                    .steps
                    .iter()
                    .take(count)
                    .next_back()
                    .map(|step| step.known)
                    .unwrap_or_default();
                Hint {
                    headline: format!("Step {} of {all_steps}.", steps.len()).into(),
                    steps,
                    all_steps,
                    told,
                    ..Hint::default()
                }
            }
            Wish::Repair(played) => {
                self.repair(played.or(position.codes().next()).ok_or(Error::NoCodeFits)?, monitor)?
            }
        };
        Ok(Hint { proven, ..hint })
    }

    fn is_for_children(&self) -> bool {
        Vocabulary::of(self.rules).is_for_children()
    }

    /// A child is not told of numbers of codes.
    fn remaining(&self, position: &Position) -> Option<String> {
        (!self.is_for_children())
            .then(|| format!("{}.", words::roughly_remaining(position.count())))
    }

    fn nudges(
        &self,
        position: &Position,
        count: usize,
        marks: &Marks,
        monitor: &Monitor,
    ) -> Result<Hint, Error> {
        let Self { rules, ref rows, .. } = *self;
        let explanation = steps::explain(rules, rows, monitor)?;
        let is_useful =
            |step: &&Step| !step.known.give_the_code(rules) && !marks.cover(&step.told, rules);
        let mut useful = Vec::from_iter(explanation.steps.iter().filter(is_useful));
        // The latest row is the one that the player has not worked through yet.
        useful.sort_by_key(|step| !step.rows.contains(&rows.len()));
        useful.truncate(MOST_NUDGES);
        let shown = &useful[..count.min(useful.len())];
        let mut steps = Vec::from_iter(shown.iter().map(|step| step.text.clone()));
        let mut cited =
            shown.last().map(|step| Vec::from_iter(step.rows.iter().map(|row| row - 1)));
        if let Some(row) = fullest_row(rows).filter(|_| shown.is_empty()) {
            steps.push(how_to_fit(rules, row, rows[row]));
            cited = Some(vec![row]);
        }
        let lead = match cited {
            None => Some(MethodRule::Open.text(rules)),
            Some(cited) => (!cited.is_empty())
                .then(|| format!("Look at {}.", rows_named(&cited).to_lowercase())),
        };
        let has_few =
            (3..=FEW_CODES).contains(&position.count()) && rows.len() + 1 < rules.guesses();
        let listing = (has_few && !self.is_for_children())
            .then(|| format!("Then list the codes. {}.", MethodRule::TellApart.command(rules)));
        let mut told = Marks::default();
        for step in shown {
            told.fill_in(&step.told, rules);
        }
        Ok(Hint {
            headline: Sentence::join(
                self.remaining(position).into_iter().chain(lead).chain(listing),
                " ",
            ),
            all_steps: useful.len().max(steps.len()),
            steps,
            told,
            ..Hint::default()
        })
    }

    fn repair(&self, played: Code, monitor: &Monitor) -> Result<Hint, Error> {
        let (rules, rows) = (self.rules, self.rows.clone());
        let request = AnalysisRequest {
            rules,
            rows,
            codes: 0,
            top: 0,
            tried: vec![played],
            names_best: true,
        };
        let lesson = request.answer(monitor)?.tried.pop().and_then(|rated| rated.lesson);
        let guess = lesson.and_then(|lesson| lesson.repair).unwrap_or(played);
        let headline = sentence!["One solution is ", guess, "."];
        Ok(Hint { headline, guess: Some(guess), ..Hint::default() })
    }
}

/// The row, from 0, with the most key pegs, and among those with the most blacks.
fn fullest_row(rows: &[Clue]) -> Option<usize> {
    let fullness = |&row: &usize| (key_pegs(&rows[row]), rows[row].feedback().black());
    (0..rows.len()).max_by_key(fullness)
}

/// What `clue`, which is row `row`, asks of a code. It is the nudge where no new fact is in reach.
fn how_to_fit(rules: Rules, row: usize, clue: Clue) -> Sentence {
    let (black, white) = (clue.feedback().black(), clue.feedback().white());
    let parts = [
        (black, "keeps", " in place"),
        (white, "moves", ""),
        (rules.pegs() - black - white, "leaves out", ""),
    ];
    let parts = parts.into_iter().filter(|(count, ..)| *count > 0);
    let parts =
        parts.map(|(count, verb, place)| format!("{verb} {}{place}", words::number(count as u64)));
    let pegs = Vocabulary::of(rules).peg_noun();
    let text =
        format!("Of the {pegs}s of row {}, the code {}.", row + 1, words::list(parts, "and"));
    Sentence::from(text).citing(row, Vec::new())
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

    fn hint(guesses: usize, clues: &[&str], wish: Wish) -> String {
        let rules = Rules::default().edit().guesses(guesses).build().unwrap();
        let rows = clues.iter().map(|clue| rules.parse_clue(clue).unwrap()).collect();
        HintRequest { rules, rows, wish }.answer(&Monitor::default()).unwrap().headline.text(rules)
    }

    #[test]
    fn all_facts_are_what_the_rows_prove() {
        assert_eq!(
            hint(10, &["5566=0,0", "1111=2,0", "1133=0,2"], Wish::AllFacts),
            "4 codes remain. No Orange, Red or Yellow anywhere; exactly two Blue; peg 1 is not Blue; \
             peg 2 is not Blue; peg 3 is Blue; peg 4 is Blue."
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
        assert!(hint(10, &clues, Wish::BestGuess).contains("cannot win"));
        let last = hint(3, &clues, Wish::BestGuess);
        assert!(last.starts_with("Play 111") && last.contains("4 codes that can win"), "{last}");
    }
}
