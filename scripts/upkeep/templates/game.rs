//! TODO: the game in one line. The stand-in: take one or two stones from a heap.

use super::prelude::*;

const SAY: Verdicts = Verdicts { won: "First", lost: "Second" };

const STONES: Limit<u64> =
    Limit { tiny: 30, judge: 1_000_000_000, tenfold: 10_000_000_000, ours: u64::MAX };

struct Heap(u64);

// TODO: the rules, with no theory in them.
impl Game for Heap {
    fn rules(&self) -> Rules {
        Rules::fixed(self)
    }

    fn start(&self) -> Position {
        vec![self.0]
    }

    fn moves(&self, position: &[u64], out: &mut Moves) -> Searched<()> {
        for take in 1..=position[0].min(2) {
            out.add(&[position[0] - take], || format!("take {take}"))?;
        }
        Ok(())
    }
}

// TODO: the input, every promise of the statement, and the theorem if there is one.
impl Case for Heap {
    fn input(&self) -> String {
        format!("{}\n", self.0)
    }

    fn fits_judge(&self) -> bool {
        self.0 <= STONES.judge
    }

    fn search(&self, search: &mut Search) -> Searched<Answer> {
        SAY.search(self, search)
    }

    fn theorem(&self) -> Option<Answer> {
        Some(SAY.known(self.0 % 3 != 0))
    }

    // TODO: tempting wrong solutions, such as ("reads 16 bits", self.0 as u16 % 3 != 0).
    fn mistakes(&self) -> Vec<Mistake> {
        SAY.mistakes(&[])
    }

    // TODO: solutions that are right but too slow for the large cases, each with its steps.
    fn slow_solutions(&self) -> Vec<Slow> {
        vec![("recurses with no memo", 1.6f64.powf(self.0 as f64))]
    }

    fn after(&self, name: &str) -> Option<AnyCase> {
        let [take] = parse_move(name, "take _").filter(|[take]| (1..=2).contains(take))?;
        Some(any(Heap(self.0.checked_sub(take)?)))
    }
}

// TODO: a lost position of full size, its twins that differ in one thing, and the slowest shapes.
fn large(scale: Scale, _: &mut Rng, tests: &mut Tests) {
    let lost = STONES.at(scale) / 3 * 3;
    tests.add_by_theorem("lost", Heap(lost));
    tests.add_by_theorem("one_stone_less", Heap(lost - 1));
}

// TODO: cases such as Trap { name: "no_move", input: "0\n", purpose: "The heap may be empty." }.
const TRAPS: [Trap; 0] = [];

// TODO: each field of `Facts`, in facts.rs, whose default does not fit.
pub(super) const FACTS: Facts = Facts {
    judge: None,
    game: phrase("", ""),
    idea: phrase("", ""),
    moves: &["take K"],
    refusals: &[],
    traps: &TRAPS,
    ..Facts::DEFAULT
};

pub(super) const DEFINITION: Definition = Definition {
    title: "TODO: the title that `cargo referee list` prints",
    format: Format::Single,
    read: |tokens| Ok(any(Heap(tokens.number("a heap size", ..)?))),
    bound: "heaps up to 100",
    small: || all_of((0..=100).map(Heap)),
    random: |rng| any(Heap(rng.number(101..=1000))),
    large,
};
