//! Lower one vertex's number, and set those of its successors to anything.

use super::prelude::*;

struct Towns {
    graph: Graph,
    numbers: Vec<u64>,
    /// The search sets no number above this: the least 2^k - 1 that is at least every number.
    /// A test shows that a cap twice as large changes no outcome.
    cap: u64,
}

fn say(after: Option<&[u64]>) -> String {
    after.map_or("LOSE\n".into(), |numbers| format!("WIN\n{}", lines([numbers])))
}

impl Towns {
    fn new(graph: Graph, numbers: Vec<u64>) -> Towns {
        let cap = u64::MAX >> numbers.iter().fold(1, |all, number| all | number).leading_zeros();
        Towns { graph, numbers, cap }
    }

    /// Each vertex's level by a rule, and the xor of the numbers on each level.
    fn sums(&self, numbers: &[u64], rule: fn(&[usize]) -> usize) -> (Vec<usize>, Vec<u64>) {
        let (levels, mut sums) =
            (self.graph.fold_back(rule).expect("there is no cycle"), vec![0; numbers.len()]);
        levels.iter().zip(numbers).for_each(|(&level, number)| sums[level] ^= number);
        (levels, sums)
    }

    /// The theorem's move. It takes the last vertex that will do, and the search takes the first.
    fn by_levels(&self, rule: fn(&[usize]) -> usize, sets_successors: bool) -> String {
        let (levels, mut sums) = self.sums(&self.numbers, rule);
        let top = sums.iter().rposition(|&sum| sum != 0);
        let mut after = self.numbers.clone();
        let lowered = (0..after.len())
            .rfind(|&at| Some(levels[at]) == top && after[at] ^ sums[levels[at]] < after[at]);
        let successors =
            lowered.iter().flat_map(|&at| self.graph.successors_of(at)).filter(|_| sets_successors);
        lowered
            .into_iter()
            .chain(successors)
            .for_each(|at| after[at] ^= std::mem::take(&mut sums[levels[at]]));
        say(lowered.map(|_| &after[..]))
    }

    fn is_legal(&self, after: &[u64]) -> bool {
        let mut changed: Vec<bool> =
            self.numbers.iter().zip(after).map(|(old, new)| old != new).collect();
        // Only a changed vertex with no changed predecessor can be the one that was lowered.
        let mut may_lead = changed.clone();
        self.graph.edges.iter().for_each(|&(from, to)| may_lead[to] &= !changed[from]);
        may_lead.iter().position(|&leads| leads).is_some_and(|lowered| {
            self.graph.successors_of(lowered).chain([lowered]).for_each(|at| changed[at] = false);
            after[lowered] < self.numbers[lowered] && !changed.contains(&true)
        })
    }
}

impl Game for Towns {
    fn rules(&self) -> Rules {
        Rules::set_by(self, self.input())
    }

    fn start(&self) -> Position {
        self.numbers.clone()
    }

    fn moves(&self, numbers: &[u64], out: &mut Moves) -> Searched<()> {
        for lowered in (0..numbers.len()).filter(|&vertex| numbers[vertex] > 0) {
            out.spend(self.graph.edges.len())?;
            let mut free = sorted(self.graph.successors_of(lowered).map(|to| to as u64).collect());
            free.dedup();
            let settings = (self.cap + 1).checked_pow(free.len() as u32).ok_or(TooLarge)?;
            let mut next = numbers.to_vec();
            for (left, setting) in (0..numbers[lowered])
                .flat_map(|left| (0..settings).map(move |setting| (left, setting)))
            {
                next[lowered] = left;
                (0..).zip(&free).for_each(|(place, &to)| {
                    next[to as usize] = setting >> (place * self.cap.count_ones()) & self.cap
                });
                out.add(&next, || format!("leave {}", join(&next)))?;
            }
        }
        Ok(())
    }

    fn show(&self, numbers: &[u64]) -> String {
        format!("numbers {}; edges {}", join(numbers), self.graph.show(">"))
    }
}

impl Case for Towns {
    fn input(&self) -> String {
        format!(
            "{} {}\n{}{}",
            self.graph.vertices,
            self.graph.edges.len(),
            lines([&self.numbers]),
            self.graph.edge_lines()
        )
    }

    fn fits_judge(&self) -> bool {
        within(&self.numbers, 1..=200_000, 0..=1_000_000_000)
            && self.graph.edges.len() <= 200_000
            && self.graph.is_simple()
    }

    fn search(&self, search: &mut Search) -> Searched<Answer> {
        Ok(Answer::new(say(search
            .winning(self, &self.numbers)?
            .first()
            .map(|choice| &choice.next[..]))))
    }

    fn theorem(&self) -> Option<Answer> {
        Some(Answer::new(self.by_levels(rule::grundy, true)))
    }

    fn mistakes(&self) -> Vec<Mistake> {
        vec![
            ("levels by the longest path", self.by_levels(rule::longest_path, true)),
            ("plain Nim", self.by_levels(|_| 0, false)),
            ("leaves the successors alone", self.by_levels(rule::grundy, false)),
        ]
    }

    fn check(&self, actual: &str, expected: &str) -> Result<(), String> {
        let verdict = Tokens::new(expected)
            .word("WIN or LOSE in the expected answer", |word| ["WIN", "LOSE"].contains(&word))?;
        let mut tokens = Tokens::new(actual);
        tokens.word(verdict, |word| word == verdict)?;
        if verdict == "WIN" {
            let after =
                tokens.numbers(self.numbers.len(), "a vertex's number", ..=2 * 10u64.pow(18))?;
            tokens.require(
                self.is_legal(&after),
                "a legal move: one number lowered, and only its successors set",
            )?;
            let lost = self.sums(&after, rule::grundy).1.iter().all(|&sum| sum == 0);
            tokens.require(lost, "a move that wins, but the opponent has a winning reply")?;
        }
        tokens.require(tokens.at_end(), "nothing after the answer")
    }
}

