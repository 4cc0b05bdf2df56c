//! Lists of numbers: every small one, and what the games on piles have in common.

use std::ops::RangeInclusive;

use crate::case::parse_move;
use crate::limit::Limit;
use crate::problem::Scale;
use crate::random::Rng;
use crate::search::{Moves, Searched};

/// Every list with a length in `lengths` and entries in `range`, shorter ones first.
pub fn all_lists(
    lengths: RangeInclusive<usize>,
    range: RangeInclusive<u64>,
) -> impl Iterator<Item = Vec<u64>> {
    let (least, base) = (*range.start(), range.count() as u64);
    lengths.flat_map(move |length| {
        let entry = move |code: u64, place: u32| least + code / base.pow(place) % base;
        let list = move |code| (0..length as u32).rev().map(|place| entry(code, place)).collect();
        (0..base.pow(length as u32)).map(list)
    })
}

/// Every list that never decreases, with a length in `lengths` and entries in `range`.
pub fn all_sorted(lengths: RangeInclusive<usize>, range: RangeInclusive<u64>) -> Vec<Vec<u64>> {
    let (mut lists, mut done) = (vec![Vec::new()], 0);
    while let Some(list) = lists.get(done).filter(|list| list.len() < *lengths.end()).cloned() {
        let least = *list.last().unwrap_or(range.start());
        lists.extend((least..=*range.end()).map(|entry| [&list[..], &[entry]].concat()));
        done += 1;
    }
    lists.retain(|list| lengths.contains(&list.len()));
    lists
}

/// Every subset of `items`, in their order.
pub fn all_subsets<T: Clone>(items: Vec<T>) -> impl Iterator<Item = Vec<T>> {
    (0..1u64 << items.len()).map(move |chosen| {
        (0..items.len())
            .filter(|index| chosen >> index & 1 == 1)
            .map(|index| items[index].clone())
            .collect()
    })
}

/// Every word with a length in `lengths` over these letters.
pub fn all_words(
    lengths: RangeInclusive<usize>,
    letters: &'static str,
) -> impl Iterator<Item = String> {
    let spell = |list: Vec<u64>| {
        list.iter().map(|&at| char::from(letters.as_bytes()[at as usize])).collect()
    };
    all_lists(lengths, 0..=letters.len() as u64 - 1).map(spell)
}

/// Every grid of two marks with up to `most` cells, as its number of columns and its cells.
pub fn all_grids(most: usize) -> impl Iterator<Item = (usize, Vec<bool>)> {
    all_lists(1..=most, 0..=1).flat_map(|cells| {
        let (count, cells): (usize, Vec<bool>) =
            (cells.len(), cells.iter().map(|&cell| cell == 1).collect());
        (1..=count)
            .filter(move |columns| count % columns == 0)
            .map(move |columns| (columns, cells.clone()))
    })
}

pub fn xor(numbers: impl IntoIterator<Item = u64>) -> u64 {
    numbers.into_iter().fold(0, |sum, number| sum ^ number)
}

/// Whether a list has a length in `lengths` and entries in `range`.
pub fn within(list: &[u64], lengths: RangeInclusive<usize>, range: RangeInclusive<u64>) -> bool {
    lengths.contains(&list.len()) && list.iter().all(|entry| range.contains(entry))
}

pub fn sorted(mut list: Vec<u64>) -> Vec<u64> {
    list.sort_unstable();
    list
}

pub fn increasing(list: &[u64]) -> bool {
    list.windows(2).all(|pair| pair[0] < pair[1])
}

/// The list with one entry replaced.
pub fn with(list: &[u64], index: usize, entry: u64) -> Vec<u64> {
    let mut changed = list.to_vec();
    changed[index] = entry;
    changed
}

/// Lists the moves `pile I to V`, for each V that `sizes` allows pile I.
pub fn pile_moves<I: Iterator<Item = u64>>(
    piles: &[u64],
    out: &mut Moves,
    sizes: impl Fn(usize) -> I,
) -> Searched<()> {
    let mut next = piles.to_vec();
    for index in 0..piles.len() {
        for left in sizes(index) {
            next[index] = left;
            out.add(&next, || format!("pile {} to {left}", index + 1))?;
        }
        next[index] = piles[index];
    }
    Ok(())
}

/// The index of the pile and its new size, if `name` is a move `pile I to V` that lowers one.
pub fn lowered_pile(piles: &[u64], name: &str) -> Option<(usize, u64)> {
    let [number, left] = parse_move(name, "pile _ to _")?;
    let index = (number as usize).checked_sub(1)?;
    (left < *piles.get(index)?).then_some((index, left))
}

/// Changes the last two numbers so that the xor of all is 0, keeping them from 1 to `most`.
fn balance(numbers: &mut [u64], most: u64) {
    let [rest @ .., a, b] = numbers else { return };
    let (sum, top) = (xor(rest.iter().copied()), 1 << most.ilog2());
    (*a, *b) = match sum {
        0 => (1, 1),
        _ if sum > top => (top, sum ^ top),
        _ if sum == 1 => (2, 3),
        _ if sum == top => (top + 1, 1),
        _ => (1, sum ^ 1),
    };
}

/// Random positive piles, at most `most` for the judge. If `balanced`, their xor is 0.
pub fn nim_piles(scale: Scale, rng: &mut Rng, count: usize, most: u64, balanced: bool) -> Vec<u64> {
    let mut piles = scale.numbers(rng, count, 1, most);
    if balanced {
        let largest = Limit { tiny: 5, judge: most, tenfold: most, ours: u64::MAX };
        balance(&mut piles, largest.at(scale));
    }
    piles
}

/// The Fibonacci numbers 1, 2, 3, 5, ... up to `most`.
pub fn fibonacci(most: u64) -> Vec<u64> {
    let pairs = std::iter::successors(Some((1u64, 1u64)), |&(a, b)| Some((b, a.checked_add(b)?)));
    pairs.map(|(_, number)| number).take_while(|&number| number <= most).collect()
}

/// The places in `fibonacci` of the terms of a number's Zeckendorf form, largest first.
pub fn zeckendorf(mut number: u64) -> Vec<usize> {
    let mut places = Vec::new();
    for (place, &term) in fibonacci(number).iter().enumerate().rev() {
        if let Some(rest) = number.checked_sub(term) {
            places.push(place);
            number = rest;
        }
    }
    places
}
