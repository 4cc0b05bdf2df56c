//! Take from one pile, so that the piles still never decrease.

use super::prelude::*;

const SAY: Verdicts = Verdicts { won: "TAK", lost: "NIE" };

struct Piles(Vec<u64>);

fn least_for(piles: &[u64], index: usize) -> u64 {
    piles[..index].last().copied().unwrap_or(0)
}

fn gaps(piles: &[u64]) -> impl DoubleEndedIterator<Item = u64> + '_ {
    (0..piles.len()).map(|index| piles[index] - least_for(piles, index))
}

impl Game for Piles {
    fn rules(&self) -> Rules {
        Rules::fixed(self)
    }

    fn start(&self) -> Position {
        self.0.clone()
    }

    fn moves(&self, piles: &[u64], out: &mut Moves) -> Searched<()> {
        pile_moves(piles, out, |index| least_for(piles, index)..piles[index])
    }
}

impl Case for Piles {
    fn input(&self) -> String {
        counted(&self.0)
    }

    fn fits_judge(&self) -> bool {
        within(&self.0, 1..=1000, 0..=10_000) && self.0.iter().sum::<u64>() <= 10_000
    }

    fn search(&self, search: &mut Search) -> Searched<Answer> {
        SAY.search(self, search)
    }

    fn theorem(&self) -> Option<Answer> {
        Some(SAY.known(xor(gaps(&self.0).rev().step_by(2)) != 0))
    }

    fn mistakes(&self) -> Vec<Mistake> {
        SAY.mistakes(&[
            ("pairs from the left", xor(gaps(&self.0).step_by(2)) != 0),
            ("every gap", xor(gaps(&self.0)) != 0),
            ("plain Nim", xor(self.start()) != 0),
        ])
    }

    fn after(&self, name: &str) -> Option<AnyCase> {
        let (index, left) = lowered_pile(&self.0, name)?;
        (left >= least_for(&self.0, index)).then(|| any(Piles(with(&self.0, index, left))))
    }
}

fn large(scale: Scale, rng: &mut Rng, tests: &mut Tests) {
    for case in 0..scale.pick([10, 10, 10, 2]) {
        let count = scale.pick([6, 1000, 10_000, 10_000_000]) - 1 - case % 3;
        let mut piles =
            sorted(scale.numbers(rng, count, 0, 33).iter().map(|pile| pile / 2).collect());
        let cancelling_gap = xor(gaps(&piles).rev().skip(1).step_by(2));
        piles.push(piles[count - 1] + (cancelling_gap ^ (case as u64 % 2)));
        tests.add_by_theorem("many_piles", Piles(piles));
    }
}

const TRAPS: [Trap; 3] = [
    Trap {
        name: "pairs_from_the_right",
        input: "4\n1 1 3 3\n",
        purpose: "The gaps pair up from the right, not from the left.",
    },
    Trap {
        name: "first_pile_alone",
        input: "3\n2 5 7\n",
        purpose: "With an odd number of piles, the first one counts as a gap of its own.",
    },
    Trap {
        name: "only_empty_piles",
        input: "2\n0 0\n",
        purpose: "Piles may be empty, and a player with no move loses.",
    },
];

pub static FACTS: Facts = Facts {
    judge: Some(Judge { name: "Luogu P3480", link: "https://www.luogu.com.cn/problem/P3480" }),
    game: phrase("Piles that stay sorted", "保持单调的石子堆"),
    technique: Technique::NIM,
    idea: phrase("staircase Nim on the gaps", "对差分做阶梯 Nim"),
    moves: &["pile I to V"],
    refusals: &[
        Refusal { input: "1 10000001", says: "the number of piles (0 to 10000000)" },
        Refusal { input: "1 3 1 5 4", says: "expected a pile no smaller than the last" },
    ],
    traps: &TRAPS,
    ..Facts::DEFAULT
};

pub static PROBLEM: Problem = Problem {
    id: "p3480",
    title: "Pebbles: staircase Nim in disguise",
    format: Format::Counted(10),
    shared_rules: true,
    read: |tokens| {
        let piles = tokens.counted("a pile size", ..)?;
        tokens.require(piles.is_sorted(), "piles that never decrease").map(|()| any(Piles(piles)))
    },
    bound: "up to 6 piles of up to 8",
    small: || all_of(all_sorted(0..=6, 0..=8).into_iter().map(Piles)),
    random: |rng| {
        any(Piles(sorted(if rng.one_in(2) {
            rng.list(7..=10, 0..=6)
        } else {
            rng.list(3..=4, 0..=24)
        })))
    },
    traps: &named_inputs(&TRAPS),
    large,
};