fn large(scale: Scale, rng: &mut Rng, tests: &mut Tests) {
    let size = scale.pick([4, 200_000, 2_000_000, 2_000_000]);
    let most = scale.pick([3, (1 << 29) - 1, (1 << 29) - 1, (1 << 59) - 1]);
    for (shape, graph) in Graph::acyclic_shapes(scale, rng, size, size) {
        let mut towns =
            Towns::new(graph.shuffled_below(scale, rng, 0), rng.list(size..=size, 0..=most));
        tests.add_by_theorem(
            &format!("{shape}_won"),
            Towns::new(towns.graph.clone(), towns.start()),
        );
        if shape == "path" {
            let (levels, mut sums) = towns.sums(&towns.numbers, rule::grundy);
            (0..size).for_each(|at| towns.numbers[at] ^= std::mem::take(&mut sums[levels[at]]));
            tests.add_by_theorem("path_lost", Towns::new(towns.graph, towns.numbers));
        }
    }
}

fn small() -> Vec<Towns> {
    let numbered = Graph::all_acyclic(4).into_iter().flat_map(|graph| {
        let numbers =
            all_lists(graph.vertices..=graph.vertices, 0..=if graph.vertices < 4 { 3 } else { 1 });
        numbers.map(move |numbers| Towns::new(graph.clone(), numbers))
    });
    numbered.collect()
}

const TRAPS: [Trap; 3] = [
    Trap {
        name: "must_raise_a_successor",
        input: "3 1\n1 0 5\n1 2\n",
        purpose: "The winning move must raise a successor's number.",
    },
    Trap {
        name: "mex_is_not_depth",
        input: "3 2\n4 0 4\n1 2\n2 3\n",
        purpose: "A vertex's level is the mex of its successors' levels, not its depth.",
    },
    Trap {
        name: "result_exceeds_the_input",
        input: "4 1\n1 0 536870912 536870911\n1 2\n",
        purpose: "A number after the move may exceed 10^9.",
    },
];

pub static FACTS: Facts = Facts {
    judge: Some(Judge {
        name: "Codeforces 1149E",
        link: "https://codeforces.com/problemset/problem/1149/E",
    }),
    game: phrase("Election promises", "竞选承诺"),
    technique: Technique::DISGUISE,
    idea: phrase("Nim on each mex level", "按 mex 分层，每层一个 Nim"),
    seconds: Stated(2),
    megabytes: Stated(256),
    comparison: Comparison::Tokens,
    move_note: "the answer is a move",
    refusals: &[
        Refusal { input: "1000000000000", says: "the number of vertices (1 to 2000000)" },
        Refusal { input: "2 1000000000000", says: "the number of edges (0 to 2000000)" },
        Refusal {
            input: "1 0 1000000000000000001",
            says: "a vertex's number (0 to 1000000000000000000)",
        },
        Refusal { input: "2 1 5 5 1 3", says: "a vertex (1 to 2)" },
        Refusal {
            input: "2 2 5 5 1 2 2 1",
            says: "a graph without cycles, found a cycle through vertex 1",
        },
    ],
    traps: &TRAPS,
    ..Facts::DEFAULT
};

pub static PROBLEM: Problem = Problem {
    id: "cf1149e",
    title: "Election promises: Nim on levels",
    format: Format::Single,
    shared_rules: false,
    read: |tokens| {
        let (vertices, edges) =
            (tokens.size("the number of vertices", 1)?, tokens.size("the number of edges", 0)?);
        let numbers = tokens.numbers(vertices, "a vertex's number", ..=10u64.pow(18))?;
        Ok(any(Towns::new(Graph::read(tokens, vertices, edges)?.acyclic(tokens)?, numbers)))
    },
    bound: "acyclic graphs on up to 3 vertices with numbers up to 3, on 4 with numbers up to 1",
    small: || all_of(small()),
    random: |rng| {
        let (vertices, most) = rng.choose(&[(3, 7), (4, 3), (5, 3), (7, 1)]);
        let graph = Graph::random(rng, vertices, vertices + 1).simplified().shuffled(rng, 0);
        any(Towns::new(graph, rng.list(vertices..=vertices, 0..=most)))
    },
    traps: &named_inputs(&TRAPS),
    large,
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cap_twice_as_large_changes_no_outcome() {
        for towns in small() {
            let wider =
                Towns { cap: 2 * towns.cap + 1, ..Towns::new(towns.graph.clone(), towns.start()) };
            let wins = |game: &Towns| Search::default().first_player_wins(game).unwrap();
            assert_eq!(wins(&towns), wins(&wider), "{}", towns.input());
        }
    }

    #[test]
    fn the_checker_accepts_exactly_the_winning_moves() {
        for towns in small() {
            let winning = Search::default().winning(&towns, &towns.numbers).unwrap();
            let expected = answer_to(&towns);
            for after in all_lists(towns.numbers.len()..=towns.numbers.len(), 0..=towns.cap) {
                let accepted = towns.check(&say(Some(&after)), &expected).is_ok();
                assert_eq!(
                    accepted,
                    winning.iter().any(|choice| choice.next == after),
                    "{}{after:?}",
                    towns.input()
                );
            }
            assert_eq!(towns.check("LOSE\n", &expected).is_ok(), winning.is_empty());
        }
    }
}
