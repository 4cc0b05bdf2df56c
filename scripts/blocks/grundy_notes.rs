/// What `--explain` says of the Grundy values of a graph.
mod grundy_notes {
    use super::graph::Graph;
    use super::io::{Io, SHOWN};

    /// Gives every value if the graph is small, and works out the mex behind the highest.
    pub fn write(io: &mut Io, graph: &Graph, values: &[u32]) {
        let name = |vertex: usize| format!("g({})", vertex + 1);
        if values.len() <= SHOWN {
            let all: Vec<_> =
                (0..values.len()).map(|v| format!("{} = {}", name(v), values[v])).collect();
            io.note(format!("Grundy values: {}", all.join(", ")));
        }
        let highest = (0..values.len()).max_by_key(|&vertex| values[vertex]).unwrap_or(0);
        let mut options = Vec::new();
        for &next in graph.neighbours(highest) {
            options.push((name(next as usize), u64::from(values[next as usize])));
        }
        io.note_mex(&name(highest), &options);
    }
}
