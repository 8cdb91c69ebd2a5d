//! Sorting where its speed does not matter.
//!
//! Each use of the standard sorts is some 10 KB of code that the browser must fetch. These share one.

use std::cmp::Ordering;

/// Stable, and asks for each key once, in the order of `items`.
pub(crate) fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl FnMut(&T) -> K) {
    let keys: Vec<K> = items.iter().map(key).collect();
    arrange(items, order(keys.len(), &|a, b| keys[a].cmp(&keys[b])));
}

/// Stable.
pub(crate) fn sort_by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    let order = order(items.len(), &|a, b| compare(&items[a], &items[b]));
    arrange(items, order);
}

/// The indices below `length`, sorted.
#[inline(never)]
fn order(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order = Vec::from_iter(0..length);
    order.sort_unstable_by(|&a, &b| compare(a, b).then(a.cmp(&b)));
    order
}

/// Moves the item at `order[place]` to `place`, cycle by cycle.
fn arrange<T>(items: &mut [T], mut order: Vec<usize>) {
    for start in 0..order.len() {
        let mut place = start;
        loop {
            let source = std::mem::replace(&mut order[place], place);
            if source == start {
                break;
            }
            items.swap(place, source);
            place = source;
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_sorts_as_the_standard_stable_sort_does() {
        for length in 0..60 {
            let mut expected = Vec::from_iter((0..length).map(|item| (item * 37 % 11, -item)));
            let (mut by_key, mut by_comparison) = (expected.clone(), expected.clone());
            expected.sort_by_key(|item| item.0);
            super::sort_by_key(&mut by_key, |item| item.0);
            super::sort_by(&mut by_comparison, |a, b| a.0.cmp(&b.0));
            assert_eq!((&by_key, &by_comparison), (&expected, &expected));
        }
    }
}
