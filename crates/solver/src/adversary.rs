//! The codemaker who commits to no secret.

use std::cmp::Reverse;

use mastermind_core::Code;

use crate::codes::packed_code::PackedCode;
use crate::codes::secret_list::SecretList;
use crate::codes::split::Split;
use crate::search::{Depth, IMPOSSIBLE, Search, Stop, within_budget};
use crate::work::cost::SEARCH_BUDGET;
use crate::{Error, Monitor, Position};

impl Position {
    /// A code that fits every row and gives `guess` the least helpful answer: the one after which
    /// perfect play needs the most guesses, and of those the one that leaves the most codes. Where
    /// that search does not fit a move's budget, the number of codes alone decides.
    ///
    /// ```
    /// use mastermind_core::Rules;
    /// use mastermind_solver::Position;
    ///
    /// let rules = Rules::default();
    /// let guess = rules.parse_code("1111")?;
    /// let secret = Position::new(rules, &[])?.least_helpful_secret(guess)?;
    /// assert_eq!(secret.score(guess).to_string(), "0,0");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn least_helpful_secret(&self, guess: Code) -> Result<Code, Error> {
        self.least_helpful_secret_watched(guess, &Monitor::default())
    }

    /// As [`least_helpful_secret`](Self::least_helpful_secret), but `monitor` can stop the work,
    /// which then gives [`Error::Cancelled`].
    pub fn least_helpful_secret_watched(
        &self,
        guess: Code,
        monitor: &Monitor,
    ) -> Result<Code, Error> {
        self.check_has_codes()?;
        let guess = PackedCode::of(self.scorer.rules.code(guess.pegs())?);
        monitor.check()?;
        let mut secret_list = self.secret_list_or_sample();
        monitor.check()?;
        let mut split = Split::default();
        secret_list.split(&secret_list.everything(), guess, &mut split);
        let mut parts: Vec<&[u32]> = split.parts().map(|(_, part)| part).collect();
        parts.sort_by_key(|part| Reverse(part.len()));

        let Some(&largest) = parts.first() else { return Ok(self.scorer.unpack(guess)) };
        let mut chosen = largest;
        if parts.len() > 1 && largest.len() > 2 && secret_list.prepare_for_proof() {
            let history = [self.history(), vec![guess]].concat();
            chosen =
                within_budget(deepest(&secret_list, &parts, &history, monitor))?.unwrap_or(largest);
        }
        Ok(self.scorer.unpack(secret_list.codes[chosen[0] as usize]))
    }
}

/// The first of `parts` whose worst case under perfect play is the longest.
fn deepest<'a>(
    secret_list: &SecretList,
    parts: &[&'a [u32]],
    history: &[PackedCode],
    monitor: &Monitor,
) -> Result<&'a [u32], Stop> {
    let mut search = Search::new(secret_list, None, Some(SEARCH_BUDGET), monitor);
    let (mut deepest, mut guesses) = (parts[0], 1);
    for &part in parts {
        while search.total(part, history, Depth::at_most(guesses))? >= IMPOSSIBLE {
            (deepest, guesses) = (part, guesses + 1);
        }
    }
    Ok(deepest)
}
