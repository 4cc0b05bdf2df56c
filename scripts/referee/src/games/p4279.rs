//! Misere Nim: whoever takes the last stone loses.

use super::prelude::*;
use crate::rules::nim::{misere_answer, nim_moves};

const SAY: Verdicts = Verdicts { won: "John", lost: "Brother" };

struct Misere(Vec<u64>);

impl Game for Misere {
    fn rules(&self) -> Rules {
        Rules::fixed(self)
    }

    fn goal(&self) -> Goal {
        Goal::Misere
    }

    fn start(&self) -> Position {
        self.0.clone()
    }

    fn moves(&self, piles: &[u64], out: &mut Moves) -> Searched<()> {
        nim_moves(piles, out)
    }
}

impl Case for Misere {
    fn input(&self) -> String {
        counted(&self.0)
    }

    fn fits_judge(&self) -> bool {
        within(&self.0, 1..=50, 1..=5000)
    }

    fn search(&self, search: &mut Search) -> Searched<Answer> {
        SAY.search(self, search)
    }

    fn theorem(&self) -> Option<Answer> {
        Some(misere_answer(&SAY, &self.0))
    }

    fn mistakes(&self) -> Vec<Mistake> {
        SAY.mistakes(&[
            ("plain xor", xor(self.start()) != 0),
            ("the opposite of plain xor", xor(self.start()) == 0),
        ])
    }

    fn after(&self, name: &str) -> Option<AnyCase> {
        lowered_pile(&self.0, name).map(|(index, left)| any(Misere(with(&self.0, index, left))))
    }
}

fn large(scale: Scale, rng: &mut Rng, tests: &mut Tests) {
    let count = scale.pick([4, 50, 500, 10_000_000]);
    for case in 0..scale.pick([10, 500, 500, 2]) {
        tests.add_by_theorem(
            "many_piles",
            Misere(nim_piles(scale, rng, count, 5000, case % 2 == 0)),
        );
    }
    let ones = vec![1; count.min(1_000_000)];
    for piles in [ones[1..].to_vec(), with(&ones, 2, scale.pick([5, 5000, 5000, 1 << 63])), ones] {
        tests.add_by_theorem("single_stones", Misere(piles));
    }
}

const TRAPS: [Trap; 3] = [
    Trap {
        name: "all_ones_odd",
        input: "3\n1 1 1\n",
        purpose: "When every pile is 1, an odd number of them loses.",
    },
    Trap {
        name: "all_ones_even",
        input: "4\n1 1 1 1\n",
        purpose: "When every pile is 1, an even number of them wins, though the xor is 0.",
    },
    Trap {
        name: "one_big_pile",
        input: "3\n1 5000 1\n",
        purpose: "With one big pile, the first player chooses how many single stones are left.",
    },
];

pub static FACTS: Facts = Facts {
    judge: Some(Judge { name: "Luogu P4279", link: "https://www.luogu.com.cn/problem/P4279" }),
    chinese_title: Some("小约翰的游戏"),
    game: phrase("Misère Nim", "反 Nim"),
    technique: Technique::MISERE,
    idea: phrase("Nim, until one big pile is left", "照 Nim 走，直到只剩一个大堆"),
    moves: &["pile I to V"],
    refusals: &[Refusal {
        input: "1 1000000000000 4",
        says: "a pile size, found the end of input",
    }],
    traps: &TRAPS,
    table: Some(Table { aliases: &["misere"], rules: |_| "0".into(), ..Table::DEFAULT }),
    ..Facts::DEFAULT
};

pub static PROBLEM: Problem = Problem {
    id: "p4279",
    title: "Misere Nim",
    format: Format::Counted(500),
    shared_rules: true,
    read: |tokens| Ok(any(Misere(tokens.counted("a pile size", ..)?))),
    bound: "up to 5 piles of up to 5",
    small: || all_of(all_lists(0..=5, 0..=5).map(Misere)),
    random: |rng| {
        any(Misere(if rng.one_in(2) { rng.list(6..=9, 1..=2) } else { rng.list(3..=3, 1..=20) }))
    },
    traps: &named_inputs(&TRAPS),
    large,
};
