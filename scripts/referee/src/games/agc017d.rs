//! Hackenbush on a tree.

use super::prelude::*;
use crate::rules::bush::Bush;

const SAY: Verdicts = Verdicts { won: "Alice", lost: "Bob" };

struct Tree(Bush);

fn disguised(graph: Graph, rng: &mut Rng) -> Tree {
    Tree(Bush(graph.shuffled(rng, 1).flipped(rng)))
}

impl Game for Tree {
    fn rules(&self) -> Rules {
        Rules::set_by(self, self.input())
    }

    fn start(&self) -> Position {
        self.0.start()
    }

    fn moves(&self, edges: &[u64], out: &mut Moves) -> Searched<()> {
        self.0.moves(edges, out)
    }

    fn show(&self, edges: &[u64]) -> String {
        self.0.show(edges)
    }
}

impl Case for Tree {
    fn input(&self) -> String {
        let Bush(graph) = &self.0;
        format!("{}\n{}", graph.vertices, graph.edge_lines())
    }

    fn fits_judge(&self) -> bool {
        (2..=100_000).contains(&self.0 .0.vertices)
    }

    fn search(&self, search: &mut Search) -> Searched<Answer> {
        let cuts = names(search.winning(self, &self.start())?)
            .filter_map(|name| parse_move(&name, "cut _ _"));
        let either_end_first =
            cuts.flat_map(|[a, b]| [format!("cut {a} {b}"), format!("cut {b} {a}")]);
        Ok(Answer::new(SAY.say(search.first_player_wins(self)?)).with_one_of(either_end_first))
    }

    fn theorem(&self) -> Option<Answer> {
        Some(SAY.known(self.0.value(|held| held + 1) != 0))
    }

    fn mistakes(&self) -> Vec<Mistake> {
        SAY.mistakes(&[
            ("the parity of the edges", self.start().len() % 2 == 1),
            ("every branch is worth 1", self.0.value(|_| 1) != 0),
        ])
    }

    fn after(&self, name: &str) -> Option<AnyCase> {
        self.0.cut(name).map(|graph| any(Tree(Bush(graph))))
    }
}

fn large(scale: Scale, rng: &mut Rng, tests: &mut Tests) {
    let vertices = scale.pick([10, 100_000, 1_000_000, 2_000_000]);
    let mut shapes = vec![
        ("path", Graph::path(vertices)),
        ("twin_trees", Graph::tree(rng, vertices / 2, 5).doubled()),
    ];
    if scale != Scale::Limit {
        shapes.push(("random", Graph::tree(rng, vertices, vertices)));
    }
    for (name, graph) in shapes {
        tests.add_by_theorem(name, Tree(Bush(graph.shuffled_below(scale, rng, 1).flipped(rng))));
    }
}

const TRAPS: [Trap; 3] = [
    Trap {
        name: "even_edges_win",
        input: "3\n3 2\n2 1\n",
        purpose: "The parity of the number of edges does not decide the game.",
    },
    Trap {
        name: "three_stalks_lose",
        input: "7\n1 2\n1 3\n3 4\n1 5\n5 6\n6 7\n",
        purpose: "Stalks of 1, 2 and 3 edges are Nim piles whose xor is 0.",
    },
    Trap {
        name: "child_comes_first",
        input: "4\n2 4\n3 4\n4 1\n",
        purpose: "An edge may name the child first, and the edges come in any order.",
    },
];

pub static FACTS: Facts = Facts {
    judge: Some(Judge {
        name: "AtCoder AGC017 D",
        link: "https://atcoder.jp/contests/agc017/tasks/agc017_d",
    }),
    game: phrase("Hackenbush on a tree", "树上删边游戏"),
    technique: Technique::HACKENBUSH,
    idea: phrase("a stem adds 1", "子树的 SG 值加 1 再异或"),
    seconds: Stated(2),
    megabytes: Stated(256),
    comparison: Comparison::Tokens,
    moves: &["cut A B"],
    refusals: &[
        Refusal { input: "1000000000000", says: "the number of vertices (1 to 2000000)" },
        Refusal { input: "2 1 3", says: "a vertex (1 to 2)" },
        Refusal { input: "4 2 3 3 4 4 2", says: "edges that form a tree, found a cycle" },
        Refusal { input: "4 1 2 2 3 3 1", says: "edges that form a tree, found a cycle" },
        Refusal { input: "3 1 2 2 1", says: "edges that form a tree, found a cycle" },
        Refusal { input: "3 1 2 3 3", says: "edges that form a tree, found a cycle" },
    ],
    traps: &TRAPS,
    ..Facts::DEFAULT
};

pub static PROBLEM: Problem = Problem {
    id: "agc017d",
    title: "Hackenbush on a tree",
    format: Format::Single,
    shared_rules: false,
    read: |tokens| {
        let vertices = tokens.size("the number of vertices", 1)?;
        let graph = Graph::read(tokens, vertices, vertices - 1)?;
        tokens
            .require(graph.is_connected(), "edges that form a tree")
            .map(|()| any(Tree(Bush(graph))))
    },
    bound: "rooted trees on up to 7 vertices",
    small: || {
        let mut rng = Rng::new(0);
        let parents = all_lists(0..=6, 0..=5)
            .filter(|parents| (0..).zip(parents).all(|(at, &parent)| parent <= at));
        all_of(parents.map(|parents| {
            let edges = parents.iter().map(|&parent| parent as usize).zip(1..).collect();
            disguised(Graph { vertices: parents.len() + 1, edges }, &mut rng)
        }))
    },
    random: |rng| {
        let (vertices, reach) = (rng.size(8..=13), rng.size(2..=6));
        any(disguised(Graph::tree(rng, vertices, reach), rng))
    },
    traps: &named_inputs(&TRAPS),
    large,
};
