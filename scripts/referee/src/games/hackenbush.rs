//! Green Hackenbush: cut an edge, and what no longer reaches vertex 1 falls.

use super::prelude::*;

const SAY: Verdicts = Verdicts { won: "First", lost: "Second" };

/// Our solution names a cut only up to this many edges.
const MOST_EDGES_FOR_A_MOVE: usize = 5000;

/// A position is the indices of the edges that still stand.
pub struct Bush(pub Graph);

impl Bush {
    fn only(&self, edges: &[u64]) -> Graph {
        Graph {
            vertices: self.0.vertices,
            edges: edges.iter().map(|&at| self.0.edges[at as usize]).collect(),
        }
    }

    fn standing(&self, mut edges: Position) -> Position {
        let grounded = self.only(&edges).reached();
        edges.retain(|&at| grounded[self.0.edges[at as usize].0]);
        edges
    }

    /// The graph after a move `cut A B`, with the vertices that are left renumbered.
    pub fn cut(&self, name: &str) -> Option<Graph> {
        let [a, b] =
            parse_move(name, "cut _ _")?.map(|vertex: u64| (vertex as usize).wrapping_sub(1));
        let mut graph = self.0.clone();
        graph
            .edges
            .swap_remove(self.0.edges.iter().position(|&edge| edge == (a, b) || edge == (b, a))?);
        let grounded = graph.reached();
        let numbers: Vec<usize> = grounded
            .iter()
            .scan(0, |next, &kept| Some(std::mem::replace(next, *next + usize::from(kept))))
            .collect();
        let edges = graph
            .edges
            .iter()
            .filter(|edge| grounded[edge.0])
            .map(|&(a, b)| (numbers[a], numbers[b]));

        let vertices = grounded.iter().filter(|&&kept| kept).count();
        (grounded[a] || grounded[b]).then(|| Graph { vertices, edges: edges.collect() })
    }

    /// The value by the colon and fusion principles, given what a bridge makes of the value that
    /// it holds. Each edge outside a spanning tree marks both its ends with a random number, so
    /// the marks of a subtree cancel just when it hangs by a bridge.
    pub fn value(&self, bridge: fn(u64) -> u64) -> u64 {
        let (tree, grounded) = (self.0.spanning_tree(), self.0.reached());
        let mut unmet_parent = vec![None; self.0.vertices];
        tree.iter().for_each(|&(parent, child)| unmet_parent[child] = Some(parent));
        let (mut values, mut marks, mut rng) =
            (vec![0; self.0.vertices], vec![0; self.0.vertices], Rng::new(0));
        for &(a, b) in self.0.edges.iter().filter(|edge| grounded[edge.0]) {
            let mut in_tree =
                |parent, child: usize| unmet_parent[child].take_if(|met| *met == parent).is_some();
            if !in_tree(a, b) && !in_tree(b, a) {
                let mark = rng.number(1..=u64::MAX);
                values[a] ^= 1;
                marks[a] ^= mark;
                marks[b] ^= mark;
            }
        }
        for &(parent, child) in tree.iter().rev() {
            values[parent] ^=
                if marks[child] == 0 { bridge(values[child]) } else { values[child] ^ 1 };
            marks[parent] ^= marks[child];
        }
        values[0]
    }
}

fn say(value: u64) -> String {
    format!("{}{value}\n", SAY.say(value != 0))
}

impl Game for Bush {
    fn start(&self) -> Position {
        self.standing((0..self.0.edges.len() as u64).collect())
    }

    fn moves(&self, edges: &[u64], out: &mut Moves) -> Searched<()> {
        for (index, &(a, b)) in self.only(edges).edges.iter().enumerate() {
            out.spend(40 * (self.0.vertices + edges.len()))?;
            let next = self.standing([&edges[..index], &edges[index + 1..]].concat());
            out.add(&next, || format!("cut {} {}", a + 1, b + 1))?;
        }
        Ok(())
    }

    fn show(&self, edges: &[u64]) -> String {
        self.only(edges).show("-")
    }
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
    traps: &[
        ("loop_on_a_stalk", "2 2\n1 2\n2 2\n"),
        ("parallel_edges", "3 3\n1 2\n2 1\n2 3\n"),
        ("floating_edge", "3 1\n2 3\n"),
    ],
    large,
};
