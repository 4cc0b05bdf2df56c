//! Staircase Nim: move balls one stair down.

use super::prelude::*;

const SAY: Verdicts = Verdicts { won: "first", lost: "second" };

struct Stairs(Vec<u64>);

/// The stairs after moving some balls down from the one at `index`, if that is legal.
fn moved(stairs: &[u64], index: usize, balls: u64) -> Option<Vec<u64>> {
    let mut next = with(stairs, index, stairs.get(index)?.checked_sub(balls)?);
    let below = index.checked_sub(1).filter(|_| balls > 0)?;
    next[below] = next[below].checked_add(balls)?;
    Some(next)
}

fn every_other<'a>(stairs: impl Iterator<Item = &'a u64>) -> u64 {
    xor(stairs.step_by(2).copied())
}

impl Game for Stairs {
    fn rules(&self) -> Rules {
        Rules::fixed(self)
    }

    fn start(&self) -> Position {
        self.0.clone()
    }

    fn moves(&self, stairs: &[u64], out: &mut Moves) -> Searched<()> {
        for index in 1..stairs.len() {
            for balls in 1..=stairs[index] {
                let next = moved(stairs, index, balls).ok_or(TooLarge)?;
                out.add(&next, || format!("{balls} from stair {}", index + 1))?;
            }
        }
        Ok(())
    }
}

impl Case for Stairs {
    fn input(&self) -> String {
        counted(&self.0)
    }

    fn fits_judge(&self) -> bool {
        within(&self.0, 1..=200_000, 0..=1_000_000_000)
    }

    fn share_of_total(&self) -> u64 {
        self.0.len() as u64
    }

    fn search(&self, search: &mut Search) -> Searched<Answer> {
        SAY.search(self, search)
    }

    fn theorem(&self) -> Option<Answer> {
        Some(SAY.known(every_other(self.0.iter().skip(1)) != 0))
    }

    fn mistakes(&self) -> Vec<Mistake> {
        SAY.mistakes(&[
            ("the odd stairs", every_other(self.0.iter()) != 0),
            ("every other stair from the top", every_other(self.0.iter().rev()) != 0),
            ("all stairs above the floor", xor(self.0.iter().skip(1).copied()) != 0),
        ])
    }

    fn after(&self, name: &str) -> Option<AnyCase> {
        let [balls, stair] = parse_move(name, "_ from stair _")?;
        Some(any(Stairs(moved(&self.0, (stair as usize).checked_sub(1)?, balls)?)))
    }
}

fn large(scale: Scale, rng: &mut Rng, tests: &mut Tests) {
    const MOST: u64 = 1_000_000_000;
    let total = scale.pick([4, 200_000, 2_000_000, 10_000_000]);
    for (name, balanced) in [("many_stairs_lost", true), ("many_stairs_won", false)] {
        let even = nim_piles(scale, rng, total / 2, MOST, balanced);
        let stairs = even
            .into_iter()
            .flat_map(|balls| [rng.number(0..=scale.pick([2, MOST, MOST, 9])), balls]);
        tests.add_by_theorem(name, Stairs(stairs.collect()));
    }
    for _ in 0..scale.pick([4, 100_000, 100_000, 0]) {
        tests.add_by_theorem("many_cases", Stairs(vec![rng.number(0..=MOST), rng.number(0..=1)]));
    }
}

const TRAPS: [Trap; 3] = [
    Trap {
        name: "only_the_floor",
        input: "1\n1000000000\n",
        purpose: "Stair 1 is the floor: its balls cannot move.",
    },
    Trap {
        name: "odd_stairs_are_full",
        input: "5\n9 0 4 0 2\n",
        purpose: "Balls on odd stairs do not count.",
    },
    Trap {
        name: "even_stairs_cancel",
        input: "4\n0 3 1 3\n",
        purpose: "Only the xor of the even stairs counts, and here it is 0.",
    },
];

pub static FACTS: Facts = Facts {
    judge: Some(Judge { name: "CSES 1099", link: "https://cses.fi/problemset/task/1099" }),
    game: phrase("Staircase Nim", "阶梯 Nim"),
    technique: Technique::NIM,
    idea: phrase("only even stairs count", "只看偶数级台阶"),
    megabytes: Stated(512),
    comparison: Comparison::Tokens,
    most_total: 200_000,
    moves: &["K from stair I"],
    refusals: &[Refusal {
        input: "1 1000000000000 4",
        says: "a number of balls, found the end of input",
    }],
    traps: &TRAPS,
    ..Facts::DEFAULT
};

pub static PROBLEM: Problem = Problem {
    id: "cses1099",
    title: "Staircase Nim",
    format: Format::Counted(100_000),
    shared_rules: true,
    read: |tokens| Ok(any(Stairs(tokens.counted("a number of balls", ..)?))),
    bound: "up to 5 stairs of up to 3 balls",
    small: || all_of(all_lists(0..=5, 0..=3).map(Stairs)),
    random: |rng| {
        any(Stairs(if rng.one_in(2) { rng.list(6..=8, 0..=1) } else { rng.list(4..=4, 0..=7) }))
    },
    traps: &named_inputs(&TRAPS),
    large,
};
