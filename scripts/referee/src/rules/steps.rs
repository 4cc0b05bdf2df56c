//! Rough counts of the steps that slow solutions take.

/// How many positions there are if each pile may have any size up to its own.
pub(crate) fn positions_within(piles: impl IntoIterator<Item = u64>) -> f64 {
    piles.into_iter().map(|pile| pile as f64 + 1.0).product()
}

pub(crate) fn subsets_of(items: usize) -> f64 {
    (items as f64).exp2()
}

pub(crate) fn squared(number: u64) -> f64 {
    (number as f64).powi(2)
}
