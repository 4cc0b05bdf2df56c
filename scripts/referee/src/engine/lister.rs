//! What feeds the graph: a game of this crate, or a rule program.

use std::time::Duration;

use super::graph::StateGraph;
use super::State;

/// What a lister may still spend, and how large it may let the graph grow.
#[derive(Clone, Copy)]
pub(crate) struct Budget {
    /// In steps of a game, or in bytes of a rule program's output: about ten for a move.
    pub work: usize,
    pub most_states: usize,
    pub most_words: usize,
    /// For all the states' bytes together.
    pub most_bytes: usize,
    /// For one run of a rule program.
    pub run_time: Duration,
    pub run_bytes: usize,
}

/// Why a lister left some states unlisted.
pub(crate) enum Stop {
    TooManyStates,
    /// The work or the room for moves ran out at this state.
    TooManyMoves(State),
    /// A run on these states took too long. The text is a whole message.
    TooSlow(Vec<State>, String),
    /// The rules are at fault, perhaps at a known state. The text is a whole message.
    Broken(Option<State>, String),
}

impl Budget {
    /// Only the work is limited.
    pub(crate) const fn of_work(work: usize) -> Budget {
        Budget {
            work,
            most_states: 1 << 29,
            most_words: 1 << 31,
            most_bytes: 1 << 31,
            run_time: Duration::from_secs(10),
            run_bytes: 64 << 20,
        }
    }

    /// Pays for a state that has just been listed.
    pub(crate) fn pay(&mut self, work: usize, graph: &StateGraph, at: State) -> Result<(), Stop> {
        if graph.count_states() > self.most_states || graph.count_bytes() > self.most_bytes {
            return Err(Stop::TooManyStates);
        }
        let is_paid = work <= self.work && graph.count_words() <= self.most_words;
        self.work = self.work.saturating_sub(work);
        is_paid.then_some(()).ok_or(Stop::TooManyMoves(at))
    }
}

pub(crate) trait Lister {
    /// Enters the moves of states that are not yet listed.
    fn list(
        &mut self,
        graph: &mut StateGraph,
        states: &[State],
        budget: &mut Budget,
    ) -> Result<(), Stop>;

    /// How many calls of `list` have had to wait for a process, however few their states were.
    fn rounds(&self) -> usize {
        0
    }

    /// Says that the next calls follow the moves of new roots, and not those of the last call.
    fn start_afresh(&mut self) {}
}
