//! Positions by number, and the moves between them.

use std::collections::HashMap;
use std::hash::Hash;

/// The number of a position.
pub(crate) type Node = u32;

/// Numbers things in the order in which they are met.
pub(crate) struct Numbering<T> {
    pub items: Vec<Vec<T>>,
    nodes: HashMap<Vec<T>, Node>,
}

impl<T: Clone + Eq + Hash> Numbering<T> {
    pub(crate) fn new() -> Numbering<T> {
        Numbering { items: Vec::new(), nodes: HashMap::new() }
    }

    pub(crate) fn node(&mut self, item: &[T]) -> Node {
        self.nodes.get(item).copied().unwrap_or_else(|| {
            let node = self.items.len() as Node;
            self.nodes.insert(item.to_vec(), node);
            self.items.push(item.to_vec());
            node
        })
    }
}

/// The moves of nodes 0, 1, 2 and so on. A move is the list of the parts that it leaves.
#[derive(Default)]
pub(crate) struct Graph {
    /// Every part of every move. The last part of a move carries `LAST`.
    parts: Vec<Node>,
    /// Where each node's parts end.
    ends: Vec<usize>,
}

const LAST: Node = 1 << 31;

impl Graph {
    pub(crate) fn count_nodes(&self) -> usize {
        self.ends.len()
    }

    pub(crate) fn count_parts(&self) -> usize {
        self.parts.len()
    }

    /// Adds a move, of one part or more, to the node that is being listed.
    pub(crate) fn add_move(&mut self, parts: impl IntoIterator<Item = Node>) {
        self.parts.extend(parts);
        *self.parts.last_mut().expect("a move has a part") |= LAST;
    }

    /// Ends the list of one node's moves.
    pub(crate) fn end_node(&mut self) {
        self.ends.push(self.parts.len());
    }

    pub(crate) fn truncate(&mut self, nodes: usize) {
        self.ends.truncate(nodes);
        self.parts.truncate(self.ends.last().copied().unwrap_or(0));
    }

    fn listed(&self, node: Node) -> &[Node] {
        let start = node.checked_sub(1).map_or(0, |before| self.ends[before as usize]);
        &self.parts[start..self.ends[node as usize]]
    }

    pub(crate) fn moves(
        &self,
        node: Node,
    ) -> impl Iterator<Item = impl Iterator<Item = Node> + '_> {
        let moves = self.listed(node).split_inclusive(|part| part & LAST != 0);
        moves.map(|parts| parts.iter().map(|part| part & !LAST))
    }

    /// The parts of all of a node's moves.
    pub(crate) fn successors(&self, node: Node) -> impl ExactSizeIterator<Item = Node> + '_ {
        self.listed(node).iter().map(|part| part & !LAST)
    }

    pub(crate) fn has_splits(&self) -> bool {
        self.parts.iter().any(|part| part & LAST == 0)
    }
}
