//! Fibonacci Nim: each move takes at most twice as much as the one before.

use super::prelude::*;

/// A position is the heap, and the most that may be taken from it.
struct Heap(u64);

fn terms(heap: u64) -> Vec<u64> {
    let numbers = fibonacci(heap);
    zeckendorf(heap).into_iter().map(|place| numbers[place]).collect()
}

impl Game for Heap {
    fn rules(&self) -> Rules {
        Rules::fixed(self)
    }

    fn start(&self) -> Position {
        vec![self.0, self.0]
    }

    fn moves(&self, position: &[u64], out: &mut Moves) -> Searched<()> {
        (1..=position[1]).try_for_each(|take| {
            let left = position[0] - take;
            out.add(&[left, left.min(2 * take)], || format!("take {take}"))
        })
    }

    fn show(&self, position: &[u64]) -> String {
        format!("{} stones, of which up to {} may be taken", position[0], position[1])
    }
}

impl Case for Heap {
    fn input(&self) -> String {
        format!("{}\n", self.0)
    }

    fn fits_judge(&self) -> bool {
        (2..=10u64.pow(15)).contains(&self.0)
    }

    fn search(&self, search: &mut Search) -> Searched<Answer> {
        let winning = search.winning(self, &self.start())?;
        Ok(Answer::new(self.0 - winning[0].next[0]).with_one_of(names(winning)))
    }

    fn theorem(&self) -> Option<Answer> {
        let least = terms(self.0).pop()?;
        Some(Answer::new(least).with_one_of([format!("take {least}")]))
    }

    fn mistakes(&self) -> Vec<Mistake> {
        let say = |take: Option<u64>| take.unwrap_or(0).to_string();
        let rest = self.0 - terms(self.0)[0];
        vec![
            (
                "goes down to the nearest Fibonacci number",
                say(Some(if rest == 0 { self.0 } else { rest })),
            ),
            ("reads 32 bits", say(terms(u64::from(self.0 as u32)).pop())),
        ]
    }
}

fn large(scale: Scale, rng: &mut Rng, tests: &mut Tests) {
    let most = scale.pick([100, 10u64.pow(15), 10u64.pow(16), u64::MAX]);
    let [.., far, _, near, top] = fibonacci(most)[..] else { unreachable!("there are enough") };
    let heaps = [
        ("the_limit", most),
        ("fibonacci", top),
        ("below_fibonacci", top - 1),
        ("two_terms", near + far),
    ];
    for (name, heap) in heaps.into_iter().chain([("random", rng.number(most / 2..=most))]) {
        tests.add_by_theorem(name, Heap(heap));
    }
}

const TRAPS: [Trap; 3] = [
    Trap {
        name: "must_take_all",
        input: "89\n",
        purpose: "A Fibonacci number can be won only by taking it all.",
    },
    Trap {
        name: "three_terms",
        input: "12\n",
        purpose: "The answer is the least term of the Zeckendorf form, not all that the largest term leaves.",
    },
    Trap {
        name: "past_32_bits",
        input: "4807526976\n",
        purpose: "The heap does not fit in 32 bits.",
    },
];

pub static FACTS: Facts = Facts {
    judge: Some(Judge { name: "Luogu P6487", link: "https://www.luogu.com.cn/problem/P6487" }),
    game: phrase("Fibonacci Nim", "斐波那契博弈"),
    technique: Technique::PATTERNS,
    idea: phrase("take the least Zeckendorf term", "取齐肯多夫表示的最小项"),
    megabytes: Assumed(32),
    moves: &["take K"],
    refusals: &[Refusal { input: "0", says: "expected a heap size" }],
    traps: &TRAPS,
    table: Some(Table {
        aliases: &["fibonacci"],
        rules: |_| "1".into(),
        parameters: &["n", "k"],
        least: 1,
        position: |numbers, _| (numbers[1] <= numbers[0]).then(|| numbers.to_vec()),
        legend: "a row is a heap, and a column the most that may be taken",
        ..Table::DEFAULT
    }),
    ..Facts::DEFAULT
};

pub static PROBLEM: Problem = Problem {
    id: "p6487",
    title: "Fibonacci Nim",
    format: Format::Single,
    shared_rules: true,
    read: |tokens| Ok(any(Heap(tokens.number("a heap size", 1..)?))),
    bound: "heaps up to 250",
    small: || all_of((1..=250).map(Heap)),
    random: |rng| any(Heap(rng.number(251..=420))),
    traps: &named_inputs(&TRAPS),
    large,
};
