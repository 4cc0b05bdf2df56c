//! Chomp from any position on a 10 x 10 bar.

use super::prelude::*;
use crate::rules::chomp::{bites, picture};

const SAY: Verdicts = Verdicts { won: "W", lost: "L" };

/// Ten column heights.
#[derive(Clone)]
struct Bitten(Vec<u64>);

impl Bitten {
    fn new(mut heights: Vec<u64>) -> Bitten {
        heights.sort_unstable_by(|a, b| b.cmp(a));
        heights.resize(10, 0);
        Bitten(heights)
    }
}

impl Game for Bitten {
    fn rules(&self) -> Rules {
        Rules::fixed(self)
    }

    fn start(&self) -> Position {
        self.0.iter().copied().filter(|&height| height > 0).collect()
    }

    fn moves(&self, heights: &[u64], out: &mut Moves) -> Searched<()> {
        bites(heights, out)
    }

    fn show(&self, heights: &[u64]) -> String {
        picture(heights)
    }

    fn goal(&self) -> Goal {
        Goal::Misere
    }
}

impl Case for Bitten {
    fn input(&self) -> String {
        lines([&self.0])
    }

    fn fits_judge(&self) -> bool {
        true
    }

    fn search(&self, search: &mut Search) -> Searched<Answer> {
        SAY.search(self, search)
    }

    fn mistakes(&self) -> Vec<Mistake> {
        let squares: u64 = self.0.iter().sum();
        SAY.mistakes(&[
            ("strategy stealing from any shape", squares != 1),
            ("the parity of the squares", squares % 2 == 0),
        ])
    }
}

/// Many positions, drawn from some random ones and the lost ones that their best bites leave.
fn large(scale: Scale, rng: &mut Rng, tests: &mut Tests) {
    let (mut search, mut pool) = (Search::default(), Vec::new());
    for _ in 0..1000 {
        let case = Bitten::new(rng.list(10..=10, 0..=scale.pick([4, 10, 10, 4])));
        let lost = search.winning(&case, &case.start()).ok().and_then(|mut bites| bites.pop());
        for case in lost.map(|bite| Bitten::new(bite.next)).into_iter().chain([case]) {
            pool.push((case.search(&mut search).expect("the bar is small"), case));
        }
    }
    for _ in 0..scale.pick([20, 100_000, 1_000_000, 100]) {
        let (answer, case) = pool[rng.below(pool.len())].clone();
        tests.add("many_positions", case, answer);
    }
}

const TRAPS: [Trap; 3] = [
    Trap {
        name: "empty_board",
        input: "0 0 0 0 0 0 0 0 0 0\n",
        purpose: "On the empty board the opponent has eaten the poison, so the answer is W.",
    },
    Trap {
        name: "only_the_poison",
        input: "1 0 0 0 0 0 0 0 0 0\n",
        purpose: "The player who is left with only the poison loses.",
    },
    Trap {
        name: "equal_arms",
        input: "10 1 1 1 1 1 1 1 1 1\n",
        purpose: "Two arms of equal length are lost, since the opponent mirrors each bite.",
    },
];

pub static FACTS: Facts = Facts {
    judge: Some(Judge { name: "SPOJ CLK", link: "https://www.spoj.com/problems/CLK/" }),
    game: phrase("Chomp from any position", "任意局面的 Chomp"),
    technique: Technique::SEARCH,
    idea: phrase("rank and solve them all", "给局面编号，一次全部求出"),
    moves: &["bite ROW COLUMN"],
    refusals: &[
        Refusal { input: "1 11", says: "a column height (0 to 10)" },
        Refusal { input: "1 3 2 3", says: "a column height (0 to 2)" },
    ],
    traps: &TRAPS,
    ..Facts::DEFAULT
};

pub static PROBLEM: Problem = Problem {
    id: "sp2631",
    title: "Chomp from any position",
    format: Format::Counted(100_000),
    shared_rules: true,
    read: |tokens| {
        let heights = tokens.numbers(10, "a column height", ..=10)?;
        tokens.require(heights.iter().rev().is_sorted(), "heights that never increase")?;
        Ok(any(Bitten(heights)))
    },
    bound: "every position of the game",
    small: || all_of(all_sorted(10..=10, 0..=10).into_iter().map(Bitten::new)),
    random: |rng| any(Bitten::new(rng.list(1..=10, 0..=10))),
    traps: &named_inputs(&TRAPS),
    large,
};
