//! A game whose positions are a few numbers: a rule program's, or one of ours.

use crate::engine::graph::StateGraph;
use crate::engine::lister::{Budget, Lister};
use crate::rule_program::numbers::read_position;
use crate::rule_program::protocol::Dialect;
use crate::rule_program::respondent::{Quota, Respondent};
use crate::rule_program::RuleProgram;
use crate::search::Position;
use crate::text::join;

pub(crate) trait Tabulated: Lister {
    /// `None` where the table has no entry.
    fn state_of(&self, position: &[u64]) -> Option<Vec<u8>>;

    /// `None` for a state that is in no table.
    fn position_of(&self, state: &[u8]) -> Option<Position>;
}

impl<R: Respondent> Tabulated for RuleProgram<R> {
    fn state_of(&self, position: &[u64]) -> Option<Vec<u8>> {
        Some(join(position).into_bytes())
    }

    fn position_of(&self, state: &[u8]) -> Option<Position> {
        let Dialect::Numbers(numbers) = self.dialect() else { return None };
        read_position(std::str::from_utf8(state).ok()?, numbers).ok()
    }
}

/// For each move of a position, the numbers of all its parts. `None` for a move that leaves the table.
pub(crate) type Options = Vec<Option<Vec<u64>>>;

/// The moves of distinct positions that no play need reach, and the work that they took. A game owes
/// no answer there, so any failure gives `None`. Positions with no entry are left out.
pub(crate) fn options_of(
    game: &mut dyn Tabulated,
    positions: &[Position],
    Quota { time, bytes }: Quota,
) -> Option<(Vec<(Position, Options)>, usize)> {
    let mut budget = Budget { run_time: time, run_bytes: bytes, ..Budget::of_work(bytes) };
    let mut graph = StateGraph::default();
    let asked = positions.iter().filter_map(|at| Some((at, graph.root(&game.state_of(at)?))));
    let asked = Vec::from_iter(asked);
    let states = Vec::from_iter(0..graph.count_states() as u32);
    game.start_afresh();
    game.list(&mut graph, &states, &mut budget).ok()?;
    let numbers_of = |parts: &[u32]| {
        let parts = parts.iter().map(|&part| game.position_of(graph.bytes(part)));
        Some(parts.collect::<Option<Vec<Position>>>()?.concat())
    };
    let options = |state| graph.moves(state).map(|made| numbers_of(made.parts)).collect();
    let answers = asked.into_iter().map(|(position, state)| (position.clone(), options(state)));
    Some((answers.collect(), bytes - budget.work))
}
