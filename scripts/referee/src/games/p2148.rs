//! E&D: a sum of pairs, each played as in Ferguson's game.

use super::prelude::*;
use crate::rules::splits::{is_split, splits};

const SAY: Verdicts = Verdicts { won: "YES", lost: "NO" };

struct Pairs(Vec<u64>);

/// The first t for which each pile leaves a remainder of 1 to 2^t, modulo 2^(t + 1).
fn value(pair: &[u64]) -> u64 {
    (0..).find(|&t| pair.iter().all(|&pile| u128::from(pile - 1) % (2 << t) < 1 << t)).unwrap_or(0)
}

impl Game for Pairs {
    fn rules(&self) -> Rules {
        Rules::fixed(self)
    }

    fn start(&self) -> Position {
        self.0.clone()
    }

    fn moves(&self, piles: &[u64], out: &mut Moves) -> Searched<()> {
        for (index, pair) in piles.chunks(2).enumerate() {
            let mut next = piles.to_vec();
            out.spend(piles.len())?;
            for (a, b) in splits(pair[0], pair[1]) {
                next[2 * index..][..2].copy_from_slice(&[a, b]);
                out.add(&next, || format!("pair {} to {a} {b}", index + 1))?;
            }
        }
        Ok(())
    }
}

impl Case for Pairs {
    fn input(&self) -> String {
        counted(&self.0)
    }

    fn fits_judge(&self) -> bool {
        within(&self.0, 2..=20_000, 1..=2_000_000_000)
    }

    fn search(&self, search: &mut Search) -> Searched<Answer> {
        SAY.search(self, search)
    }

    fn theorem(&self) -> Option<Answer> {
        Some(SAY.known(xor(self.0.chunks(2).map(value)) != 0))
    }

    fn mistakes(&self) -> Vec<Mistake> {
        let wins_by = |value: fn(&[u64]) -> u64| xor(self.0.chunks(2).map(value)) != 0;
        SAY.mistakes(&[
            ("xor of won and lost", wins_by(|pair| value(pair).min(1))),
            ("forgets to subtract 1", wins_by(|pair| (pair[0] | pair[1]).trailing_ones().into())),
            ("stops at 30 bits", wins_by(|pair| value(pair).min(30))),
        ])
    }

    fn after(&self, name: &str) -> Option<AnyCase> {
        let [number, a, b] = parse_move(name, "pair _ to _ _")?;
        let mut piles = self.start();
        let pair = piles.chunks_mut(2).nth((number as usize).checked_sub(1)?)?;
        is_split(pair[0], pair[1], (a, b)).then(|| pair.copy_from_slice(&[a, b]))?;
        Some(any(Pairs(piles)))
    }
}

fn large(scale: Scale, rng: &mut Rng, tests: &mut Tests) {
    for case in 0..scale.pick([4, 20, 20, 2]) {
        let mut piles =
            scale.numbers(rng, scale.pick([2, 20_000, 200_000, 10_000_000]) - 2, 1, 2_000_000_000);
        // The pair (2^v, 1) has value v, so it can cancel the rest.
        let sum = xor(piles.chunks(2).map(value)).min(30);
        piles.extend([1 << sum, 1 + case % 2 * rng.number(1..=7)]);
        tests.add_by_theorem("many_pairs", Pairs(piles));
    }
    let top = scale.pick([4, 1 << 30, 1 << 30, 1 << 63]);
    tests.add_by_theorem("highest_values", Pairs(vec![top, top + 1, top, 1]));
    tests.add_by_theorem("highest_values", Pairs(vec![top, top + 1, top + 1, top]));
}

const TRAPS: [Trap; 3] = [
    Trap {
        name: "two_won_pairs",
        input: "4\n2 1 4 1\n",
        purpose: "Two won pairs need not cancel: xor their Grundy values, not their outcomes.",
    },
    Trap {
        name: "no_move",
        input: "4\n1 1 1 1\n",
        purpose: "A pile of 1 cannot be split, so there is no move.",
    },
    Trap {
        name: "value_31",
        input: "4\n1073741824 1073741825 1073741824 1\n",
        purpose: "A pair's Grundy value can be as high as 31.",
    },
];

pub static FACTS: Facts = Facts {
    judge: Some(Judge { name: "Luogu P2148", link: "https://www.luogu.com.cn/problem/P2148" }),
    game: phrase("E&D", "E&D 分石子"),
    technique: Technique::GRUNDY,
    idea: phrase("trailing ones give the Grundy value", "末尾 1 的个数就是 SG 值"),
    moves: &["pair I to A B"],
    refusals: &[
        Refusal { input: "1 3 1 1 1", says: "an even number of piles, found 3" },
        Refusal { input: "1 2 1 0", says: "expected a pile size" },
    ],
    traps: &TRAPS,
    table: Some(Table {
        aliases: &["e&d"],
        rules: |_| "2 1 1".into(),
        least: 1,
        shows: Shown::GrundyValues,
        ..Table::DEFAULT
    }),
    ..Facts::DEFAULT
};

pub static PROBLEM: Problem = Problem {
    id: "p2148",
    title: "E&D: a sum of splitting games",
    format: Format::Counted(20),
    shared_rules: true,
    read: |tokens| {
        let piles = tokens.counted("a pile size", 1..)?;
        tokens.require(piles.len() % 2 == 0, "an even number of piles").map(|()| any(Pairs(piles)))
    },
    bound: "one pair up to 40, two up to 8",
    small: || all_of(all_lists(2..=2, 1..=40).chain(all_lists(4..=4, 1..=8)).map(Pairs)),
    random: |rng| {
        any(Pairs(if rng.one_in(2) { rng.list(6..=6, 1..=6) } else { rng.list(4..=4, 1..=14) }))
    },
    traps: &named_inputs(&TRAPS),
    large,
};
