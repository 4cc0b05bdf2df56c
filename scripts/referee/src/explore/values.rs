//! Grundy values and outcomes on a graph, by their definitions.

use super::graph::{Graph, Node};
use crate::search::{mex, Outcome};

/// The nodes, each after all that its moves lead to. `None` if there is a cycle.
pub(crate) fn ending_order(graph: &Graph) -> Option<Vec<Node>> {
    #[derive(Clone, Copy, PartialEq)]
    enum Visit {
        Never,
        Open,
        Done,
    }
    let mut visits = vec![Visit::Never; graph.count_nodes()];
    let (mut order, mut path) = (Vec::new(), Vec::new());
    for root in 0..graph.count_nodes() as Node {
        if visits[root as usize] == Visit::Never {
            visits[root as usize] = Visit::Open;
            path.push((root, graph.successors(root)));
        }
        while let Some((node, successors)) = path.last_mut() {
            match successors.find(|&next| visits[next as usize] != Visit::Done) {
                Some(next) if visits[next as usize] == Visit::Open => return None,
                Some(next) => {
                    visits[next as usize] = Visit::Open;
                    path.push((next, graph.successors(next)));
                }
                None => {
                    visits[*node as usize] = Visit::Done;
                    order.push(*node);
                    path.pop();
                }
            }
        }
    }
    Some(order)
}

/// The value of a move is the xor of its parts' values.
pub(crate) fn grundy_values(graph: &Graph, order: &[Node]) -> Vec<u32> {
    let mut values = vec![0; graph.count_nodes()];
    for &node in order {
        let options = graph
            .moves(node)
            .map(|parts| parts.fold(0, |sum, part| sum ^ values[part as usize]) as usize);
        values[node as usize] = mex(options, graph.successors(node).len()) as u32;
    }
    values
}

/// Retrograde analysis of a graph with no splits. What it never settles is drawn.
pub(crate) fn outcomes(graph: &Graph, with_no_move: Outcome) -> Vec<Outcome> {
    let nodes = 0..graph.count_nodes() as Node;
    let mut predecessors = vec![Vec::new(); nodes.len()];
    for node in nodes.clone() {
        graph.successors(node).for_each(|next| predecessors[next as usize].push(node));
    }
    let mut open_moves = Vec::from_iter(nodes.clone().map(|node| graph.successors(node).len()));
    let mut settled = Vec::from_iter(nodes.filter(|&node| open_moves[node as usize] == 0));
    let mut outcomes = vec![Outcome::Drawn; graph.count_nodes()];
    settled.iter().for_each(|&node| outcomes[node as usize] = with_no_move);
    while let Some(node) = settled.pop() {
        let is_lost = outcomes[node as usize] == Outcome::Lost;
        for &before in &predecessors[node as usize] {
            let index = before as usize;
            open_moves[index] -= 1;
            if outcomes[index] == Outcome::Drawn && (is_lost || open_moves[index] == 0) {
                outcomes[index] = if is_lost { Outcome::Won } else { Outcome::Lost };
                settled.push(before);
            }
        }
    }
    outcomes
}
