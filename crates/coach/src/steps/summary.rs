//! Conclusions on their own, without the steps that lead to them.

use std::collections::BTreeSet;

use mastermind_core::Rules;
use mastermind_solver::Claim;
use mastermind_text::words;

use super::pegs;
use super::vocabulary::form;

/// A clause for each claim, in their order. Those that differ only in their color or their peg are joined.
pub(super) fn clauses(rules: Rules, claims: &[Claim]) -> Vec<String> {
    let go_together = |one: Claim, other: Claim| match (one, other) {
        (Claim::AtMost(_, 0), Claim::AtMost(_, 0)) => true,
        (Claim::Is(_, color), Claim::Is(_, same))
        | (Claim::IsNot(_, color), Claim::IsNot(_, same)) => color == same,
        _ => one == other,
    };
    let mut clauses = Vec::new();
    for (index, &claim) in claims.iter().enumerate() {
        if claims[..index].iter().any(|&earlier| go_together(earlier, claim)) {
            continue;
        }
        let (mut colors, mut places) = (BTreeSet::new(), BTreeSet::new());
        for &other in claims.iter().filter(|&&other| go_together(claim, other)) {
            colors.insert(other.color());
            if let Claim::Is(place, _) | Claim::IsNot(place, _) = other {
                places.insert(place);
            }
        }
        let colors = words::colors(rules, colors, "or");
        let are = format!(
            "{} {}",
            pegs(rules, &Vec::from_iter(places.clone())),
            form(places.len(), "is", "are")
        );
        clauses.push(match claim {
            Claim::Is(..) => format!("{are} {colors}"),
            Claim::IsNot(..) => format!("{are} not {colors}"),
            Claim::AtLeast(..) if !rules.repeats() => format!("{colors} is in the code"),
            Claim::AtLeast(color, least) => {
                format!("at least {}", words::pegs_of(rules, least, color))
            }
            _ => format!("no {colors}"),
        });
    }
    clauses
}
