//! Several heaps, and one set of amounts that a move may take from any of them.

use super::prelude::*;
use crate::search::mex;

const SAY: Verdicts = Verdicts { won: "Yes", lost: "No" };

struct Heaps {
    amounts: Vec<u64>,
    heaps: Vec<u64>,
}

impl Heaps {
    fn options(&self, heap: u64) -> impl Iterator<Item = u64> + '_ {
        self.amounts.iter().filter_map(move |&amount| heap.checked_sub(amount))
    }

    /// The Grundy value of each heap on its own.
    fn values(&self) -> Vec<u64> {
        let mut table: Vec<usize> = Vec::new();
        for heap in 0..=self.heaps.iter().copied().fold(0, u64::max) {
            table
                .push(mex(self.options(heap).map(|left| table[left as usize]), self.amounts.len()));
        }
        self.heaps.iter().map(|&heap| table[heap as usize] as u64).collect()
    }
}

impl Game for Heaps {
    fn start(&self) -> Position {
        self.heaps.clone()
    }

    fn moves(&self, heaps: &[u64], out: &mut Moves) -> Searched<()> {
        pile_moves(heaps, out, |index| self.options(heaps[index]))
    }
}

impl Case for Heaps {
    fn input(&self) -> String {
        counted(&self.amounts) + &counted(&self.heaps)
    }

    fn fits_judge(&self) -> bool {
        [&self.amounts, &self.heaps].iter().all(|list| within(list, 1..=100, 1..=10_000))
    }

    fn search(&self, search: &mut Search) -> Searched<Answer> {
        SAY.search(self, search)
    }

    fn theorem(&self) -> Option<Answer> {
        Some(SAY.known(xor(self.values()) != 0))
    }

    fn mistakes(&self) -> Vec<Mistake> {
        SAY.mistakes(&[
            ("xor of won and lost", xor(self.values().iter().map(|&value| value.min(1))) != 0),
            ("xor of the heaps", xor(self.start()) != 0),
        ])
    }

    fn after(&self, name: &str) -> Option<AnyCase> {
        let (index, left) = lowered_pile(&self.heaps, name)?;
        let next = Heaps { amounts: self.amounts.clone(), heaps: with(&self.heaps, index, left) };
        self.amounts.contains(&(self.heaps[index] - left)).then(|| any(next))
    }
}

fn large(scale: Scale, rng: &mut Rng, tests: &mut Tests) {
    let (amounts, heaps) = (scale.pick([3, 100, 100, 1000]), scale.pick([4, 100, 1000, 1_000_000]));
    let most = scale.pick([7, 10_000, 100_000, 1_000_000]);
    // Equal heaps cancel, by mirroring. With the amounts 1 to k, two heaps k + 1 apart do too.
    let half = with(&rng.list(heaps / 2..=heaps / 2, 1..=most), 0, most);
    let mirrored = [&half[..], &half[..]].concat();
    for (name, apart) in [("every_amount_lost", amounts + 1), ("every_amount_won", amounts)] {
        let case =
            Heaps { amounts: (1..=amounts).collect(), heaps: with(&mirrored, 0, most - apart) };
        tests.add(name, case, SAY.known(apart == amounts));
    }
    if scale != Scale::Limit {
        let amounts = rng.list(amounts as usize..=amounts as usize, 1..=most.min(400));
        tests.add_by_theorem(
            "random_amounts",
            Heaps { amounts, heaps: with(&mirrored, 1, most / 2) },
        );
    }
}

pub static PROBLEM: Problem = Problem {
    id: "acwing893",
    title: "A sum of subtraction games",
    format: Format::Single,
    shared_rules: false,
    read: |tokens| {
        let amounts = tokens.counted("an amount", 1..)?;
        Ok(any(Heaps { amounts, heaps: tokens.counted("a heap size", ..=1_000_000)? }))
    },
    bound: "amounts from 1 to 4, up to 3 heaps of up to 5, in one order",
    small: || {
        let sums = |amounts: Vec<u64>| {
            all_sorted(0..=3, 0..=5)
                .into_iter()
                .map(move |heaps| Heaps { amounts: amounts.clone(), heaps })
        };
        all_of(all_subsets((1..=4).collect()).flat_map(sums))
    },
    random: |rng| any(Heaps { amounts: rng.list(1..=5, 1..=9), heaps: rng.list(1..=3, 1..=20) }),
    traps: &[
        ("two_won_heaps", "3\n1 3 4\n2\n1 4\n"),
        ("unsorted_amounts", "3\n9 1 2\n2\n2 3\n"),
        ("no_amount_fits", "1\n10000\n2\n9999 5\n"),
    ],
    large,
};
