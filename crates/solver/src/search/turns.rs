//! Raises the bounds of a guess's parts in turns, until together they reach the limit.
//!
//! Each step costs more than the one before, and how much more cannot be foreseen. So the turn goes
//! to the part that has cost least so far, measured against the square of its size. The turns decide
//! only how soon the search ends, and never what it finds.

use super::Stop;
use super::bounds::Depth;
use super::frontier::Frontier;
use super::parts::OpenPart;
use super::worker::Worker;
use crate::codes::split::Split;

/// A turn raises a bound by one, and by one more for each so many secrets of the part.
const SECRETS_PER_STEP: usize = 40;

/// What a part keeps between its turns.
#[derive(Default)]
struct Progress {
    work: u64,
    frontier: Option<Frontier>,
}

impl Worker<'_> {
    /// Raises the bounds of `open` until they have gained `shortfall` together, or all are exact. No
    /// part may be too large for a frontier.
    pub fn raise_in_turns(
        &mut self,
        split: &Split,
        open: &mut [OpenPart],
        depth: Depth,
        mut shortfall: u32,
    ) -> Result<(), Stop> {
        let mut parts: Vec<_> =
            open.iter_mut().rev().map(|part| (part, Progress::default())).collect();
        while shortfall > 0 {
            let unsettled = parts.iter_mut().filter(|(part, _)| !part.bound.exact);
            let cheapest = unsettled
                .min_by_key(|(part, progress)| (progress.work << 10) / (part.size as u64).pow(2));
            let Some((part, progress)) = cheapest else { break };
            let (members, depth) = (split.part(part.answer.into()), depth.for_set(part.size));
            let step = 1 + (part.size / SECRETS_PER_STEP) as u32;
            let (limit, work_before) = (part.bound.total + step.min(shortfall), self.memory.work);
            if progress.frontier.is_none() && self.has_frontier(part.size) {
                progress.frontier = Some(self.frontier(members, part.bound.max_split.spread)?);
            }
            let bound = match &mut progress.frontier {
                Some(frontier) => self.advance(frontier, members, depth, part.bound, limit)?,
                None => self.raise(members, part.key, depth, part.bound, limit)?,
            };
            progress.work += self.memory.work - work_before;
            shortfall = shortfall.saturating_sub(bound.total - part.bound.total);
            part.bound = bound;
        }
        for (part, progress) in parts {
            if let Some(frontier) = progress.frontier {
                self.remember(part.key, part.size, part.bound);
                self.memory.spare_frontiers.push(frontier);
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use mastermind_core::{Clue, Dice, Rules};

    use crate::search::{Depth, Search};
    use crate::{Monitor, Position};

    /// Sets whose parts take turns are too large to try every strategy, so the search without the sieve
    /// is the reference.
    #[test]
    fn the_sieve_changes_no_total_and_no_best_guess() {
        let (dice, monitor, mut impossible) = (&mut Dice::from_seed(1), Monitor::default(), 0);
        for (pegs, colors, repeats) in
            [(5, 5, true), (5, 7, true), (5, 7, false), (6, 4, true), (7, 3, true)]
        {
            let rules =
                Rules::default().edit().board(pegs, colors).repeats(repeats).build().unwrap();
            let positions = std::iter::repeat_with(|| {
                let secret = rules.draw(dice);
                let rows = (0..=dice.below(2)).map(|_| Clue::scored(secret, rules.draw(dice)));
                Position::new(rules, &Vec::from_iter(rows)).unwrap()
            });
            for position in
                positions.filter(|position| (100..300).contains(&position.count())).take(3)
            {
                let (list, history) = (position.secret_list().unwrap(), position.history());
                for depth in [Depth::UNLIMITED, Depth::at_most(4), Depth::at_most(3)] {
                    let search = || Search::new(&list, None, None, &monitor);
                    let best = |mut search: Search<'_>| {
                        search.best(&list.everything(), &history, depth).unwrap()
                    };
                    let expected = best(search().without_sieve());
                    assert_eq!(
                        best(search()),
                        expected,
                        "{rules} {:?} {depth:?}",
                        position.clues()
                    );
                    impossible += usize::from(expected.is_none());
                }
            }
        }
        assert!((1..30).contains(&impossible), "{impossible}");
    }
}
