/// Directed graphs without cycles.
mod dag {
    use super::graph::{read_edges, Graph, Loops};
    use super::io::Io;

    pub struct Dag {
        pub graph: Graph,
        /// A topological order: each vertex comes before its successors.
        pub order: Vec<usize>,
    }

    /// Reads the edges, and refuses a cycle. A vertex is placed once no edge into it is waiting.
    pub fn read(io: &mut Io, vertices: u64, edges: u64) -> Dag {
        let edges = read_edges(io, vertices, edges, Loops::Allowed);
        let graph = Graph::directed(vertices as usize, &edges);
        let mut waiting = vec![0u32; graph.vertices()];
        for edge in edges {
            waiting[edge.to as usize] += 1;
        }
        let mut order: Vec<usize> = (0..graph.vertices()).filter(|&v| waiting[v] == 0).collect();
        for done in 0..graph.vertices() {
            if done == order.len() {
                let found = format!("a cycle through vertex {}", on_a_cycle(&graph, &waiting) + 1);
                io.refuse("a graph without cycles", found);
            }
            for &next in graph.neighbours(order[done]) {
                waiting[next as usize] -= 1;
                if waiting[next as usize] == 0 {
                    order.push(next as usize);
                }
            }
        }
        Dag { graph, order }
    }

    /// Each vertex that is stuck waits for another, so a long walk backwards ends on a cycle.
    fn on_a_cycle(graph: &Graph, waiting: &[u32]) -> usize {
        let stuck: Vec<usize> = (0..graph.vertices()).filter(|&v| waiting[v] > 0).collect();
        let mut waits_for = vec![0; graph.vertices()];
        for &vertex in &stuck {
            for &next in graph.neighbours(vertex) {
                waits_for[next as usize] = vertex;
            }
        }
        let mut vertex = stuck[0];
        for _ in 0..stuck.len() {
            vertex = waits_for[vertex];
        }
        vertex
    }
}
