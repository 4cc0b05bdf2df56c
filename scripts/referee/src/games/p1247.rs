//! Nim, where the answer is the winning move at the lowest pile.

use super::prelude::*;
use crate::rules::nim::nim_moves;

struct Nim(Vec<u64>);

impl Nim {
    /// The output for a move, given as the index of a pile and what stays in it.
    fn say(&self, chosen: Option<(usize, u64)>) -> String {
        chosen.map_or("lose\n".into(), |(index, left)| {
            lines([vec![self.0[index] - left, index as u64 + 1], with(&self.0, index, left)])
        })
    }

    fn moves_to_zero(&self) -> impl DoubleEndedIterator<Item = (usize, u64)> + '_ {
        let sum = xor(self.start());
        self.0
            .iter()
            .map(move |pile| pile ^ sum)
            .enumerate()
            .filter(|&(index, left)| left < self.0[index])
    }
}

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
        within(&self.0, 1..=500_000, 1..=1_000_000_000)
    }

    fn search(&self, search: &mut Search) -> Searched<Answer> {
        let first = names(search.winning(self, &self.0)?).next();
        Ok(Answer::new(self.say(first.and_then(|name| lowered_pile(&self.0, &name)))))
    }

    fn theorem(&self) -> Option<Answer> {
        Some(Answer::new(self.say(self.moves_to_zero().next())))
    }

    fn mistakes(&self) -> Vec<Mistake> {
        let largest = self.moves_to_zero().rev().max_by_key(|&(index, _)| self.0[index]);
        vec![
            ("the last pile that works", self.say(self.moves_to_zero().next_back())),
            ("the largest pile that works", self.say(largest)),
        ]
    }
}

fn large(scale: Scale, rng: &mut Rng, tests: &mut Tests) {
    let count = scale.pick([4, 500_000, 5_000_000, 10_000_000]);
    for (name, balanced) in [("many_piles_lost", true), ("many_piles_won", false)] {
        tests.add_by_theorem(name, Nim(nim_piles(scale, rng, count, 1_000_000_000, balanced)));
    }
    if scale != Scale::Limit {
        tests.add_by_theorem("only_the_last_pile", Nim(with(&vec![1; count], count - 1, 4)));
    }
}

const TRAPS: [Trap; 3] = [
    Trap {
        name: "three_winning_piles",
        input: "3\n5 7 6\n",
        purpose: "Of several winning moves, the one at the lowest pile is wanted.",
    },
    Trap {
        name: "takes_a_whole_pile",
        input: "3\n2 9 2\n",
        purpose: "A pile that is emptied is still printed, as 0.",
    },
    Trap {
        name: "one_huge_pile",
        input: "1\n1000000000\n",
        purpose: "The winning move is too large to find by trying each amount.",
    },
];

pub static FACTS: Facts = Facts {
    judge: Some(Judge { name: "Luogu P1247", link: "https://www.luogu.com.cn/problem/P1247" }),
    chinese_title: Some("取火柴游戏"),
    game: phrase("Nim's winning move", "Nim 的必胜走法"),
    technique: Technique::NIM,
    idea: phrase("lower a pile with the xor's top bit", "减少含异或和最高位的一堆"),
    move_note: "the answer is a move",
    refusals: &[Refusal { input: "10000001", says: "the number of piles (0 to 10000000)" }],
    traps: &TRAPS,
    ..Facts::DEFAULT
};

pub static PROBLEM: Problem = Problem {
    id: "p1247",
    title: "Nim's winning move",
    format: Format::Single,
    shared_rules: true,
    read: |tokens| Ok(any(Nim(tokens.counted("a pile size", ..)?))),
    bound: "up to 3 piles of up to 7",
    small: || all_of(all_lists(0..=3, 0..=7).map(Nim)),
    random: |rng| any(Nim(rng.list(4..=5, 1..=7))),
    traps: &named_inputs(&TRAPS),
    large,
};
