//! One heap, and a set of amounts that a move may take from it.

use super::prelude::*;

const SAY: Verdicts = Verdicts { won: "First", lost: "Second" };

struct Heap {
    amounts: Vec<u64>,
    stones: u64,
}

impl Game for Heap {
    fn rules(&self) -> Rules {
        Rules::set_by(self, join(&self.amounts))
    }

    fn start(&self) -> Position {
        vec![self.stones]
    }

    fn moves(&self, position: &[u64], out: &mut Moves) -> Searched<()> {
        let mut allowed = self.amounts.iter().filter(|&&amount| amount <= position[0]);
        allowed.try_for_each(|amount| out.add(&[position[0] - amount], || format!("take {amount}")))
    }
}

impl Case for Heap {
    fn input(&self) -> String {
        format!("{} {}\n{}\n", self.amounts.len(), self.stones, join(&self.amounts))
    }

    fn fits_judge(&self) -> bool {
        self.stones <= 100_000
            && within(&self.amounts, 1..=100, 1..=self.stones)
            && increasing(&self.amounts)
    }

    fn search(&self, search: &mut Search) -> Searched<Answer> {
        SAY.search(self, search)
    }

    fn mistakes(&self) -> Vec<Mistake> {
        let most_within = |left: u64| self.amounts.iter().copied().filter(|&a| a <= left).max();
        let greedy =
            std::iter::successors(Some(self.stones), |&left| Some(left - most_within(left)?));
        SAY.mistakes(&[
            ("always takes the most", greedy.count() % 2 == 0),
            ("assumes the amounts 1 to N", self.stones % (self.amounts.len() as u64 + 1) != 0),
        ])
    }

    fn after(&self, name: &str) -> Option<AnyCase> {
        let [amount] =
            parse_move(name, "take _").filter(|[amount]| self.amounts.contains(amount))?;
        Some(any(Heap { amounts: self.amounts.clone(), stones: self.stones.checked_sub(amount)? }))
    }
}

fn large(scale: Scale, _: &mut Rng, tests: &mut Tests) {
    let (count, most) =
        (scale.pick([3, 100, 100, 1000]), scale.pick([13, 100_000, 1_000_000, 1_000_000]));
    // With 1 to N, two moves can always add up to N + 1. With odd amounts, each changes the parity.
    for (name, step, period) in [("every_amount", 1, count + 1), ("odd_amounts", 2, 2)] {
        let amounts: Vec<u64> = (0..count).map(|index| 1 + step * index).collect();
        for (verdict, short) in [("lost", 0), ("won", 1)] {
            let heap = Heap { amounts: amounts.clone(), stones: most - most % period - short };
            tests.add(&format!("{name}_{verdict}"), heap, SAY.known(short == 1));
        }
    }
}

const TRAPS: [Trap; 3] = [
    Trap {
        name: "greedy_loses",
        input: "3 5\n1 3 4\n",
        purpose: "Taking the largest amount is not always best.",
    },
    Trap {
        name: "stuck_above_zero",
        input: "2 11\n4 7\n",
        purpose: "A player can be left with stones but no move.",
    },
    Trap {
        name: "one_move_takes_all",
        input: "1 100000\n100000\n",
        purpose: "One move may take the whole heap, at the largest size that the judge allows.",
    },
];

pub static FACTS: Facts = Facts {
    judge: Some(Judge { name: "AtCoder DP K", link: "https://atcoder.jp/contests/dp/tasks/dp_k" }),
    game: phrase("Subtraction game", "减法游戏"),
    technique: Technique::OUTCOMES,
    idea: phrase("won if a move reaches a lost size", "能走到必败态就是必胜态"),
    seconds: Stated(2),
    megabytes: Stated(1024),
    comparison: Comparison::Tokens,
    moves: &["take K"],
    refusals: &[
        Refusal { input: "1001 5", says: "the number of amounts (0 to 1000)" },
        Refusal { input: "1 1000001", says: "a heap size (0 to 1000000)" },
        Refusal { input: "1 5 0", says: "expected an amount" },
    ],
    traps: &TRAPS,
    table: Some(Table {
        aliases: &["acwing893", "subtraction"],
        rules: |setting| format!("{} 0 {}", setting.amounts.len(), join(&setting.amounts)),
        parameters: &["n"],
        legend: "by heap, where a move takes one of",
        default_size: 40,
        shows: Shown::GrundyValues,
        takes_amounts: true,
        ..Table::DEFAULT
    }),
    ..Facts::DEFAULT
};

pub static PROBLEM: Problem = Problem {
    id: "dp_k",
    title: "Stones: a subtraction game",
    format: Format::Single,
    shared_rules: false,
    read: |tokens| {
        let count = tokens.size("the number of amounts", 0)?;
        let stones = tokens.number("a heap size", ..)?;
        Ok(any(Heap { amounts: tokens.numbers(count, "an amount", 1..)?, stones }))
    },
    bound: "amounts from 1 to 5, heaps up to 20",
    small: || {
        let heaps = |amounts: Vec<u64>| {
            (0..=20).map(move |stones| Heap { amounts: amounts.clone(), stones })
        };
        all_of(all_subsets((1..=5).collect()).flat_map(heaps))
    },
    random: |rng| {
        let mut amounts = sorted(rng.list(1..=8, 1..=30));
        amounts.dedup();
        any(Heap { amounts, stones: rng.number(30..=2000) })
    },
    traps: &named_inputs(&TRAPS),
    large,
};
