//! The text that a rule program with no header reads and prints.

use crate::engine::graph::StateGraph;
use crate::rule_program::numbers::read_position;
pub use crate::rule_program::numbers::read_positions;
use crate::rule_program::protocol::{count_lines, enter, read_line, Dialect};
use crate::search::Position;
use crate::text::join;

/// The moves of one position. Each leads to one or more parts, and each part is a position.
#[derive(Default)]
pub struct Moves(Vec<Vec<u64>>);

impl Moves {
    /// The moves of the graph's first state.
    fn listed_in(graph: &StateGraph, numbers: usize) -> Moves {
        let position = |&part| read_position(&String::from_utf8_lossy(graph.bytes(part)), numbers);
        Moves(
            graph
                .moves(0)
                .map(|made| made.parts.iter().flat_map(position).flatten().collect())
                .collect(),
        )
    }

    /// Reads a line of a rule program's output. The error says what is wrong with it.
    pub fn read(line: &str, numbers: usize) -> Result<Moves, String> {
        let mut graph = StateGraph::default();
        let state = graph.root(b"");
        read_line(&mut graph, state, line, Dialect::Numbers(numbers))?;
        Ok(Moves::listed_in(&graph, numbers))
    }

    /// For each move, the numbers of its parts.
    pub fn each(&self) -> impl Iterator<Item = &[u64]> {
        self.0.iter().map(Vec::as_slice)
    }
}

/// The moves of each position, from the output of one run. The error is a whole message.
pub fn read_output(output: &str, positions: &[Position]) -> Result<Vec<Moves>, String> {
    let read = |(line, position): (&str, &Position)| {
        let mut graph = StateGraph::default();
        let state = graph.root(join(position).as_bytes());
        enter(&mut graph, state, line, Dialect::Numbers(position.len()))?;
        Ok(Moves::listed_in(&graph, position.len()))
    };
    let moves = output.lines().zip(positions).map(read).collect::<Result<_, String>>()?;
    count_lines(output.lines().count(), positions.len(), Dialect::Numbers(0)).map(|()| moves)
}
