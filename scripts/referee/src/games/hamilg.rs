//! One player places a token on a graph; then each moves it to an unvisited neighbour.

use super::prelude::*;
use crate::rules::walk::walk_moves;

struct Walk(Graph);

/// The answer when the placer wins at just these vertices.
fn answer(starts: impl Iterator<Item = usize>) -> Answer {
    let starts: Vec<String> = starts.map(|vertex| format!("start {}", vertex + 1)).collect();
    Answer::new(starts.len()).with_one_of(starts)
}

impl Game for Walk {
    fn rules(&self) -> Rules {
        Rules::set_by(self, self.input())
    }

    fn start(&self) -> Position {
        Vec::new()
    }

    fn moves(&self, position: &[u64], out: &mut Moves) -> Searched<()> {
        walk_moves(&self.0, position, out, |vertex| (vertex + 1).to_string())
    }

    fn show(&self, position: &[u64]) -> String {
        let &[at, visited] = position else { return format!("edges {}", self.0.show("-")) };
        let visited = (1..=64).filter(|vertex| visited >> (vertex - 1) & 1 == 1);
        format!("token on {}; visited {}; edges {}", at + 1, join(visited), self.0.show("-"))
    }
}

impl Case for Walk {
    fn input(&self) -> String {
        self.0.with_sizes()
    }

    fn fits_judge(&self) -> bool {
        self.0.vertices <= 2000
            && (1..=1_000_000).contains(&self.0.edges.len())
            && self.0.is_simple()
            && self.0.is_connected()
    }

    fn share_of_total(&self) -> u64 {
        self.0.edges.len() as u64
    }

    fn search(&self, search: &mut Search) -> Searched<Answer> {
        Ok(answer(search.winning(self, &[])?.iter().map(|choice| choice.next[0] as usize)))
    }

    fn mistakes(&self) -> Vec<Mistake> {
        let reached = self.0.alternating_starts().iter().filter(|&&wins| wins).count();
        let all_if_odd = self.0.vertices % 2 * self.0.vertices;
        vec![
            ("matches without blossoms", reached.to_string()),
            ("the parity of N", all_if_odd.to_string()),
        ]
    }
}

/// A graph built to the Gallai-Edmonds structure, and how many of its first vertices win. Those
/// form odd cycles with chords; there are more cycles than hubs to match them to; the rest pair up.
fn planted(rng: &mut Rng, vertices: usize, edges: usize) -> (Graph, usize) {
    let (mut graph, mut cycles, mut winners) =
        (Graph { vertices, edges: Vec::new() }, Vec::new(), 0);
    while winners < vertices / 3 || cycles.len() < 2 {
        let length = 1 + 2 * rng.below(1 + (vertices / 10).min(12));
        graph.edges.extend((0..length).map(|at| (winners + at, winners + (at + 1) % length)));
        graph.edges.extend(
            (0..length / 2).map(|_| (winners + rng.below(length), winners + rng.below(length))),
        );
        cycles.push(winners..=winners + length - 1);
        winners += length;
    }
    let hubs = cycles.len() - 1;
    let paired = winners + hubs;
    graph.vertices -= (vertices - paired) % 2;
    for hub in 0..hubs {
        graph
            .edges
            .extend([hub, hub + 1].map(|cycle| (winners + hub, rng.size(cycles[cycle].clone()))));
    }
    graph.edges.extend((paired..graph.vertices).map(|vertex| (vertex - 1, vertex)));
    while graph.edges.len() < edges {
        let from = rng.size(winners..=graph.vertices - 1);
        graph
            .edges
            .push((from, rng.size(if from < paired { 0 } else { winners }..=graph.vertices - 1)));
    }
    (graph.simplified(), winners)
}

