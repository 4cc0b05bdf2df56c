//! A coin on a ring of numbered edges.

use super::prelude::*;

const SAY: Verdicts = Verdicts { won: "YES", lost: "NO" };

/// A position is the numbers, and then the index of the edge just ahead of the coin.
struct Ring(Vec<u64>);

impl Ring {
    fn runs(&self) -> [usize; 2] {
        let positive = |number: &&u64| **number > 0;
        [
            self.0.iter().take_while(positive).count(),
            self.0.iter().rev().take_while(positive).count(),
        ]
    }
}

impl Game for Ring {
    fn rules(&self) -> Rules {
        Rules::fixed(self)
    }

    fn start(&self) -> Position {
        [&self.0[..], &[0]].concat()
    }

    fn moves(&self, position: &[u64], out: &mut Moves) -> Searched<()> {
        let edges = self.0.len();
        let ahead = position[edges] as usize;
        let behind = (ahead + edges - 1) % edges;
        for (edge, coin) in [(ahead, (ahead + 1) % edges), (behind, behind)] {
            let mut next = with(position, edges, coin as u64);
            for left in 0..position[edge] {
                next[edge] = left;
                out.add(&next, || format!("edge {} to {left}", edge + 1))?;
            }
        }
        Ok(())
    }

    fn show(&self, position: &[u64]) -> String {
        let (before, after) = position[..self.0.len()].split_at(position[self.0.len()] as usize);
        format!("{} (coin) {}", join(before), join(after)).trim().into()
    }
}

impl Case for Ring {
    fn input(&self) -> String {
        counted(&self.0)
    }

    fn fits_judge(&self) -> bool {
        within(&self.0, 1..=20, 0..=30)
    }

    fn search(&self, search: &mut Search) -> Searched<Answer> {
        SAY.search(self, search)
    }

    fn theorem(&self) -> Option<Answer> {
        Some(SAY.known(self.runs().iter().any(|run| run % 2 == 1)))
    }

    fn mistakes(&self) -> Vec<Mistake> {
        let [forward, back] = self.runs();
        SAY.mistakes(&[
            ("looks one way only", forward % 2 == 1),
            ("adds the two runs", (forward + back) % 2 == 1),
        ])
    }

    fn after(&self, name: &str) -> Option<AnyCase> {
        let (edge, left) = lowered_pile(&self.0, &name.replacen("edge", "pile", 1))?;
        let mut numbers = with(&self.0, edge, left);
        match edge {
            0 => numbers.rotate_left(1),
            _ if edge + 1 == numbers.len() => numbers.rotate_right(1),
            _ => return None,
        }
        Some(any(Ring(numbers)))
    }
}

fn large(scale: Scale, rng: &mut Rng, tests: &mut Tests) {
    let edges = scale.pick([6, 20, 200, 1_000_000]);
    let numbers = scale.numbers(rng, edges, 1, 30);
    tests.add_by_theorem("odd_run_forward", Ring(with(&numbers, edges - 1, 0)));
    tests.add_by_theorem("odd_run_back", Ring(with(&numbers, 0, 0)));
    tests.add_by_theorem("even_runs", Ring(with(&with(&numbers, 2, 0), 3, 0)));
}

const TRAPS: [Trap; 3] = [
    Trap {
        name: "only_a_zero",
        input: "1\n0\n",
        purpose: "With a single edge of 0 there is no move.",
    },
    Trap {
        name: "wins_backwards",
        input: "5\n4 2 0 0 7\n",
        purpose: "The coin can go either way round the ring.",
    },
    Trap {
        name: "two_odd_runs",
        input: "3\n5 0 5\n",
        purpose: "One odd run is enough to win, and two do not cancel.",
    },
];

pub static FACTS: Facts = Facts {
    judge: Some(Judge { name: "Luogu P1288", link: "https://www.luogu.com.cn/problem/P1288" }),
    chinese_title: Some("取数游戏 II"),
    game: phrase("A coin on a ring", "环上的硬币"),
    technique: Technique::OUTCOMES,
    idea: phrase("walk an odd run, leaving zeros", "沿奇数长的一段走，边走边取成 0"),
    moves: &["edge I to V"],
    refusals: &[
        Refusal { input: "3 1 2 3", says: "a ring with a 0 on some edge, found no 0" },
        Refusal { input: "0", says: "expected the number of edges" },
    ],
    traps: &TRAPS,
    ..Facts::DEFAULT
};

pub static PROBLEM: Problem = Problem {
    id: "p1288",
    title: "The coin on a ring",
    format: Format::Single,
    shared_rules: true,
    read: |tokens| {
        let numbers = tokens.counted("the number on an edge", ..)?;
        tokens.require(numbers.contains(&0), "a ring with a 0").map(|()| any(Ring(numbers)))
    },
    bound: "up to 6 edges, numbers up to 2",
    small: || all_of(all_lists(1..=6, 0..=2).filter(|numbers| numbers.contains(&0)).map(Ring)),
    random: |rng| {
        let out_of_reach = rng.list(0..=10, 0..=30);
        any(Ring(
            [rng.list(0..=4, 1..=3), vec![0], out_of_reach, vec![0], rng.list(0..=3, 1..=3)]
                .concat(),
        ))
    },
    traps: &named_inputs(&TRAPS),
    large,
};
