//! The heaviest independent set of a product of three graphs, found in the product itself.

use super::prelude::*;

const MODULUS: u64 = 998_244_353;
const MOST_VERTICES_TO_SEARCH: usize = 8;

type Triple = [usize; 3];

/// A weight, as its digits in base 10^18 from the highest down. No digit ever carries.
type Weight = Vec<u32>;

/// The edges go from lower to higher vertices or the other way, as the input has them.
struct Product([Graph; 3]);

fn powers() -> impl Iterator<Item = u64> {
    std::iter::successors(Some(1), |power| Some(power * (10u64.pow(18) % MODULUS) % MODULUS))
}

impl Product {
    fn joined(&self, a: Triple, b: Triple) -> bool {
        let mut differing = (0..3).filter(|&place| a[place] != b[place]);
        let (Some(at), None) = (differing.next(), differing.next()) else { return false };
        self.0[at].edges.iter().any(|&edge| edge == (a[at], b[at]) || edge == (b[at], a[at]))
    }

    /// Branch and bound: the first open triple is in the set or it is not.
    fn heaviest(&self, taken: &Weight, mut open: &[Triple], best: &mut Weight) {
        let plus = |triples: &[Triple]| {
            let mut weight = taken.clone();
            triples
                .iter()
                .for_each(|triple| weight[taken.len() - 1 - triple.iter().sum::<usize>()] += 1);
            weight
        };
        while plus(open) > *best {
            let Some((&first, rest)) = open.split_first() else { return best.clone_from(taken) };
            let apart: Vec<Triple> =
                rest.iter().copied().filter(|&other| !self.joined(first, other)).collect();
            self.heaviest(&plus(&[first]), &apart, best);
            open = rest;
        }
    }

    /// The theorem: the triples whose three values, by a rule, have an xor of 0.
    fn by_values(&self, rule: fn(&[usize]) -> usize) -> String {
        let [first, second, third] = self.0.clone().map(|graph| {
            let values = graph.simplified().fold_back(rule).expect("every edge leads up");
            let mut totals = vec![0; values.iter().max().map_or(0, |most| most + 1)];
            values
                .iter()
                .zip(powers().skip(1))
                .for_each(|(&value, weight)| totals[value] = (totals[value] + weight) % MODULUS);
            totals
        });
        let pairs = (0..first.len()).flat_map(|x| (0..second.len()).map(move |y| (x, y)));
        let weights = pairs.map(|(x, y)| {
            first[x] * second[y] % MODULUS * third.get(x ^ y).unwrap_or(&0) % MODULUS
        });
        (weights.sum::<u64>() % MODULUS).to_string()
    }
}

/// For `play`: three tokens start on vertex 1, and a move takes one of them up an edge.
impl Game for Product {
    fn rules(&self) -> Rules {
        Rules::set_by(self, self.input())
    }

    fn start(&self) -> Position {
        vec![1, 1, 1]
    }

    fn moves(&self, tokens: &[u64], out: &mut Moves) -> Searched<()> {
        for (place, graph) in self.0.iter().enumerate() {
            out.spend(graph.edges.len())?;
            let up = graph.edges.iter().filter(|&&(a, b)| a.min(b) as u64 + 1 == tokens[place]);
            for to in up.map(|&(a, b)| a.max(b) as u64 + 1) {
                out.add(&with(tokens, place, to), || format!("token {} to {to}", place + 1))?;
            }
        }
        Ok(())
    }
}

impl Case for Product {
    fn input(&self) -> String {
        let graphs =
            self.0.each_ref().map(|graph| format!("{}\n{}", graph.edges.len(), graph.edge_lines()));
        format!("{}\n{}", self.0[0].vertices, graphs.concat())
    }

    fn fits_judge(&self) -> bool {
        self.0.iter().all(|graph| {
            graph.vertices <= 100_000
                && (1..=100_000).contains(&graph.edges.len())
                && graph.is_simple()
        })
    }

    fn search(&self, _: &mut Search) -> Searched<Answer> {
        let vertices = Some(self.0[0].vertices)
            .filter(|&count| count <= MOST_VERTICES_TO_SEARCH)
            .ok_or(TooLarge)?;
        let mut triples: Vec<Triple> = all_lists(3..=3, 0..=vertices as u64 - 1)
            .map(|list| [0, 1, 2].map(|at| list[at] as usize))
            .collect();
        triples.sort_by_key(|triple| std::cmp::Reverse(triple.iter().sum::<usize>()));
        let mut best = vec![0; 3 * vertices - 2];
        self.heaviest(&best.clone(), &triples, &mut best);
        let digits = best.iter().rev().zip(powers().skip(3));
        Ok(Answer::new(
            digits.map(|(&digit, power)| u64::from(digit) * power).sum::<u64>() % MODULUS,
        ))
    }

