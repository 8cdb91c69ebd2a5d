//! What a step concludes, in as few clauses as will hold it.

use mastermind_core::Color;
use mastermind_solver::Claim;

use super::context::{Handful, StepContext};
use super::vocabulary::form;

/// Joins clauses that may hold lists of their own.
pub(super) fn join(clauses: &[String]) -> String {
    match clauses {
        [rest @ .., last] if !rest.is_empty() => {
            let has_lists = clauses.iter().any(|c| c.contains(" and ") || c.contains(" or "));
            format!("{}{} and {last}", rest.join(", "), if has_lists { "," } else { "" })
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
        let clauses = [self.peg_clauses(&right, ""), self.peg_clauses(&wrong, "not ")];
        join(&[clauses.concat(), self.count_clause().into_iter().collect()].concat())
    }

    /// `pegs 1 and 2 are not Blue`, `peg 3 is not Red or Green`.
    pub fn peg_clauses(&self, pegs: &[(usize, Color)], not: &str) -> Vec<String> {
        let by_place = grouped(pegs.iter().copied());
        let clause = |(colors, places): (Vec<Color>, Vec<usize>)| {
            let verb = form(places.len(), "is", "are");
            format!("{} {verb} {not}{}", self.pegs(&places), self.names(&colors, "or"))
        };
        grouped(by_place.into_iter().map(|(place, colors)| (colors, place)))
            .into_iter()
            .map(clause)
            .collect()
    }

    fn count_clause(&self) -> Option<String> {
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
            return Some(clause);
        }
        let mut parts = Vec::new();
        if !exact.is_empty() {
            parts.push(format!("exactly {}", self.amounts(&exact)));
        }
        if !least.is_empty() {
            parts.push(format!("at least {}", self.amounts(&least)));
        }
        if !absent.is_empty() {
            parts.push(format!("no {}", self.names(&absent, "or")));
        }
        parts.extend(self.limits(&most));
        (!parts.is_empty()).then(|| format!("the code has {}", join(&parts)))
    }

    /// `at most one Blue`, `at most two each of Red and Green`.
    pub fn limits(&self, most: &Handful) -> Vec<String> {
        let limit = |(number, colors): (usize, Vec<Color>)| {
            let amount = self.amount(number, colors[0]);
            match amount.split_once(' ') {
                Some((number, _)) if colors.len() > 1 => {
                    format!("at most {number} each of {}", self.names(&colors, "and"))
                }
                _ => format!("at most {amount}"),
            }
        };
        grouped(most.iter().map(|&(color, number)| (number, color)))
            .into_iter()
            .map(limit)
            .collect()
    }
}
