//! Nim: take any number of stones from one pile.

use super::prelude::*;

const SAY: Verdicts = Verdicts { won: "Yes", lost: "No" };

struct Nim(Vec<u64>);

impl Game for Nim {
    fn start(&self) -> Position {
        self.0.clone()
    }

    fn moves(&self, piles: &[u64], out: &mut Moves) -> Searched<()> {
        pile_moves(piles, out, |index| 0..piles[index])
    }
}

impl Case for Nim {
    fn input(&self) -> String {
        counted(&self.0)
    }

    fn fits_judge(&self) -> bool {
        within(&self.0, 1..=10_000, 0..=9999)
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
    for case in 0..scale.pick([10, 10, 10, 2]) {
        let count = scale.pick([4, 10_000, 100_000, 10_000_000]);
        tests.add_by_theorem("many_piles", Nim(nim_piles(scale, rng, count, 9999, case % 2 == 0)));
    }
    let top = scale.pick([8, 1 << 13, 1 << 13, 1 << 63]);
    tests.add_by_theorem("only_the_top_bit", Nim(vec![top + 1, 1]));
}

pub static PROBLEM: Problem = Problem {
    id: "p2197",
    title: "Nim",
    format: Format::Counted(10),
    shared_rules: true,
    read: |tokens| Ok(any(Nim(tokens.counted("a pile size", ..)?))),
    bound: "up to 4 piles of up to 7",
    small: || all_of(all_lists(0..=4, 0..=7).map(Nim)),
    random: |rng| {
        any(Nim(if rng.one_in(2) { rng.list(5..=7, 0..=3) } else { rng.list(3..=3, 0..=20) }))
    },
    traps: &[
        ("only_empty_piles", "3\n0 0 0\n"),
        ("even_total_wins", "2\n1 3\n"),
        ("distinct_and_lost", "3\n4 10 14\n"),
    ],
    large,
};
