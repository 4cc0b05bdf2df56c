//! Tokens on a graph without cycles: move one along an edge.

use super::prelude::*;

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

    pub fn text(&self) -> String {
        let sizes = [self.graph.vertices, self.graph.edges.len(), self.tokens.len()];
        format!("{}\n{}{}", join(sizes), self.graph.edge_lines(), lines([&self.tokens]))
    }

    pub fn within_limits(&self) -> bool {
        let graph = &self.graph;
        graph.vertices <= 2000
            && graph.edges.len() <= 6000
            && (1..=graph.vertices).contains(&self.tokens.len())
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
    fn rules(&self) -> Rules {
        Rules::set_by(self, self.graph.with_sizes())
    }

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
