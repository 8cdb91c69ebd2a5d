//! Whether the clues of a published puzzle have one solution, and if not, why not.

use mastermind_core::{Clue, Code, Rules};
use mastermind_solver::{Error, Position};
use mastermind_text::sentence;
use mastermind_text::words::{self, Sentence};

use crate::steps;

/// More codes than this are counted, and not named.
const MOST_NAMED: u64 = 6;
/// With more codes left than this, nothing is said about what a rule on repeats would change.
const MOST_TO_SIFT: u64 = 10_000;

/// The solution, and then what it assumes. If no code fits, only the assumptions are told.
pub fn tell(rules: Rules, rows: &[Clue], position: &Position) -> Result<Vec<Sentence>, Error> {
    let mut told = match position.count() {
        0 => Vec::new(),
        1 => vec![sentence!["The code is ", named(position.codes(), "or"), "."]],
        count => {
            let codes = match count {
                ..=MOST_NAMED => sentence![": ", named(position.codes(), "and")],
                _ => Sentence::default(),
            };
            let several =
                sentence![format!("There is no single solution, as {count} codes fit"), codes, "."];
            vec![several, what_is_open(rules, position)?.into()]
        }
    };
    told.extend(on_repeats(rules, rows, position)?);
    Ok(told)
}

fn named(codes: impl Iterator<Item = Code>, conjunction: &str) -> Sentence {
    Sentence::list(&Vec::from_iter(codes), conjunction)
}

fn what_is_open(rules: Rules, position: &Position) -> Result<String, Error> {
    let known = position.deductions()?;
    let open = (0..rules.pegs()).filter_map(|place| {
        let colors = Vec::from_iter(rules.palette().filter(|&color| known.allows(place, color)));
        let choice = match colors.len() {
            1 => return None,
            2..=4 => words::colors(rules, colors, "or"),
            many => format!("any of {many}"),
        };
        Some(format!("{} can be {choice}", steps::pegs(rules, &[place])))
    });
    Ok(format!("The clues leave open: {}.", Vec::from_iter(open).join("; ")))
}

fn has_repeat(code: &Code) -> bool {
    let pegs = code.pegs();
    (1..pegs.len()).any(|place| pegs[..place].contains(&pegs[place]))
}

/// A note on how allowing or forbidding repeats would change the answer.
fn on_repeats(rules: Rules, rows: &[Clue], position: &Position) -> Result<Option<Sentence>, Error> {
    let noun = rules.color_noun();
    let with_repeats = match rules.edit().repeats(true).build() {
        Ok(other) if other != rules => &Position::new(other, rows)?,
        _ => position,
    };
    if with_repeats.count() > MOST_TO_SIFT {
        return Ok(None);
    }
    let (condition, others) = match rules.repeats() {
        true => (
            format!("If no {noun} may repeat"),
            Vec::from_iter(position.codes().filter(|code| !has_repeat(code))),
        ),
        false => (format!("If {noun}s may repeat"), with_repeats.codes().collect()),
    };
    let outcome = match others.len() as u64 {
        same if same == position.count() => return Ok(None),
        0 => "no code fits".into(),
        1 => sentence!["only ", others[0], " fits"],
        2..=MOST_NAMED => sentence![Sentence::list(&others, "and"), " fit"],
        count => format!("{count} codes fit").into(),
    };
    Ok(Some(sentence![condition, ", ", outcome, "."]))
}
