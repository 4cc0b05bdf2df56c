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
    fn rules(&self) -> Rules {
        Rules::set_by(self, join(&self.amounts))
    }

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

const TRAPS: [Trap; 3] = [
    Trap {
        name: "two_won_heaps",
        input: "3\n1 3 4\n2\n1 4\n",
        purpose: "Two won heaps need not cancel: xor their Grundy values, not their outcomes.",
    },
    Trap {
        name: "unsorted_amounts",
        input: "3\n9 1 2\n2\n2 3\n",
        purpose: "The amounts come in any order, so do not stop at the first that is too large.",
    },
    Trap {
        name: "no_amount_fits",
        input: "1\n10000\n2\n9999 5\n",
        purpose: "A heap smaller than every amount has no move, and the value 0.",
    },
];

pub static FACTS: Facts = Facts {
    judge: Some(Judge { name: "AcWing 893", link: "https://www.acwing.com/problem/content/895/" }),
    chinese_title: Some("集合-Nim游戏"),
    game: phrase("Sum of subtraction games", "减法游戏的和"),
    technique: Technique::GRUNDY,
    idea: phrase("mex, then xor", "先求 mex，再异或"),
    megabytes: Assumed(64),
    moves: &["pile I to V"],
    refusals: &[
        Refusal { input: "1001", says: "the number of amounts (0 to 1000)" },
        Refusal { input: "1 0", says: "expected an amount" },
        Refusal { input: "1 1 1000001", says: "the number of heaps (0 to 1000000)" },
        Refusal { input: "1 1 1 1000001", says: "a heap size (0 to 1000000)" },
    ],
    traps: &TRAPS,
    ..Facts::DEFAULT
};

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
    traps: &named_inputs(&TRAPS),
    large,
};
