//! Sums of parts, each searched as one position: in misere play or with cycles, no xor tells them.

use super::graph::{Graph, Node, Numbering};

/// The graph of all the sums that play can reach from some positions. It has no splits.
pub(crate) struct Sums<'a> {
    parts: &'a Graph,
    /// A sum is its parts in order, without those that have no move.
    sums: Numbering<Node>,
    pub graph: Graph,
    work_left: usize,
}

impl<'a> Sums<'a> {
    /// Work is counted in parts of sums that moves lead to.
    pub(crate) fn new(parts: &'a Graph, work: usize) -> Sums<'a> {
        Sums { parts, sums: Numbering::new(), graph: Graph::default(), work_left: work }
    }

    fn node(&mut self, sum: &mut Vec<Node>) -> Node {
        sum.retain(|&part| self.parts.successors(part).len() > 0);
        sum.sort_unstable();
        self.sums.node(sum)
    }

    /// Adds a lone part with all that it leads to, and gives its node. If the work runs out, the
    /// graph stays as it was, and nothing more may be added.
    pub(crate) fn add(&mut self, part: Node) -> Option<Node> {
        let (nodes_before, node) = (self.graph.count_nodes(), self.node(&mut vec![part]));
        while let Some(sum) = self.sums.items.get(self.graph.count_nodes()).cloned() {
            if self.list_moves(&sum).is_none() {
                self.graph.truncate(nodes_before);
                return None;
            }
        }
        Some(node)
    }

    fn list_moves(&mut self, sum: &[Node]) -> Option<()> {
        let mut next = Vec::new();
        for (place, &part) in sum.iter().enumerate() {
            if place > 0 && sum[place - 1] == part {
                continue;
            }
            for left in self.parts.moves(part) {
                next.clear();
                next.extend(sum[..place].iter().chain(&sum[place + 1..]).copied().chain(left));
                self.work_left = self.work_left.checked_sub(next.len())?;
                let node = self.node(&mut next);
                self.graph.add_move([node]);
            }
        }
        self.graph.end_node();
        Some(())
    }
}
