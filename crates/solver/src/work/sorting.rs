//! Sorting in little code.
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

/// Sorts the least `count` items to the front, by insertion. It is quick where `count` is small.
#[inline]
pub(crate) fn sort_least<T>(items: &mut [T], count: usize, is_less: impl Fn(&T, &T) -> bool) {
    for next in 1..items.len() {
        let (mut from, mut to) = (next, next.min(count));
        while to > 0 && is_less(&items[from], &items[to - 1]) {
            items.swap(from, to - 1);
            (from, to) = (to - 1, to - 1);
        }
    }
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
    fn the_least_items_come_first_and_none_is_lost() {
        for count in 1..=8 {
            let mut items = [5, 2, 7, 0, 6, 1, 4, 3];
            super::sort_least(&mut items, count, |one, other| one < other);
            items[count..].sort_unstable();
            assert_eq!(items, [0, 1, 2, 3, 4, 5, 6, 7]);
        }
    }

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
