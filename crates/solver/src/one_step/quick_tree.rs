//! A strategy that takes hardly longer to build than to play, so that a search which is stopped
//! early on a huge board still has a result.

use crate::codes::packed_code::PackedCode;
use crate::codes::secret_list::SecretList;
use crate::codes::split::Split;
use crate::monitor::Cancelled;
use crate::{Monitor, Node};

const GUESSES: usize = 12;
const SECRETS: usize = 200;

/// Builds a tree that at each step plays the best of a few candidates, judged on a sample of the
/// set.
pub(crate) fn tree(list: &SecretList, set: &[u32], monitor: &Monitor) -> Result<Node, Cancelled> {
    monitor.check()?;
    let spaced = |count: usize| list.members(set).step_by(set.len().div_ceil(count));
    let secrets: Vec<_> = spaced(SECRETS).collect();
    let sum_of_squares = |guess: &PackedCode| -> u32 {
        list.scorer.part_sizes(&secrets, *guess).iter().map(|size| size * size).sum()
    };
    let guess = spaced(GUESSES).min_by_key(sum_of_squares).expect("the set is not empty");
    tree_after(list, set, guess, monitor)
}

/// As `tree`, starting with `guess`, which must be a member of `set`.
pub(crate) fn tree_after(
    list: &SecretList,
    set: &[u32],
    guess: PackedCode,
    monitor: &Monitor,
) -> Result<Node, Cancelled> {
    let mut split = Split::default();
    list.split(set, guess, &mut split);
    let next = split.parts().map(|(answer, part)| Ok((answer, tree(list, part, monitor)?)));
    Ok(Node::new(&list.scorer, guess, true, next.collect::<Result<_, _>>()?))
}
