//! Nim: take any number of stones from one pile.

use super::prelude::*;
use crate::rules::nim::nim_moves;

const SAY: Verdicts = Verdicts { won: "Yes", lost: "No" };

const CASES: Limit<usize> = Limit { tiny: 10, judge: 10, tenfold: 10, ours: 2 };
const PILES: Limit<usize> = Limit { tiny: 4, judge: 10_000, tenfold: 100_000, ours: 10_000_000 };
const MOST_STONES: u64 = 9999;
const TOP_BIT: Limit<u64> = Limit { tiny: 8, judge: 1 << 13, tenfold: 1 << 13, ours: 1 << 63 };

struct Nim(Vec<u64>);

impl Game for Nim {
    fn rules(&self) -> Rules {
        Rules::fixed(self)
    }

    fn start(&self) -> Position {
        self.0.clone()
    }

    fn moves(&self, piles: &[u64], out: &mut Moves) -> Searched<()> {
        nim_moves(piles, out)
    }
}

impl Case for Nim {
    fn input(&self) -> String {
        counted(&self.0)
    }

    fn fits_judge(&self) -> bool {
        within(&self.0, 1..=PILES.judge, 0..=MOST_STONES)
    }

    fn search(&self, search: &mut Search) -> Searched<Answer> {
        SAY.search(self, search)
    }

    fn theorem(&self) -> Option<Answer> {
        Some(SAY.known(xor(self.start()) != 0))
    }

    fn mistakes(&self) -> Vec<Mistake> {
        SAY.mistakes(&[
            ("the parity of the total", xor(self.start()) % 2 == 1),
            ("xor of won and lost", xor(self.0.iter().map(|&pile| pile.min(1))) != 0),
        ])
    }

    fn after(&self, name: &str) -> Option<AnyCase> {
        lowered_pile(&self.0, name).map(|(index, left)| any(Nim(with(&self.0, index, left))))
    }
}

fn large(scale: Scale, rng: &mut Rng, tests: &mut Tests) {
    for case in 0..CASES.at(scale) {
        let piles = nim_piles(scale, rng, PILES.at(scale), MOST_STONES, case % 2 == 0);
        tests.add_by_theorem("many_piles", Nim(piles));
    }
    let top = TOP_BIT.at(scale);
    tests.add_by_theorem("only_the_top_bit", Nim(vec![top + 1, 1]));
}

const TRAPS: [Trap; 3] = [
    Trap {
        name: "only_empty_piles",
        input: "3\n0 0 0\n",
        purpose: "Piles may be empty, and a player with no move loses.",
    },
    Trap {
        name: "even_total_wins",
        input: "2\n1 3\n",
        purpose: "The parity of the total does not decide the game.",
    },
    Trap {
        name: "distinct_and_lost",
        input: "3\n4 10 14\n",
        purpose: "Piles need not pair up to be lost: their xor is 0.",
    },
];

pub static FACTS: Facts = Facts {
    judge: Some(Judge { name: "Luogu P2197", link: "https://www.luogu.com.cn/problem/P2197" }),
    chinese_title: Some("【模板】Nim 游戏"),
    game: phrase("Nim", "Nim 游戏"),
    technique: Technique::NIM,
    idea: phrase("lost when the xor is 0", "异或和为 0 时必败"),
    moves: &["pile I to V"],
    refusals: &[Refusal {
        input: "1 1000000000000 4",
        says: "a pile size, found the end of input",
    }],
    traps: &TRAPS,
    table: Some(Table {
        aliases: &["nim", "p1247"],
        rules: |_| "0".into(),
        shows: Shown::GrundyValues,
        ..Table::DEFAULT
    }),
    ..Facts::DEFAULT
};

pub static PROBLEM: Problem = Problem {
    id: "p2197",
    title: "Nim",
    format: Format::Counted(CASES.judge),
    shared_rules: true,
    read: |tokens| Ok(any(Nim(tokens.counted("a pile size", ..)?))),
    bound: "up to 4 piles of up to 7",
    small: || all_of(all_lists(0..=4, 0..=7).map(Nim)),
    random: |rng| {
        any(Nim(if rng.one_in(2) { rng.list(5..=7, 0..=3) } else { rng.list(3..=3, 0..=20) }))
    },
    traps: &named_inputs(&TRAPS),
    large,
};
