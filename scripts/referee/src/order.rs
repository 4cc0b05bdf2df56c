//! One sort for every kind of item.
//!
//! std compiles its sort anew, at some 15 KB, for each type and each closure that it is called with.
//! Such copies would be an eighth of the referee's build, so only a hot loop should have its own.

use std::cmp::Ordering;

/// The swaps that put `count` items in order: place 0 with the first result, and so on.
#[inline(never)]
fn swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut wanted = Vec::from_iter(0..count);
    let (mut place_of, mut item_at) = (wanted.clone(), wanted.clone());
    wanted.sort_by(|&a, &b| compare(a, b));
    for (place, item) in wanted.iter_mut().enumerate() {
        let (from, displaced) = (place_of[*item], item_at[place]);
        (place_of[displaced], item_at[from], *item) = (from, displaced, from);
    }
    wanted
}

/// Equal items keep their order.
pub(crate) fn sort_with<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    let swaps = swaps(items.len(), &|a, b| compare(&items[a], &items[b]));
    swaps.iter().enumerate().for_each(|(place, &from)| items.swap(place, from));
}

/// Each key is worked out once. Items with equal keys keep their order.
pub(crate) fn sort_on<T, K: Ord>(items: &mut [T], key: impl FnMut(&T) -> K) {
    let keys = Vec::from_iter(items.iter().map(key));
    let swaps = swaps(keys.len(), &|a, b| keys[a].cmp(&keys[b]));
    swaps.iter().enumerate().for_each(|(place, &from)| items.swap(place, from));
}

/// Each of the items once, in order.
pub(crate) fn distinct<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    sort_with(&mut items, T::cmp);
    items.dedup();
    items
}

#[test]
fn the_order_is_that_of_a_stable_sort() {
    let mut rng = crate::random::Rng::new(1);
    for length in 0..100 {
        let mut expected = Vec::from_iter((0..length).map(|place| (rng.below(9), place)));
        let (mut by_key, mut by_comparison) = (expected.clone(), expected.clone());
        expected.sort_unstable();
        sort_on(&mut by_key, |item| item.0);
        sort_with(&mut by_comparison, |a, b| a.0.cmp(&b.0));
        assert_eq!([by_key, by_comparison], [expected.clone(), expected]);
    }
    assert_eq!(distinct([3, 1, 3, 2, 1]), [1, 2, 3]);
}
