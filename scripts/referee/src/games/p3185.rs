//! Take a bean from one bottle, and add one to each of two later bottles.

use super::prelude::*;

/// A position lists the bottles from the last but one backwards, and ends at the first bean.
/// Beans in the last bottle are left out, as no move can take them.
struct Bottles(Vec<u64>);

fn say(winning: &[String]) -> String {
    format!("{}\n{}\n", winning.first().map_or("-1 -1 -1", String::as_str), winning.len())
}

fn trimmed(mut position: Position) -> Position {
    position.truncate(position.iter().rposition(|&beans| beans > 0).map_or(0, |first| first + 1));
    position
}

/// As in Mock Turtles, a bean's value runs through the numbers with an odd number of one bits.
fn odious(from_the_end: usize) -> u64 {
    let even = 2 * (from_the_end as u64).saturating_sub(1);
    even + u64::from(from_the_end > 0 && even.count_ones() % 2 == 0)
}

impl Bottles {
    fn triples(&self, i: usize) -> impl Iterator<Item = [usize; 3]> {
        let bottles = self.0.len();
        (i + 1..bottles).flat_map(move |j| (j..bottles).map(move |k| [i, j, k]))
    }

    fn by_values(&self, value: fn(usize) -> u64, may_take: fn(u64) -> bool) -> String {
        let value = |bottle: usize| value(self.0.len() - 1 - bottle);
        let sum = xor((0..self.0.len()).map(|bottle| self.0[bottle] % 2 * value(bottle)));
        let moves =
            (0..self.0.len()).filter(|&i| may_take(self.0[i])).flat_map(|i| self.triples(i));
        say(&moves.filter(|triple| xor(triple.map(value)) == sum).map(join).collect::<Vec<_>>())
    }
}

impl Game for Bottles {
    fn rules(&self) -> Rules {
        Rules::fixed(self)
    }

    fn start(&self) -> Position {
        trimmed(self.0.iter().rev().skip(1).copied().collect())
    }

    fn moves(&self, position: &[u64], out: &mut Moves) -> Searched<()> {
        let last = self.0.len() - 1;
        for taken in (0..position.len()).rev().filter(|&at| position[at] > 0) {
            for triple in self.triples(last - 1 - taken) {
                let mut next = with(position, taken, position[taken] - 1);
                for at in triple[1..]
                    .iter()
                    .filter(|&&bottle| bottle < last)
                    .map(|bottle| last - 1 - bottle)
                {
                    next[at] = next[at].checked_add(1).ok_or(TooLarge)?;
                }
                out.add(&trimmed(next), || join(triple))?;
            }
        }
        Ok(())
    }

    fn show(&self, position: &[u64]) -> String {
        let beans = (0..self.0.len() - 1).rev().map(|at| position.get(at).unwrap_or(&0));
        format!("{} (and the last bottle)", join(beans))
    }
}

impl Case for Bottles {
    fn input(&self) -> String {
        counted(&self.0)
    }

    fn fits_judge(&self) -> bool {
        within(&self.0, 2..=21, 0..=10_000)
    }

    fn search(&self, search: &mut Search) -> Searched<Answer> {
        Ok(Answer::new(say(&names(search.winning(self, &self.start())?).collect::<Vec<_>>())))
    }

    fn theorem(&self) -> Option<Answer> {
        Some(Answer::new(self.by_values(odious, |beans| beans > 0)))
    }

    fn mistakes(&self) -> Vec<Mistake> {
        vec![
            ("takes only from an odd count", self.by_values(odious, |beans| beans % 2 == 1)),
            ("takes from an empty bottle", self.by_values(odious, |_| true)),
            (
                "seeks the mex only below 32",
                self.by_values(|at| odious(at).min(32), |beans| beans > 0),
            ),
        ]
    }
}

fn large(scale: Scale, rng: &mut Rng, tests: &mut Tests) {
    for case in 0..10 {
        let beans = scale.numbers(rng, scale.pick([4, 21, 210, 256]), 0, 10_000);
        let even = |count: &u64| count / 2 * 2;
        tests.add_by_theorem(
            "many_bottles",
            Bottles(if case == 0 { beans.iter().map(even).collect() } else { beans }),
        );
    }
}

const TRAPS: [Trap; 3] = [
    Trap {
        name: "takes_from_an_even_count",
        input: "5\n2 0 1 0 0\n",
        purpose: "A move needs a bean in the bottle, not an odd number of them.",
    },
    Trap {
        name: "only_the_last_bottle",
        input: "3\n0 0 7\n",
        purpose: "Beans in the last bottle cannot move.",
    },
    Trap {
        name: "values_past_32",
        input: "21\n1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0\n",
        purpose: "With 21 bottles a bean's Grundy value exceeds 32.",
    },
];

pub static FACTS: Facts = Facts {
    judge: Some(Judge { name: "Luogu P3185", link: "https://www.luogu.com.cn/problem/P3185" }),
    chinese_title: Some("分裂游戏"),
    game: phrase("Splitting beans", "分裂豆子"),
    technique: Technique::GRUNDY,
    idea: phrase("each bean is a game", "每颗豆子是一个子游戏"),
    move_note: "the answer is a move",
    refusals: &[Refusal { input: "1 257", says: "the number of bottles (1 to 256)" }],
    traps: &TRAPS,
    ..Facts::DEFAULT
};

pub static PROBLEM: Problem = Problem {
    id: "p3185",
    title: "Splitting beans",
    format: Format::Counted(10),
    shared_rules: true,
    read: |tokens| {
        let count = tokens.number("the number of bottles", 1..=256)? as usize;
        Ok(any(Bottles(tokens.numbers(count, "a number of beans", ..)?)))
    },
    bound: "up to 5 bottles of up to 3 beans",
    small: || all_of(all_lists(1..=5, 0..=3).map(Bottles)),
    random: |rng| {
        any(Bottles(
            [rng.list(0..=15, 0..=0), rng.list(2..=2, 0..=1), rng.list(4..=4, 0..=4)].concat(),
        ))
    },
    traps: &named_inputs(&TRAPS),
    large,
};
