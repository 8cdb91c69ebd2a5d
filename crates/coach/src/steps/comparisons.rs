//! Reasons that set two rows side by side, or codes beside a row.

use mastermind_text::sentence;
use mastermind_text::words::{self, Sentence};

use super::context::{Row, StepContext, total};
use super::vocabulary::form;

/// `row 2`, `rows 1 and 3`.
pub(super) fn rows(numbers: &[usize]) -> String {
    let mut numbers = numbers.to_vec();
    numbers.sort_unstable();
    format!("{} {}", form(numbers.len(), "row", "rows"), words::list(numbers, "and"))
}

impl StepContext<'_> {
    pub fn places_differ(&self, first: &Row, second: &Row) -> String {
        let places = self.places(|place| first.pegs[place] != second.pegs[place]);
        let differ = format!("{} differ only {}", rows(self.step.rows()), self.at(&places));
        if first.black == second.black {
            return format!(
                "{differ}, and both have {}: neither is right there.",
                self.blacks(first.black)
            );
        }
        let lead = format!("{} more {}", places.len(), self.black_noun(places.len()));
        format!("{differ}, and row {} has {lead}.", first.number)
    }

    pub fn colors_differ(&self, first: &Row, second: &Row) -> String {
        let extra = |row: &Row, other: &Row| {
            self.handful(|c| {
                if self.most(c) > 0 { row.count(c).saturating_sub(other.count(c)) } else { 0 }
            })
        };
        let (gained, lost) = (extra(first, second), extra(second, first));
        let absent = self.colors(|c| self.most(c) == 0 && first.count(c) != second.count(c));
        let aside = match absent[..] {
            [] => String::new(),
            _ => format!(
                "leave out {}, which the code does not have. Then ",
                self.names(&absent, "and")
            ),
        };
        let (a, b, noun) = (first.number, second.number, self.rules.color_noun());
        let (more, fewer) = (self.beyond(second, &gained), self.beyond(first, &lost));
        let lead = words::count(total(&gained), &format!("more {}", self.key_noun()));
        if gained.is_empty() {
            let key = self.key_noun();
            format!("{aside}row {b} has the {noun}s of row {a} plus {fewer}, but no more {key}s.")
        } else if lost.is_empty() {
            format!("{aside}row {a} has the {noun}s of row {b} plus {more}, and it has {lead}.")
        } else {
            format!(
                "{aside}row {a} has the {noun}s of row {b}, but with {} in place of {}, and it has {lead}.",
                self.amounts(&gained),
                self.amounts(&lost)
            )
        }
    }

    pub fn keys_add_up(&self, first: &Row, second: &Row) -> String {
        let in_rows = |color| (first.count(color) > 0, second.count(color) > 0);
        let shared = self.colors(|color| in_rows(color) == (true, true));
        let share = match shared[..] {
            [] => format!("share no {}", self.rules.color_noun()),
            _ => format!("share only {}, which the code does not have", self.names(&shared, "and")),
        };
        let outside =
            self.handful(|c| if in_rows(c) == (false, false) { self.least(c) } else { 0 });
        let with = match outside[..] {
            [] => "That".into(),
            _ => format!("With the {} that we know of, that", self.known_pegs(&outside)),
        };
        format!(
            "{} {share}, and together they have {}. {with} accounts for all {} of the code.",
            rows(self.step.rows()),
            self.keys(first.keys + second.keys),
            self.peg_count(self.rules.pegs())
        )
    }

    pub fn listed(&self) -> Sentence {
        let (numbers, codes) = (self.step.rows(), self.step.codes());
        let (sources, test) = (&numbers[..numbers.len() - 1], self.row(numbers.len() - 1));
        let known = match sources {
            [] => "from what we know".into(),
            _ => format!("to fit {} and what we know", rows(sources)),
        };
        let gives = format!("row {} its {}.", test.number, self.score(&test));
        let fitting: Vec<_> = codes.iter().copied().filter(|&code| test.clue.fits(code)).collect();
        let verdict = match (fitting.len(), codes.len()) {
            (0, 1) => "But that would not give ".into(),
            (0, 2) => "But neither would give ".into(),
            (0, _) => "But none of them would give ".into(),
            (left, _) => {
                sentence!["Only ", Sentence::list(&fitting, "and"), form(left, " gives ", " give ")]
            }
        };
        sentence![
            known,
            ", the code can only be ",
            Sentence::list(codes, "or"),
            ". ",
            verdict,
            gives
        ]
    }
}
