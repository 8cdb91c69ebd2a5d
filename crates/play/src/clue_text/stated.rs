//! The rules that a text states in words.

use mastermind_core::Symbols;

use super::codes::{LABELS, numbers};
use super::lexicon;
use super::line::Line;

impl Line {
    /// The digits that a line such as "Use the digits 1 to 6" allows, unless they are all ten.
    pub fn range_of_digits(&self) -> Option<Symbols> {
        let speaks_of_digits =
            |word: &String| ["digit", "number"].contains(&word.trim_end_matches('s'));
        let [.., low, high] = &numbers(&self.text)[..] else { return None };
        let (before, between) = (&self.text[..low.start], self.text[low.end..high.start].trim());
        let is_range = ["-", "to", "through"].contains(&between)
            || (between == "and" && before.trim_end().ends_with("between"));
        let is_of_clues = LABELS
            .iter()
            .any(|label| before.to_lowercase().trim_end_matches([' ', 's']).ends_with(label));
        let (low, high) = (&self.text[low.clone()], &self.text[high.clone()]);
        let is_stated = is_range
            && !is_of_clues
            && ["0", "1"].contains(&low)
            && high.len() == 1
            && self.words().iter().any(speaks_of_digits)
            && !lexicon::has_verdict(&self.text);
        let symbols: Symbols = format!("{low}-{high}").parse().ok().filter(|_| is_stated)?;
        (symbols.count() < 10).then_some(symbols)
    }
}