fn large(scale: Scale, rng: &mut Rng, tests: &mut Tests) {
    let mut add = |name: &str, mut graph: Graph, wins: &dyn Fn(usize) -> bool, rng: &mut Rng| {
        let names = if scale == Scale::Limit && name == "complete" {
            Vec::from_iter(0..graph.vertices)
        } else {
            graph.shuffle(rng, 0)
        };
        let starts = (0..graph.vertices).filter(|&vertex| wins(vertex)).map(|vertex| names[vertex]);
        let answer = answer(starts);
        tests.add(name, Walk(graph.flipped(rng)), answer);
    };
    let vertices = scale.pick([14, 2000, 20_000, 100_000]);
    for _ in 0..scale.pick([30, 100, 100, 1]) {
        let (graph, winners) = planted(rng, vertices, vertices * scale.pick([2, 5, 5, 5]));
        add("blossoms", graph, &|vertex| vertex < winners, rng);
    }
    for _ in 0..scale.pick([1, 33, 33, 1]) {
        add("paths_and_cycles", Graph::path(vertices), &|_| false, rng);
        add("paths_and_cycles", Graph::path(vertices - 1), &|vertex| vertex % 2 == 0, rng);
        add("paths_and_cycles", Graph::cycle(vertices - 1), &|_| true, rng);
    }
    add("complete", Graph::complete(scale.pick([7, 1413, 4471, 4471])), &|_| true, rng);
}

const TRAPS: [Trap; 3] = [
    Trap {
        name: "five_cycle",
        input: "5 5\n1 2\n2 3\n3 4\n4 5\n5 1\n",
        purpose: "On an odd cycle every start wins, which a search without blossoms misses.",
    },
    Trap {
        name: "two_triangles",
        input: "6 7\n1 2\n2 3\n3 1\n4 5\n5 6\n6 4\n1 4\n",
        purpose: "There is a perfect matching, though the graph has odd cycles.",
    },
    Trap {
        name: "blossom_on_a_stem",
        input: "5 5\n1 2\n2 3\n3 4\n4 5\n5 3\n",
        purpose: "A path to a winning start must pass through a blossom.",
    },
];

pub static FACTS: Facts = Facts {
    judge: Some(Judge {
        name: "CodeChef HAMILG",
        link: "https://www.codechef.com/problems/HAMILG",
    }),
    game: phrase("A token on any graph", "一般图博弈"),
    technique: Technique::MATCHINGS,
    idea: phrase("the same, with blossoms", "结论相同，改用带花树"),
    seconds: Stated(5),
    most_total: 1_000_000,
    moves: &["start V"],
    refusals: &[
        Refusal { input: "1 1000000000000", says: "the number of vertices (1 to 100000)" },
        Refusal { input: "1 2 1000000000000", says: "the number of edges (0 to 10000000)" },
        Refusal { input: "1 2 10000000 1 3", says: "a vertex (1 to 2)" },
        Refusal { input: "1 2 1 2 2", says: "an edge between two vertices, found a loop at 2" },
    ],
    traps: &TRAPS,
    ..Facts::DEFAULT
};

pub static PROBLEM: Problem = Problem {
    id: "hamilg",
    title: "A token on any graph: blossoms",
    format: Format::Counted(100),
    shared_rules: false,
    read: |tokens| Graph::read_with_sizes(tokens)?.without_loops(tokens).map(Walk).map(any),
    bound: "graphs on up to 6 vertices; on up to 4, with doubled edges too",
    small: || {
        let pairs = Graph::complete(4).edges;
        let doubled = all_lists(6..=6, 0..=2).filter(|counts| counts.contains(&2)).map(|counts| {
            let edges =
                pairs.iter().zip(counts).flat_map(|(&edge, count)| vec![edge; count as usize]);
            Graph { vertices: 4, edges: edges.collect() }
        });
        all_of((1..=6).flat_map(Graph::all).chain(doubled).map(Walk))
    },
    random: |rng| {
        let (vertices, chords) = (rng.size(7..=16), rng.size(0..=9));
        let mut graph = Graph::tree(rng, vertices, 4);
        graph.edges.extend(Graph::random(rng, vertices, chords).edges);
        any(Walk(graph.simplified().shuffled(rng, 0).flipped(rng)))
    },
    traps: &named_inputs(&TRAPS),
    large,
};
