//! Steps that suppose the opposite of a claim, and follow it until something goes wrong.

use super::effort::Effort;
use super::finding::Finding;
use super::knowledge::Knowledge;
use super::row::Row;
use super::{Claim, Reason, clashes, listing, patterns, witness};

/// The most inferences under one supposition. A reader cannot follow more.
pub(super) const MOST_LINKS: usize = 3;
/// The work of looking for a clash with one row, and of making one link.
const CLASH_WORK: usize = 4;
const LINK_WORK: usize = 6;

/// The plainest refutation with at most `most_links` inferences from `most_rows` of `rows`.
pub(super) fn by_patterns<'a>(
    known: &Knowledge,
    claim: Claim,
    rows: &[&'a Row],
    (most_rows, most_links): (usize, usize),
    effort: &Effort,
) -> Option<Finding<'a>> {
    let mut search = RefutationSearch {
        rows,
        most_rows,
        effort,
        path: vec![supposition(known, claim)],
        best: None,
    };
    // A short refutation ends the search before the long ones are tried.
    for links in 0..=most_links {
        if search.best.is_none() {
            search.follow(links);
        }
    }
    search.best
}

/// The plainest refutation from `rows`, by whatever means it takes.
pub(super) fn by_any_means<'a>(
    known: &Knowledge,
    claim: Claim,
    rows: &[&'a Row],
    effort: &Effort,
) -> Option<Finding<'a>> {
    let start = supposition(known, claim);
    let supposed = start.after;
    if !witness::codes(&supposed, rows, 1, effort).ok()?.is_empty() {
        return None;
    }
    by_patterns(known, claim, rows, (rows.len(), MOST_LINKS), effort).or_else(|| {
        let listed = |last: usize| {
            let mut rows = rows.to_vec();
            rows[last..].rotate_left(1);
            let codes = listing::short_list(&supposed, &rows[..rows.len() - 1], effort)?;
            Some(Finding { codes, ..Finding::new(Reason::Listed, &supposed, &rows, Vec::new()) })
        };
        let end = (0..rows.len()).filter_map(listed).min_by_key(|end| end.codes.len());
        let searched = || Finding::new(Reason::Searched, &supposed, rows, Vec::new());
        Some(refutation(vec![start, end.unwrap_or_else(searched)]))
    })
}

/// Leaves out of each link the claims that the contradiction does not need.
pub(super) fn trim(refutation: &mut Finding) {
    for link in 1..refutation.links.len().saturating_sub(1) {
        for claim in (0..refutation.links[link].claims.len()).rev() {
            let mut links = refutation.links.clone();
            links[link].claims.remove(claim);
            if !links[link].claims.is_empty() && follow_again(&mut links) {
                refutation.links = links;
            }
        }
    }
}

/// Brings what each link knows up to date, and says whether they all still hold.
fn follow_again(links: &mut [Finding]) -> bool {
    let mut known = links[0].after;
    for link in &mut links[1..] {
        let clash = clash(&known, link.rows.first().copied());
        let holds = if link.claims.is_empty() {
            clash == Some(link.reason)
        } else {
            clash.is_none() && {
                let offered = patterns::claims(link.reason, &known, &link.rows);
                link.claims.iter().all(|claim| offered.contains(claim))
            }
        };
        *link = Finding::new(link.reason, &known, &link.rows, link.claims.clone());
        known = link.after;
        if !holds {
            return false;
        }
    }
    true
}

fn clash(known: &Knowledge, row: Option<&Row>) -> Option<Reason> {
    if known.is_impossible() { Some(Reason::Impossible) } else { clashes::with_row(known, row?) }
}

fn supposition<'a>(known: &Knowledge, claim: Claim) -> Finding<'a> {
    Finding::new(Reason::Supposed, known, &[], vec![claim.opposite()])
}

fn rows_of<'a>(links: &[Finding<'a>]) -> Vec<&'a Row> {
    let mut rows: Vec<_> = links.iter().flat_map(|link| link.rows.iter().copied()).collect();
    rows.sort_by_key(|row| row.number);
    rows.dedup_by_key(|row| row.number);
    rows
}

fn refutation(links: Vec<Finding>) -> Finding {
    let claims = vec![links[0].claims[0].opposite()];
    let finding = Finding::new(Reason::Refuted, &links[0].before, &rows_of(&links), claims);
    Finding { links, ..finding }
}

struct RefutationSearch<'a, 'b> {
    rows: &'b [&'a Row],
    most_rows: usize,
    effort: &'b Effort<'b>,
    /// The supposition, and the links so far.
    path: Vec<Finding<'a>>,
    best: Option<Finding<'a>>,
}

impl<'a> RefutationSearch<'a, '_> {
    fn follow(&mut self, more_links: usize) {
        let known = self.path[self.path.len() - 1].after;
        if known.is_impossible() {
            return self.end(Reason::Impossible, &known, &[]);
        }
        let used = rows_of(&self.path);
        let rows = if used.len() < self.most_rows { self.rows } else { &used };
        if !self.effort.spend(LINK_WORK + CLASH_WORK * rows.len()) {
            return;
        }
        let mut has_clashed = false;
        for &row in rows {
            if let Some(reason) = clashes::with_row(&known, row) {
                self.end(reason, &known, &[row]);
                has_clashed = true;
            }
        }
        if has_clashed || more_links == 0 {
            return;
        }
        let mut links = Vec::new();
        patterns::find(&known, &[], &mut links);
        for &row in rows.iter() {
            patterns::find(&known, &[row], &mut links);
        }
        self.effort.spend(patterns::work(0) + patterns::work(1) * rows.len());
        for link in links {
            self.path.push(link);
            self.follow(more_links - 1);
            self.path.pop();
        }
    }

    fn end(&mut self, reason: Reason, known: &Knowledge, rows: &[&'a Row]) {
        self.effort.spend(LINK_WORK * (1 + self.path.len()));
        let end = Finding::new(reason, known, rows, Vec::new());
        let found = refutation(self.path.iter().cloned().chain([end]).collect());
        let rank = |finding: &Finding| (finding.rows.len(), finding.difficulty());
        if self.best.as_ref().is_none_or(|best| rank(&found) < rank(best)) {
            self.best = Some(found);
        }
    }
}
