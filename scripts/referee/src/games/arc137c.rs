//! Replace the largest of a set of numbers by a smaller one that is free.

use super::prelude::*;

const SAY: Verdicts = Verdicts { won: "Alice", lost: "Bob" };

/// The numbers, in increasing order.
struct Set(Vec<u64>);

/// The set with its largest number replaced, if the new one is free.
fn replaced(set: &[u64], number: u64) -> Option<Vec<u64>> {
    let at = set.binary_search(&number).err().filter(|&at| at < set.len())?;
    Some([&set[..at], &[number], &set[at..set.len() - 1]].concat())
}

impl Set {
    /// Whether there is a gap below the largest, and whether an odd number of places are free.
    fn gap_and_odd(&self) -> (bool, bool) {
        let last = self.0.len() - 1;
        (self.0[last] - self.0[last - 1] > 1, (self.0[last] - last as u64) % 2 == 1)
    }
}

impl Game for Set {
    fn rules(&self) -> Rules {
        Rules::fixed(self)
    }

    fn start(&self) -> Position {
        self.0.clone()
    }

    fn moves(&self, set: &[u64], out: &mut Moves) -> Searched<()> {
        let largest = set[set.len() - 1];
        let mut free = (0..largest).filter_map(|number| Some((number, replaced(set, number)?)));
        free.try_for_each(|(number, next)| {
            out.add(&next, || format!("replace {largest} by {number}"))
        })
    }
}

impl Case for Set {
    fn input(&self) -> String {
        counted(&self.0)
    }

    fn fits_judge(&self) -> bool {
        within(&self.0, 2..=300_000, 0..=1_000_000_000)
    }

    fn search(&self, search: &mut Search) -> Searched<Answer> {
        SAY.search(self, search)
    }

    fn theorem(&self) -> Option<Answer> {
        Some(SAY.known(self.gap_and_odd() != (false, false)))
    }

    fn mistakes(&self) -> Vec<Mistake> {
        let (gap, odd) = self.gap_and_odd();
        SAY.mistakes(&[("the parity alone", odd), ("the gap alone", gap)])
    }

    fn after(&self, name: &str) -> Option<AnyCase> {
        let [_, number] =
            parse_move(name, "replace _ by _").filter(|[old, _]| self.0.last() == Some(old))?;
        Some(any(Set(replaced(&self.0, number)?)))
    }
}

fn large(scale: Scale, rng: &mut Rng, tests: &mut Tests) {
    let (count, step) =
        (scale.pick([4, 300_000, 3_000_000, 1000]), scale.pick([2, 3333, 333, u64::MAX / 1000]));
    let lower: Vec<u64> =
        (0..count - 2).map(|index| index * step + rng.number(0..=step - 1)).collect();
    let top = count * step - 2;
    for (name, last) in [
        ("neighbours", [top, top + 1]),
        ("neighbours_one_lower", [top - 1, top]),
        ("gap", [top - 1, top + 1]),
    ] {
        tests.add_by_theorem(name, Set([&lower[..], &last].concat()));
    }
}

const TRAPS: [Trap; 3] = [
    Trap {
        name: "no_move",
        input: "3\n0 1 2\n",
        purpose: "With no free number below the largest, Alice has no move.",
    },
    Trap {
        name: "gap_with_even_holes",
        input: "2\n0 3\n",
        purpose: "A gap below the largest number wins, whatever the parity.",
    },
    Trap {
        name: "neighbours_at_the_top",
        input: "2\n999999999 1000000000\n",
        purpose: "With no gap on top the parity decides, and the numbers are too large to search.",
    },
];

pub static FACTS: Facts = Facts {
    judge: Some(Judge {
        name: "AtCoder ARC137 C",
        link: "https://atcoder.jp/contests/arc137/tasks/arc137_c",
    }),
    game: phrase("Replace the largest", "替换最大的数"),
    technique: Technique::STEALING,
    idea: phrase("a gap on top wins; else parity", "最大的两数不相邻则必胜，否则看奇偶"),
    seconds: Stated(2),
    megabytes: Stated(1024),
    comparison: Comparison::Tokens,
    moves: &["replace A by B"],
    refusals: &[
        Refusal { input: "1 5", says: "expected the size of the set" },
        Refusal { input: "3 1 4 4", says: "a number above 4, found 4" },
        Refusal { input: "1000000000000 1 2", says: "a number, found the end of input" },
    ],
    traps: &TRAPS,
    ..Facts::DEFAULT
};

pub static PROBLEM: Problem = Problem {
    id: "arc137c",
    title: "Distinct numbers",
    format: Format::Single,
    shared_rules: true,
    read: |tokens| {
        let set = tokens.counted("a number", ..)?;
        tokens.require(set.len() >= 2 && increasing(&set), "two or more increasing numbers")?;
        Ok(any(Set(set)))
    },
    bound: "numbers up to 9",
    small: || all_of(all_subsets((0..=9).collect()).filter(|set| set.len() >= 2).map(Set)),
    random: |rng| {
        let second = rng.number(9..=14);
        let lower: Vec<u64> = (0..second).filter(|_| rng.one_in(2)).collect();
        any(Set([lower, vec![second, second + rng.choose(&[1, 1, 2, 5])]].concat()))
    },
    traps: &named_inputs(&TRAPS),
    large,
};
