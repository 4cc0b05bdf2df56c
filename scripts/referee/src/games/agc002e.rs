//! Eat a largest pile, or one candy from every pile. Whoever eats the last candy loses.

use super::prelude::*;

const SAY: Verdicts = Verdicts { won: "First", lost: "Second" };

/// A position is the piles that are not empty, smallest first.
struct Candies(Vec<u64>);

fn options(piles: &[u64]) -> Vec<(&'static str, Position)> {
    let Some((_, smaller)) = piles.split_last() else { return Vec::new() };
    let lowered = piles.iter().map(|pile| pile - 1).filter(|&pile| pile > 0);
    vec![("eat the largest pile", smaller.to_vec()), ("eat one from each", lowered.collect())]
}

/// Whether each arm is odd, at the corner of the largest square that fits under the piles.
fn odd_arms<'a>(tallest_first: impl Iterator<Item = &'a u64> + Clone) -> [bool; 2] {
    let in_square = tallest_first.clone().zip(1..).take_while(|&(&pile, side)| pile >= side);
    let (pile, side) = in_square.last().unwrap_or((&1, 1));
    let beside = tallest_first.skip(side as usize).take_while(|&&pile| pile >= side).count();
    [(pile - side) % 2 == 1, beside % 2 == 1]
}

impl Game for Candies {
    fn rules(&self) -> Rules {
        Rules::fixed(self)
    }

    fn start(&self) -> Position {
        sorted(self.0.clone())
    }

    fn moves(&self, piles: &[u64], out: &mut Moves) -> Searched<()> {
        options(piles).iter().try_for_each(|(name, next)| out.add(next, || name.to_string()))
    }

    fn goal(&self) -> Goal {
        Goal::Misere
    }
}

impl Case for Candies {
    fn input(&self) -> String {
        counted(&self.0)
    }

    fn fits_judge(&self) -> bool {
        within(&self.0, 1..=100_000, 1..=1_000_000_000)
    }

    fn search(&self, search: &mut Search) -> Searched<Answer> {
        SAY.search(self, search)
    }

    fn theorem(&self) -> Option<Answer> {
        Some(SAY.known(odd_arms(self.start().iter().rev()).contains(&true)))
    }

    fn mistakes(&self) -> Vec<Mistake> {
        let [up, right] = odd_arms(self.start().iter().rev());
        let unsorted = odd_arms(self.0.iter()).contains(&true);
        SAY.mistakes(&[
            ("one arm only", up),
            ("xor of the arms", up != right),
            ("does not sort", unsorted),
        ])
    }

    fn after(&self, name: &str) -> Option<AnyCase> {
        let (_, next) = options(&self.start())
            .into_iter()
            .find(|(legal, next)| *legal == name && !next.is_empty())?;
        Some(any(Candies(next)))
    }
}

fn large(scale: Scale, rng: &mut Rng, tests: &mut Tests) {
    let count = scale.pick([6, 100_000, 1_000_000, 10_000_000]);
    // When every pile exceeds their number, the smallest one decides.
    if scale != Scale::Limit {
        let tall = scale.numbers(rng, count, count as u64 + 2, 1_000_000_000);
        tests.add_by_theorem("tall_piles_lost", Candies(with(&tall, 3, count as u64)));
        tests.add_by_theorem("tall_piles_won", Candies(with(&tall, 3, count as u64 + 1)));
    }
    tests.add_by_theorem(
        "ends_in_the_middle",
        Candies(scale.numbers(rng, count, 1, count as u64 / 4)),
    );
    let top = scale.pick([9, 999_999_999, 999_999_999, u64::MAX]);
    tests.add_by_theorem("two_long_arms_lost", Candies(with(&vec![1; count - 1], 2, top)));
    tests.add_by_theorem("one_pile_won", Candies(vec![top - 1]));
}

const TRAPS: [Trap; 3] = [
    Trap { name: "last_candy", input: "1\n1\n", purpose: "Whoever eats the last candy loses." },
    Trap {
        name: "both_arms_odd",
        input: "2\n1 2\n",
        purpose: "One odd arm is enough to win, and two do not cancel.",
    },
    Trap {
        name: "square",
        input: "3\n3 3 3\n",
        purpose: "The walk ends on the corner of the diagram, with no arm on either side.",
    },
];

pub static FACTS: Facts = Facts {
    judge: Some(Judge {
        name: "AtCoder AGC002 E",
        link: "https://atcoder.jp/contests/agc002/tasks/agc002_e",
    }),
    game: phrase("Candy piles", "糖果堆"),
    technique: Technique::PATTERNS,
    idea: phrase("outcomes repeat along diagonals", "同一对角线上胜负相同"),
    seconds: Stated(2),
    megabytes: Stated(256),
    comparison: Comparison::Tokens,
    moves: &["eat the largest pile", "eat one from each"],
    refusals: &[
        Refusal { input: "10000001", says: "the number of piles (1 to 10000000)" },
        Refusal { input: "2 3 0", says: "expected a pile size" },
    ],
    traps: &TRAPS,
    ..Facts::DEFAULT
};

pub static PROBLEM: Problem = Problem {
    id: "agc002e",
    title: "Candy piles",
    format: Format::Single,
    shared_rules: true,
    read: |tokens| {
        let count = tokens.size("the number of piles", 1)?;
        Ok(any(Candies(tokens.numbers(count, "a pile size", 1..)?)))
    },
    bound: "up to 4 piles of up to 5",
    small: || all_of(all_lists(1..=4, 1..=5).map(Candies)),
    random: |rng| any(Candies(rng.list(5..=30, 1..=20))),
    traps: &named_inputs(&TRAPS),
    large,
};