    fn theorem(&self) -> Option<Answer> {
        Some(Answer::new(self.by_values(rule::grundy)))
    }

    fn asks_for_play(&self) -> bool {
        false
    }

    fn mistakes(&self) -> Vec<Mistake> {
        let one_way = self.0.clone().map(|mut graph| {
            graph.edges.retain(|(a, b)| a < b);
            graph
        });
        vec![
            ("xor of won and lost", self.by_values(rule::wins)),
            ("expects the lower end first", Product(one_way).by_values(rule::grundy)),
        ]
    }
}

fn large(scale: Scale, rng: &mut Rng, tests: &mut Tests) {
    let (vertices, edges) = (
        scale.pick([6, 100_000, 1_000_000, 1_000_000]),
        scale.pick([10, 100_000, 1_000_000, 2_000_000]),
    );
    let mut shapes = Graph::acyclic_shapes(scale, rng, vertices, edges);
    if scale == Scale::Limit {
        shapes.push(("highest_values", Graph::complete_within(edges)));
    }
    for (shape, graph) in shapes {
        let copies = [(); 3].map(|()| {
            let mut copy = graph.clone().flipped(rng);
            rng.shuffle(&mut copy.edges);
            copy.edges.pop();
            copy
        });
        tests.add_by_theorem(shape, Product(copies));
    }
}

const TRAPS: [Trap; 2] = [
    Trap {
        name: "higher_end_first",
        input: "3\n1\n3 1\n1\n2 1\n1\n3 2\n",
        purpose: "An edge may name its higher end first.",
    },
    Trap {
        name: "three_triangles",
        input: "3\n3\n1 2\n1 3\n2 3\n3\n1 2\n1 3\n2 3\n3\n1 2\n1 3\n2 3\n",
        purpose: "Grundy values above 1 matter: won and lost alone do not add up.",
    },
];

pub static FACTS: Facts = Facts {
    judge: Some(Judge {
        name: "AtCoder AGC043 C",
        link: "https://atcoder.jp/contests/agc043/tasks/agc043_c",
    }),
    game: phrase("Giant graph", "三个图的乘积"),
    technique: Technique::DISGUISE,
    idea: phrase("the greedy set is the lost positions", "贪心选出的点恰是必败态"),
    seconds: Stated(2),
    megabytes: Stated(1024),
    comparison: Comparison::Tokens,
    refusals: &[
        Refusal { input: "1000000000000", says: "the number of vertices (1 to 1000000)" },
        Refusal { input: "2 1000000000000", says: "the number of edges (0 to 2000000)" },
        Refusal { input: "2 0 1 1 3", says: "a vertex (1 to 2)" },
        Refusal { input: "2 0 0 1 2 2", says: "an edge between two vertices, found a loop at 2" },
    ],
    traps: &TRAPS,
    ..Facts::DEFAULT
};

pub static PROBLEM: Problem = Problem {
    id: "agc043c",
    title: "Giant graph: an optimisation that is a game",
    format: Format::Single,
    shared_rules: false,
    read: |tokens| {
        let vertices = tokens.size("the number of vertices", 1)?;
        let mut graph = || {
            let edges = tokens.size("the number of edges", 0)?;
            Graph::read(tokens, vertices, edges)?.without_loops(tokens)
        };
        Ok(any(Product([graph()?, graph()?, graph()?])))
    },
    bound: "three graphs on up to 3 vertices",
    small: || {
        all_of((1..=3).flat_map(|vertices| {
            let graphs: Vec<Graph> = Graph::all(vertices).collect();
            all_lists(3..=3, 0..=graphs.len() as u64 - 1)
                .map(move |chosen| Product([0, 1, 2].map(|at| graphs[chosen[at] as usize].clone())))
        }))
    },
    random: |rng| {
        let vertices = rng.size(4..=6);
        any(Product([2, 5, 12].map(|edges| {
            let graph = Graph::random(rng, vertices, edges);
            if rng.one_in(8) {
                graph
            } else {
                graph.simplified().flipped(rng)
            }
        })))
    },
    traps: &named_inputs(&TRAPS),
    large,
};
