//! Tokens on a graph without cycles: move one along an edge.

use super::prelude::*;

const SAY: Verdicts = Verdicts { won: "win", lost: "lose" };

/// A position is the tokens' vertices, counted from 1 and sorted.
#[derive(Clone)]
pub struct Board {
    pub graph: Graph,
    pub tokens: Vec<u64>,
}

impl Board {
    pub fn read(tokens: &mut Tokens) -> Parsed<Board> {
        let (vertices, edges) =
            (tokens.size("the number of vertices", 1)?, tokens.size("the number of edges", 0)?);
        let count = tokens.size("the number of tokens", 0)?;
        let graph = Graph::read(tokens, vertices, edges)?.acyclic(tokens)?;
        Ok(Board { graph, tokens: tokens.numbers(count, "a vertex", 1..=vertices as u64)? })
    }

    /// What a rule gives for the vertex of each token.
    pub fn values(&self, rule: fn(&[usize]) -> usize) -> Vec<u64> {
        let values = self.graph.fold_back(rule).expect("there is no cycle");
        self.tokens.iter().map(|&vertex| values[vertex as usize - 1] as u64).collect()
    }

    pub fn moved(&self, name: &str) -> Option<Board> {
        let [from, to] = parse_move(name, "token from _ to _")?;
        let token = self.tokens.iter().position(|&vertex| vertex == from)?;
        self.graph.successors_of(from as usize - 1).find(|&next| next as u64 + 1 == to)?;
        Some(Board { graph: self.graph.clone(), tokens: with(&self.tokens, token, to) })
    }

    pub fn small() -> Vec<Board> {
        let boards = Graph::all_acyclic(4).into_iter().flat_map(|graph| {
            all_sorted(1..=3, 1..=graph.vertices as u64)
                .into_iter()
                .map(move |tokens| Board { graph: graph.clone(), tokens })
        });
        boards.collect()
    }

    pub fn random(rng: &mut Rng) -> Board {
        let (vertices, edges) = (rng.size(5..=10), rng.size(4..=24));
        Board {
            graph: Graph::random(rng, vertices, edges).shuffled(rng, 0),
            tokens: rng.list(1..=4, 1..=vertices as u64),
        }
    }

    /// Each shape with tokens in pairs, and then with one more on a vertex of non-zero value.
    pub fn large(scale: Scale, rng: &mut Rng) -> Vec<(String, Board)> {
        let (vertices, edges) =
            (scale.pick([6, 2000, 20_000, 2_000_000]), scale.pick([10, 6000, 60_000, 2_000_000]));
        let mut boards = Vec::new();
        for (shape, graph) in Graph::acyclic_shapes(scale, rng, vertices, edges) {
            let graph = graph.shuffled_below(scale, rng, 0);
            let values = graph.fold_back(rule::grundy).expect("there is no cycle");
            let best =
                (1..).zip(values).max_by_key(|&(_, value)| value).map_or(1, |(vertex, _)| vertex);
            let pairs =
                with(&rng.list(vertices / 2 - 1..=vertices / 2 - 1, 1..=vertices as u64), 0, best)
                    .repeat(2);
            let one_more = [&pairs[..], &[best]].concat();
            boards
                .push((format!("{shape}_in_pairs"), Board { graph: graph.clone(), tokens: pairs }));
            boards.push((format!("{shape}_one_more"), Board { graph, tokens: one_more }));
        }
        boards
    }
}

impl Game for Board {
    fn start(&self) -> Position {
        sorted(self.tokens.clone())
    }

    fn moves(&self, tokens: &[u64], out: &mut Moves) -> Searched<()> {
        for (token, &from) in
            tokens.iter().enumerate().filter(|&(at, from)| at == 0 || tokens[at - 1] != *from)
        {
            out.spend(self.graph.edges.len())?;
            for to in self.graph.successors_of(from as usize - 1).map(|to| to as u64 + 1) {
                out.add(&sorted(with(tokens, token, to)), || format!("token from {from} to {to}"))?;
            }
        }
        Ok(())
    }

    fn show(&self, tokens: &[u64]) -> String {
        format!("tokens on {}; edges {}", join(tokens), self.graph.show(">"))
    }
}

impl Case for Board {
    fn input(&self) -> String {
        let sizes = [self.graph.vertices, self.graph.edges.len(), self.tokens.len()];
        format!("{}\n{}{}", join(sizes), self.graph.edge_lines(), lines([&self.tokens]))
    }

    fn fits_judge(&self) -> bool {
        let graph = &self.graph;
        graph.vertices <= 2000
            && graph.edges.len() <= 6000
            && (1..=graph.vertices).contains(&self.tokens.len())
    }

    fn search(&self, search: &mut Search) -> Searched<Answer> {
        SAY.search(self, search)
    }

    fn theorem(&self) -> Option<Answer> {
        Some(SAY.known(xor(self.values(rule::grundy)) != 0))
    }

    fn mistakes(&self) -> Vec<Mistake> {
        let wins_by = |rule| xor(self.values(rule)) != 0;
        SAY.mistakes(&[
            ("xor of won and lost", wins_by(rule::wins)),
            ("the longest path for the mex", wins_by(rule::longest_path)),
        ])
    }

    fn after(&self, name: &str) -> Option<AnyCase> {
        self.moved(name).map(any)
    }
}

pub static PROBLEM: Problem = Problem {
    id: "loj10243",
    title: "Tokens on a graph: the Sprague-Grundy theorem",
    format: Format::Single,
    shared_rules: false,
    read: |tokens| Board::read(tokens).map(any),
    bound: "acyclic graphs on up to 4 vertices, up to 3 tokens",
    small: || all_of(Board::small()),
    random: |rng| any(Board::random(rng)),
    traps: &[
        ("two_won_tokens", "3 3 2\n1 2\n1 3\n2 3\n1 2\n"),
        ("tokens_share_a_vertex", "2 1 2\n2 1\n2 2\n"),
        ("mex_is_not_max", "3 2 1\n3 2\n2 1\n3\n"),
    ],
    large: |scale, rng, tests| {
        Board::large(scale, rng)
            .into_iter()
            .for_each(|(name, board)| tests.add_by_theorem(&name, board))
    },
};
