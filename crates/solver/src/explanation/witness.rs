//! The search for codes that fit the facts so far and a few rows.
//!
//! The search first chooses how many pegs each color has, which fixes the number of key pegs, and
//! then the places, which fix the black ones. One code is usually enough, so it never lists a whole
//! board.

use mastermind_core::Color;

use super::Claim;
use super::effort::{Effort, WITNESS_BUDGET};
use super::knowledge::{Knowledge, Places, each, size};
use super::row::Row;

/// A code, with filler after its last peg.
pub(super) type Pegs = [Color; 10];

/// The work ran out before the answer was certain.
#[derive(Debug)]
pub(super) struct Unknown;

pub(super) fn fits(known: &Knowledge, code: &Pegs, row: &Row) -> bool {
    let code = &code[..known.pegs];
    let black = code.iter().zip(0..).filter(|&(&c, place)| row.places(c) >> place & 1 == 1).count();
    let keys = |color| code.iter().filter(|&&c| c == color).count().min(row.count(color));
    black == row.black && known.sum(keys) == row.keys()
}

/// Up to `wanted` codes that fit.
pub(super) fn codes(
    known: &Knowledge,
    rows: &[&Row],
    wanted: usize,
    effort: &Effort,
) -> Result<Vec<Pegs>, Unknown> {
    let palette: Vec<_> = known.palette().collect();
    let mut order: Vec<_> = (0..known.pegs).collect();
    order.sort_by_key(|place| known.sum(|color| usize::from(known.open(color) >> place & 1)));
    let mut search = CodeSearch {
        known,
        rows,
        effort,
        give_up_at: effort.left().saturating_sub(WITNESS_BUDGET),
        wanted,
        order,
        counts: [0; 10],
        code: [palette[0]; 10],
        palette,
        found: Vec::new(),
    };
    search.spend(8)?;
    search.choose_counts(0, known.pegs)?;
    Ok(search.found)
}

struct CodeSearch<'a> {
    known: &'a Knowledge,
    rows: &'a [&'a Row],
    effort: &'a Effort<'a>,
    /// The search gives up when only this much work is left.
    give_up_at: u64,
    wanted: usize,
    palette: Vec<Color>,
    /// The order in which places are filled: those with the fewest possible colors come first.
    order: Vec<usize>,
    /// The pegs of each color that have no place yet.
    counts: [usize; 10],
    code: Pegs,
    found: Vec<Pegs>,
}

impl CodeSearch<'_> {
    fn spend(&self, work: usize) -> Result<(), Unknown> {
        if self.effort.spend(work) && self.effort.left() > self.give_up_at {
            Ok(())
        } else {
            Err(Unknown)
        }
    }

    fn choose_counts(&mut self, chosen: usize, free: usize) -> Result<(), Unknown> {
        self.spend(1 + self.rows.len())?;
        let (known, (done, rest)) = (self.known, self.palette.split_at(chosen));
        let most = |color| known.most(color).min(size(known.open(color)));
        let sum = |colors: &[Color], of: &dyn Fn(Color) -> usize| -> usize {
            colors.iter().map(|&color| of(color)).sum()
        };
        let can_fit = |row: &&Row| {
            let keys = sum(done, &|color| self.counts[color.index()].min(row.count(color)));
            keys + sum(rest, &|color| row.sure_keys(known, color)) <= row.keys()
                && keys + free.min(sum(rest, &|c| most(c).min(row.count(c)))) >= row.keys()
        };
        if !(sum(rest, &|color| known.least(color))..=sum(rest, &most)).contains(&free)
            || !self.rows.iter().all(can_fit)
        {
            return Ok(());
        }
        let Some(&color) = rest.first() else {
            return self.choose_places(0, (1 << known.pegs) - 1);
        };
        for count in known.least(color)..=most(color).min(free) {
            if self.found.len() < self.wanted {
                self.counts[chosen] = count;
                self.choose_counts(chosen + 1, free - count)?;
            }
        }
        Ok(())
    }

    fn choose_places(&mut self, chosen: usize, empty: Places) -> Result<(), Unknown> {
        self.spend(1 + 2 * self.rows.len())?;
        let known = self.known;
        let (left, open) = (|c: Color| self.counts[c.index()], |c| known.open(c) & empty);
        let can_fit = |row: &&Row| {
            let filled = each(!empty & ((1 << known.pegs) - 1));
            let black = filled.filter(|&at| row.places(self.code[at]) >> at & 1 == 1).count();
            let sure = known.sum(|c| left(c).saturating_sub(size(open(c) & !row.places(c))));
            let possible = known.sum(|c| left(c).min(size(open(c) & row.places(c))));
            (black + sure..=black + possible).contains(&row.black)
        };
        if known.palette().any(|c| left(c) > size(open(c))) || !self.rows.iter().all(can_fit) {
            return Ok(());
        }
        let Some(&place) = self.order.get(chosen) else {
            self.found.push(self.code);
            return Ok(());
        };
        for color in known.palette().filter(|&color| known.open(color) >> place & 1 == 1) {
            if self.counts[color.index()] > 0 && self.found.len() < self.wanted {
                self.code[place] = color;
                self.counts[color.index()] -= 1;
                self.choose_places(chosen + 1, empty & !(1 << place))?;
                self.counts[color.index()] += 1;
            }
        }
        Ok(())
    }
}

/// Some set of at most `most` rows that proves `claim`, if there is one.
pub(super) fn rows_that_prove<'a>(
    known: &Knowledge,
    claim: Claim,
    rows: &'a [Row],
    most: usize,
    effort: &Effort,
) -> Result<Option<Vec<&'a Row>>, Unknown> {
    let supposed = known.with(&[claim.opposite()]);
    let mut search =
        RowSearch { supposed, rows, effort, chosen: Vec::new(), witnesses: Vec::new() };
    Ok(search.extend(most)?.then_some(search.chosen))
}

/// The search for rows that prove a claim. Every witness, a code that contradicts the claim, must
/// be ruled out by some row, so only the rows that rule out the next witness are tried.
struct RowSearch<'a, 'b> {
    supposed: Knowledge,
    rows: &'a [Row],
    effort: &'b Effort<'b>,
    chosen: Vec<&'a Row>,
    witnesses: Vec<Pegs>,
}

impl RowSearch<'_, '_> {
    fn extend(&mut self, more: usize) -> Result<bool, Unknown> {
        let known = self.supposed;
        if !self.effort.spend(1 + self.witnesses.len()) {
            return Err(Unknown);
        }
        let survives = |code: &&Pegs| self.chosen.iter().all(|row| fits(&known, code, row));
        let witness = match self.witnesses.iter().find(survives) {
            Some(&witness) => witness,
            None => {
                let Some(witness) = codes(&known, &self.chosen, 1, self.effort)?.pop() else {
                    return Ok(true);
                };
                self.witnesses.push(witness);
                witness
            }
        };
        if more > 0 {
            for row in self.rows.iter().filter(|row| !fits(&known, &witness, row)) {
                self.chosen.push(row);
                if self.extend(more - 1)? {
                    return Ok(true);
                }
                self.chosen.pop();
            }
        }
        Ok(false)
    }
}
