//! Green Hackenbush on any graph, with its Grundy value.

use super::prelude::*;
use crate::rules::bush::Bush;

const SAY: Verdicts = Verdicts { won: "First", lost: "Second" };

/// Our solution names a cut only up to this many edges.
const MOST_EDGES_FOR_A_MOVE: usize = 5000;

fn say(value: u64) -> String {
    format!("{}{value}\n", SAY.say(value != 0))
}

impl Case for Bush {
    fn input(&self) -> String {
        self.0.with_sizes()
    }

    fn fits_judge(&self) -> bool {
        self.0.vertices <= 500_000 && self.0.edges.len() <= 1_500_000
    }

    fn search(&self, search: &mut Search) -> Searched<Answer> {
        let value = search.value(self, &self.start())?.grundy;
        Ok(Answer::new(say(value.into())).with_one_of(names(search.winning(self, &self.start())?)))
    }

    fn theorem(&self) -> Option<Answer> {
        let value = self.value(|held| held + 1);
        let names_a_cut = value != 0 && self.0.edges.len() <= MOST_EDGES_FOR_A_MOVE;
        let answer = Answer::new(say(value));
        Some(if names_a_cut { answer.with(RightMove::TurnsTheVerdict) } else { answer })
    }

    fn mistakes(&self) -> Vec<Mistake> {
        let (mut no_loops, mut no_twins) = (self.0.clone(), self.0.clone());
        no_loops.edges.retain(|(a, b)| a != b);
        no_twins.edges.dedup();
        let fallen = (self.0.edges.len() - self.start().len()) as u64;
        let value = |graph: Graph| Bush(graph).value(|held| held + 1);
        vec![
            ("drops loops", say(value(no_loops))),
            ("takes parallel edges for one bridge", say(value(no_twins))),
            ("fuses across bridges", say(self.value(|held| held ^ 1))),
            ("counts what has fallen", say(value(self.0.clone()) ^ (fallen % 2))),
        ]
    }

    fn after(&self, name: &str) -> Option<AnyCase> {
        self.cut(name).map(Bush).map(any)
    }
}

fn large(scale: Scale, rng: &mut Rng, tests: &mut Tests) {
    let (vertices, edges) = (
        scale.pick([6, 500_000, 5_000_000, 5_000_000]),
        scale.pick([8, 1_500_000, 5_000_000, 5_000_000]),
    );
    let mut add = |name: &str, graph: Graph, rng: &mut Rng| {
        tests.add_by_theorem(name, Bush(graph.shuffled_below(scale, rng, 1).flipped(rng)))
    };
    let with_chords = |rng: &mut Rng, vertices: usize, reach: usize, edges: usize| {
        let mut graph = Graph::tree(rng, vertices, reach);
        let ends: Vec<usize> = (vertices - 1..edges).map(|_| rng.below(vertices)).collect();
        graph.edges.extend(ends.into_iter().map(|end| (end, end - rng.below(reach.min(end + 1)))));
        graph
    };
    add("path", Graph::path(vertices), rng);
    add("cycle", Graph::cycle(vertices), rng);
    if scale != Scale::Limit {
        let few = edges.min(MOST_EDGES_FOR_A_MOVE);
        add("names_a_cut", with_chords(rng, few * 3 / 4, 4, few), rng);
        add("twin_bushes", with_chords(rng, vertices / 2, 4, vertices / 2).doubled(), rng);
        add("random", with_chords(rng, vertices, vertices, edges), rng);
    }
}

const TRAPS: [Trap; 3] = [
    Trap {
        name: "loop_on_a_stalk",
        input: "2 2\n1 2\n2 2\n",
        purpose: "A loop is an edge that can be cut, and is worth 1.",
    },
    Trap {
        name: "parallel_edges",
        input: "3 3\n1 2\n2 1\n2 3\n",
        purpose: "Two parallel edges form a cycle, so neither is a bridge.",
    },
    Trap {
        name: "floating_edge",
        input: "3 1\n2 3\n",
        purpose: "An edge that does not reach the ground does not count.",
    },
];

pub static FACTS: Facts = Facts {
    game: phrase("Green Hackenbush", "无向图删边游戏"),
    technique: Technique::HACKENBUSH,
    idea: phrase("fuse every cycle", "把每个环缩成点"),
    moves: &["cut A B"],
    move_note: "up to 5,000 edges",
    most_scanf_ratio: 2.5,
    in_time_unoptimised: false,
    refusals: &[
        Refusal { input: "1000000000000", says: "the number of vertices (1 to 5000000)" },
        Refusal { input: "2 1000000000000", says: "the number of edges (0 to 5000000)" },
        Refusal { input: "2 1 3 1", says: "a vertex (1 to 2)" },
    ],
    traps: &TRAPS,
    ..Facts::DEFAULT
};

pub static PROBLEM: Problem = Problem {
    id: "hackenbush",
    title: "Green Hackenbush on any graph",
    format: Format::Single,
    shared_rules: false,
    read: |tokens| Graph::read_with_sizes(tokens).map(Bush).map(any),
    bound: "up to 4 vertices and 5 edges, with loops and parallel edges",
    small: || {
        let ends =
            all_sorted(2..=2, 0..=3).into_iter().map(|ends| (ends[0] as usize, ends[1] as usize));
        let ends: Vec<(usize, usize)> = ends.collect();
        all_of(all_sorted(0..=5, 0..=9).into_iter().map(|chosen| {
            let edges: Vec<(usize, usize)> = chosen.iter().map(|&at| ends[at as usize]).collect();
            Bush(Graph { vertices: edges.iter().fold(1, |most, edge| most.max(edge.1 + 1)), edges })
        }))
    },
    random: |rng| {
        let vertices = rng.size(5..=9);
        let mut graph = Graph::tree(rng, vertices, 3);
        graph.edges.swap_remove(rng.below(vertices - 1));
        graph
            .edges
            .extend((0..rng.size(1..=4)).map(|_| (rng.below(vertices), rng.below(vertices))));
        any(Bush(graph.shuffled(rng, 1).flipped(rng)))
    },
    traps: &named_inputs(&TRAPS),
    large,
};
