//! What a step concludes, in as few clauses as will hold it.

use mastermind_core::Color;
use mastermind_solver::Claim;
use mastermind_text::words;

use super::context::{Handful, StepContext};
use super::vocabulary::form;

/// A piece of a sentence that is listed with others.
pub(super) struct Clause {
    text: String,
    /// A list inside a clause calls for a comma before the "and" between clauses.
    has_list: bool,
}

impl Clause {
    /// `listed` is the length of the longest list in `text`.
    pub fn new(text: String, listed: usize) -> Self {
        Self { text, has_list: listed > 1 }
    }
}

pub(super) fn join(clauses: &[Clause]) -> String {
    let texts: Vec<&str> = clauses.iter().map(|clause| &*clause.text).collect();
    match &texts[..] {
        [rest @ .., last] if !rest.is_empty() => {
            let comma = if clauses.iter().any(|clause| clause.has_list) { "," } else { "" };
            format!("{}{comma} and {last}", rest.join(", "))
        }
        short => short.concat(),
    }
}

/// The values under each key, with the keys in order of appearance.
pub(super) fn grouped<K: PartialEq, V>(
    pairs: impl IntoIterator<Item = (K, V)>,
) -> Vec<(K, Vec<V>)> {
    let mut groups: Vec<(K, Vec<V>)> = Vec::new();
    for (key, value) in pairs {
        match groups.iter_mut().find(|(other, _)| *other == key) {
            Some((_, values)) => values.push(value),
            None => groups.push((key, vec![value])),
        }
    }
    groups
}

impl StepContext<'_> {
    pub fn conclusion(&self) -> String {
        let (mut right, mut wrong) = (Vec::new(), Vec::new());
        for &claim in self.step.claims() {
            match claim {
                Claim::Is(place, color) => right.push((place, color)),
                Claim::IsNot(place, color) => wrong.push((place, color)),
                _ => {}
            }
        }
        let mut clauses = self.peg_clauses(&right, "");
        clauses.extend(self.peg_clauses(&wrong, "not "));
        clauses.extend(self.count_clause());
        join(&clauses)
    }

    /// `pegs 1 and 2 are not Blue`, `peg 3 is not Red or Green`.
    pub fn peg_clauses(&self, pegs: &[(usize, Color)], not: &str) -> Vec<Clause> {
        let by_place = grouped(pegs.iter().copied());
        let clause = |(colors, places): (Vec<Color>, Vec<usize>)| {
            let verb = form(places.len(), "is", "are");
            let text = format!("{} {verb} {not}{}", self.pegs(&places), self.names(&colors, "or"));
            Clause::new(text, places.len().max(colors.len()))
        };
        grouped(by_place.into_iter().map(|(place, colors)| (colors, place)))
            .into_iter()
            .map(clause)
            .collect()
    }

    fn count_clause(&self) -> Option<Clause> {
        let (mut exact, mut least, mut most) = (Handful::new(), Handful::new(), Handful::new());
        let mut absent = Vec::new();
        for color in self.rules.palette() {
            let (mut low, mut high) = (None, None);
            for &claim in self.step.claims().iter().filter(|claim| claim.color() == color) {
                match claim {
                    Claim::AtLeast(_, number) => low = Some(number),
                    Claim::AtMost(_, number) => high = Some(number),
                    _ => {}
                }
            }
            match (low, high) {
                (None, None) => {}
                (_, Some(0)) => absent.push(color),
                (_, Some(high)) if high == low.unwrap_or(self.least(color)) => {
                    exact.push((color, high))
                }
                _ => {
                    least.extend(low.map(|number| (color, number)));
                    most.extend(high.map(|number| (color, number)));
                }
            }
        }
        if !self.rules.repeats() && !least.is_empty() {
            let mut clause =
                format!("{} {} in the code", self.amounts(&least), form(least.len(), "is", "are"));
            if !absent.is_empty() {
                clause += &format!(", but not {}", self.names(&absent, "or"));
            }
            return Some(Clause::new(clause, least.len().max(absent.len())));
        }
        let mut parts = Vec::new();
        if !exact.is_empty() {
            parts.push(Clause::new(format!("exactly {}", self.amounts(&exact)), exact.len()));
        }
        if !least.is_empty() {
            parts.push(Clause::new(format!("at least {}", self.amounts(&least)), least.len()));
        }
        if !absent.is_empty() {
            parts.push(self.none_of(&absent));
        }
        parts.extend(self.limits("", &most));
        let has_list = parts.len() > 1 || parts.first()?.has_list;
        Some(Clause { text: format!("the code has {}", join(&parts)), has_list })
    }

    /// `no Blue or Red`.
    pub fn none_of(&self, colors: &[Color]) -> Clause {
        Clause::new(format!("no {}", self.names(colors, "or")), colors.len())
    }

    /// `at most one Blue`, `at most two each of Red and Green`, each after `lead`.
    pub fn limits(&self, lead: &str, most: &Handful) -> Vec<Clause> {
        let limit = |(number, colors): (usize, Vec<Color>)| {
            let amount = match colors[..] {
                [color] => self.amount(number, color),
                _ => format!(
                    "{} each of {}",
                    words::number(number as u64),
                    self.names(&colors, "and")
                ),
            };
            Clause::new(format!("{lead}at most {amount}"), colors.len())
        };
        grouped(most.iter().map(|&(color, number)| (number, color)))
            .into_iter()
            .map(limit)
            .collect()
    }
}
