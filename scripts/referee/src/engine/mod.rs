//! One graph of states and one solver, for every game. It knows no problem and no process.
//!
//! A `Lister` fills the graph with moves. The solver then gives each state its outcome, Grundy
//! value, points and length. Nothing here recurses.

mod cycles;
pub(crate) mod graph;
pub(crate) mod lister;
mod solver;
mod states;
mod sums;
#[cfg(test)]
mod tests;
pub(crate) mod value;

use graph::StateGraph;
use solver::Solver;
pub(crate) use solver::{Obstacle, Solution};
pub(crate) use states::State;
use sums::SumSearch;
use value::Goal;

/// How a sum of independent parts gets its value.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Sums {
    /// By the Sprague-Grundy theorem, where that applies: in normal play without cycles.
    ByXor,
    /// From the bare rules: the whole sum is searched as one state.
    Searched,
}

pub(crate) struct Engine {
    pub graph: StateGraph,
    solver: Solver,
    sums: SumSearch,
}

impl Engine {
    pub(crate) fn new(goal: Goal, sums: Sums) -> Engine {
        let solver = Solver::new(goal, sums);
        Engine { graph: StateGraph::default(), solver, sums: SumSearch::new(goal) }
    }

    /// The value of a sum of states, which is mostly of one. `work` pays for searched sums.
    pub(crate) fn solve(
        &mut self,
        parts: &[State],
        work: &mut usize,
    ) -> Result<Solution, Obstacle> {
        for &part in parts {
            match self.solver.settle(&self.graph, part) {
                Ok(()) | Err(Obstacle::SumsToSearch) => {}
                Err(obstacle) => return Err(obstacle),
            }
        }
        match self.solver.of_sum(parts) {
            Err(Obstacle::SumsToSearch) => self.sums.solve(&self.graph, parts, work),
            found => found,
        }
    }

    /// The value of a state that some question has already settled.
    pub(crate) fn known(&self, state: State) -> Option<Solution> {
        self.solver.known(state)
    }

    /// A state to which play can return, if the solver has met one.
    pub(crate) fn cycle(&self) -> Option<State> {
        self.solver.cycle
    }
}
