//! A step as the search holds it, and how hard it is to follow.

use mastermind_core::{Code, Rules};

use super::Reason::{self, *};
use super::knowledge::Knowledge;
use super::row::Row;
use super::witness::Pegs;
use super::{Claim, Step};

#[derive(Clone, Debug)]
pub(super) struct Finding<'a> {
    pub reason: Reason,
    pub rows: Vec<&'a Row>,
    pub claims: Vec<Claim>,
    /// The claims that no fewer rows would prove. A step must keep one of them.
    pub essential: Vec<Claim>,
    pub links: Vec<Finding<'a>>,
    pub codes: Vec<Pegs>,
    pub before: Knowledge,
    pub after: Knowledge,
}

impl<'a> Finding<'a> {
    pub fn new(reason: Reason, known: &Knowledge, rows: &[&'a Row], claims: Vec<Claim>) -> Self {
        Self {
            reason,
            rows: rows.to_vec(),
            after: known.with(&claims),
            claims,
            essential: Vec::new(),
            links: Vec::new(),
            codes: Vec::new(),
            before: *known,
        }
    }

    /// Whether `claim` only lowers a limit, which seldom brings a player nearer to the code.
    pub fn is_weak(&self, claim: Claim) -> bool {
        matches!(claim, Claim::AtMost(color, most) if most > self.after.least(color))
            || matches!(claim, Claim::AtMost(_, 1..) if self.reason == LacksFew)
    }

    pub fn is_strong(&self) -> bool {
        self.claims.iter().any(|&claim| !self.is_weak(claim))
    }

    /// The effort that a reader needs to check the step, on a scale where a row with no key pegs is
    /// 1.
    pub fn difficulty(&self) -> usize {
        let row = self.rows.first();
        match self.reason {
            BlacksForced if row.is_some_and(|row| row.clue.is_win()) => 0,
            Supposed => 0,
            KeysEarned if row.is_some_and(|row| row.keys() == 0) => 1,
            BlacksEarned if row.is_some_and(|row| row.black == 0) => 3,
            AllColors | PlacesLeft | NoPlace | Full => 2,
            Impossible | TooManyBlacks | TooManyKeys | TooFewBlacks | TooFewKeys => 3,
            KeysEarned | KeysForced | BlacksEarned | BlacksForced => 4,
            KeysLeft | Remainder | WhitesEarned | PlacesDiffer | TooManyWhites => 5,
            ColorsDiffer | KeysAddUp | LacksFew | LacksTooMany => 6,
            LacksMany | LacksTooFew => 8,
            TooFewWhites => 12,
            Listed => 8 + 3 * self.codes.len() + 5 * self.rows.len().pow(2),
            Refuted => {
                let links: usize = self.links.iter().map(|link| link.difficulty()).sum();
                links + self.links.len().pow(2) + self.rows.len()
            }
            Searched => 100 + 20 * self.rows.len(),
        }
    }

    pub fn to_step(&self, rules: Rules) -> Step {
        let code = |pegs: &Pegs| rules.code(&pegs[..rules.pegs()]).ok();
        let mut codes: Vec<Code> = self.codes.iter().filter_map(code).collect();
        codes.sort();
        let mut claims = self.claims.clone();
        claims.sort();
        Step {
            reason: self.reason,
            rows: self.rows.iter().map(|row| row.number).collect(),
            claims,
            links: self.links.iter().map(|link| link.to_step(rules)).collect(),
            codes,
            before: self.before.deductions(),
            after: self.after.deductions(),
        }
    }
}
