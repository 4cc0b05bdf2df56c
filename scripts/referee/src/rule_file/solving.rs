//! Searches many cases at once, so that they share their states and the runs of the program.
//!
//! Each new state is charged to the case that led to it. A case that costs too much is dropped, and
//! the others go on.

use std::collections::{HashMap, HashSet};
use std::sync::atomic::Ordering;
use std::time::Duration;

use super::header::Worth;
use super::instance::Instance;
use super::RuleFile;
use crate::engine::graph::Listing;
use crate::engine::lister::{Budget, Lister, Stop};
use crate::engine::{Engine, Obstacle, Solution, State, Sums};
use crate::rule_program::protocol::LONGEST_STATE;

pub(crate) const MOST_STATES: usize = 3_000_000;
pub(crate) const MOST_MOVES: usize = 50_000_000;
pub(crate) const MOST_MEGABYTES_OF_STATES: usize = 128;

/// A case may wait for states that a dropped one has left. It gets so many chances to take them over.
const PASSES: usize = 4;
/// How many unsolved states the solver may walk through in vain, in one pass.
const MOST_WALKED: usize = 2 * MOST_STATES;
const WORK_ON_SUMS: usize = 20_000_000;

/// What a search may take. Work is about the bytes that the program prints.
#[derive(Clone, Copy)]
pub(crate) struct Effort {
    pub for_a_case: usize,
    pub in_all: usize,
    /// Each asks for the states that the one before has led to.
    pub rounds: usize,
    pub run_time: Duration,
    /// Whether a run that takes too long only shows that its cases are too large.
    pub may_be_slow: bool,
}

impl Effort {
    /// For cases that the user has chosen.
    pub(crate) const FULL: Effort = Effort {
        for_a_case: usize::MAX,
        in_all: 2 << 30,
        rounds: 2000,
        run_time: Duration::from_secs(10),
        may_be_slow: false,
    };

    /// For cases that are not worth a long wait.
    pub(crate) const fn brief(for_a_case: usize, in_all: usize) -> Effort {
        Effort { for_a_case, in_all, rounds: 60, may_be_slow: true, ..Effort::FULL }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Valuation {
    pub worth: Worth,
    /// In normal play with no cycle, ending or score. It means something only in an impartial game.
    pub grundy: Option<u32>,
    /// Whether play goes on after some first move.
    pub has_play: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ruling {
    Solved(Valuation),
    Illegal,
    TooLarge,
}

impl Ruling {
    pub(crate) fn worth(self) -> Option<Worth> {
        match self {
            Ruling::Solved(valuation) => Some(valuation.worth),
            Ruling::Illegal | Ruling::TooLarge => None,
        }
    }
}

/// The search of one case.
struct Inquiry {
    root: State,
    ruling: Option<Ruling>,
    /// Its states that are yet to be listed.
    waiting: Vec<State>,
    listed: usize,
    work: usize,
}

impl Inquiry {
    fn drop_as_too_large(&mut self) {
        self.ruling = Some(Ruling::TooLarge);
        self.waiting.clear();
    }

    /// Whether its work, with half of what its waiting states are likely to take, passes a limit.
    fn will_pass(&self, limit: usize) -> bool {
        self.work + self.work / self.listed.max(1) * self.waiting.len() / 2 > limit
    }
}

impl RuleFile {
    fn valuation(&self, root: State, solution: Solution) -> Result<Valuation, String> {
        let Solution { value, has_grundy } = solution;
        let worth = match self.header.answers.is_score() {
            true => Worth::Lead(value.own_points - value.other_points),
            false => Worth::Outcome(self.header.answers.counted(value.outcome)),
        };
        self.header.answers.say(worth).ok_or_else(|| self.unnamed_draw(root))?;
        let has_play = self.engine.graph.successors(root).next().is_some();
        Ok(Valuation { worth, grundy: has_grundy.then_some(value.grundy), has_play })
    }

    /// Solves the cases whose states are all listed, and gives the others what they wait for.
    fn settle(
        &mut self,
        inquiries: &mut [Inquiry],
        work_on_sums: &mut usize,
    ) -> Result<(), String> {
        let (mut claimed, mut walked) = (HashSet::new(), 0);
        for inquiry in inquiries.iter_mut().filter(|inquiry| inquiry.ruling.is_none()) {
            if walked > MOST_WALKED {
                inquiry.drop_as_too_large();
                continue;
            }
            let solved = self.engine.solve(&[inquiry.root], work_on_sums);
            self.refuse_a_scored_cycle()?;
            match solved {
                Ok(solution) => {
                    inquiry.ruling = Some(Ruling::Solved(self.valuation(inquiry.root, solution)?))
                }
                Err(Obstacle::Illegal(state)) if state == inquiry.root => {
                    (inquiry.ruling, self.may_exclude) = (Some(Ruling::Illegal), true)
                }
                Err(Obstacle::Unlisted { mut states, unsolved }) => {
                    states.retain(|&state| claimed.insert(state));
                    inquiry.waiting = states;
                    walked += unsolved;
                }
                Err(obstacle) => match self.fault_in(&obstacle) {
                    Some(message) => return Err(message),
                    None => inquiry.drop_as_too_large(),
                },
            }
        }
        Ok(())
    }

    /// Lists every waiting state once, and charges it to its case. Tells whether any budget is left.
    fn list_a_round(
        &mut self,
        inquiries: &mut [Inquiry],
        effort: Effort,
        budget: &mut Budget,
    ) -> Result<bool, String> {
        // The states of each case stand together, so one place for each case tells whose they are.
        let (mut states, mut ends) = (Vec::new(), Vec::new());
        for inquiry in inquiries.iter_mut() {
            states.append(&mut inquiry.waiting);
            ends.push(states.len());
        }
        let known = self.engine.graph.count_states();
        let listed = self.program.list(&mut self.engine.graph, &states, budget);
        let (graph, mut owners) = (&self.engine.graph, HashMap::new());
        let mut start = 0;
        for (owner, (inquiry, &end)) in inquiries.iter_mut().zip(&ends).enumerate() {
            for &state in &states[std::mem::replace(&mut start, end)..end] {
                if graph.listing(state) == Listing::NotYet {
                    inquiry.waiting.push(state);
                }
                inquiry.listed += 1;
                inquiry.work += (graph.count_words_of(state) + 2) * (graph.bytes(state).len() + 8);
                if owner > 0 {
                    owners.insert(state, owner);
                }
            }
        }
        let owner_of = |state: State| owners.get(&state).copied().unwrap_or(0);
        for state in known as State..graph.count_states() as State {
            let parent = graph.parent(state);
            let inquiry = &mut inquiries[parent.map_or(0, owner_of)];
            inquiry.waiting.push(state);
            // A move was charged by its parent's length, but one number may spell out a board.
            let charged = parent.map_or(0, |parent| graph.bytes(parent).len()) + 8;
            inquiry.work += graph.bytes(state).len().saturating_sub(charged);
        }
        let is_spent = budget.work == 0 || graph.count_words() > budget.most_words;
        let culprits = match listed {
            Ok(()) => Vec::new(),
            Err(Stop::TooManyMoves(state)) if !is_spent => vec![state],
            Err(Stop::TooManyMoves(_) | Stop::TooManyStates) => return Ok(false),
            Err(Stop::TooSlow(states, _)) if effort.may_be_slow => states,
            Err(Stop::Broken(Some(state), message)) => {
                return Err(self.with_the_way_to(state, message))
            }
            Err(Stop::TooSlow(_, message) | Stop::Broken(None, message)) => return Err(message),
        };
        culprits.into_iter().for_each(|state| inquiries[owner_of(state)].drop_as_too_large());
        for inquiry in inquiries.iter_mut().filter(|inquiry| !inquiry.waiting.is_empty()) {
            if inquiry.will_pass(effort.for_a_case) {
                inquiry.drop_as_too_large();
            }
        }
        Ok(true)
    }

    /// Each case's ruling, and the work that it added. The error is a whole message on the rules.
    pub(crate) fn solve_with_costs(
        &mut self,
        cases: &[Instance],
        effort: Effort,
    ) -> Result<Vec<(Ruling, usize)>, String> {
        let graph = &self.engine.graph;
        let is_crowded = 3 * graph.count_states() > MOST_STATES
            || 3 * graph.count_words() > MOST_MOVES
            || 3 * graph.count_bytes() > MOST_MEGABYTES_OF_STATES << 20;
        if is_crowded {
            self.engine = Engine::new(self.goal, Sums::ByXor);
        }
        let inquire = |case: &Instance| {
            let state = self.header.shape.state(case);
            let ruling = (state.len() > LONGEST_STATE).then_some(Ruling::TooLarge);
            let root = if ruling.is_none() { self.engine.graph.root(state.as_bytes()) } else { 0 };
            Inquiry { root, ruling, waiting: Vec::new(), listed: 0, work: 0 }
        };
        let mut inquiries = Vec::from_iter(cases.iter().map(inquire));
        let mut budget = Budget {
            work: effort.in_all,
            most_states: MOST_STATES,
            most_words: MOST_MOVES,
            most_bytes: MOST_MEGABYTES_OF_STATES << 20,
            run_time: effort.run_time,
            run_bytes: effort.for_a_case.clamp(4 << 20, 32 << 20),
        };
        let (last_round, mut goes_on) = (self.program.rounds() + effort.rounds, true);
        let mut work_on_sums = WORK_ON_SUMS.min(effort.in_all);
        self.program.start_afresh();
        self.settle(&mut inquiries, &mut work_on_sums)?;
        for _ in 0..PASSES {
            while goes_on && inquiries.iter().any(|inquiry| !inquiry.waiting.is_empty()) {
                goes_on = self.list_a_round(&mut inquiries, effort, &mut budget)?
                    && self.program.rounds() < last_round
                    && !self.is_unwanted.load(Ordering::Relaxed);
            }
            let unfinished = inquiries.iter_mut().filter(|inquiry| !inquiry.waiting.is_empty());
            unfinished.for_each(Inquiry::drop_as_too_large);
            self.settle(&mut inquiries, &mut work_on_sums)?;
        }
        let result = |inquiry: Inquiry| (inquiry.ruling.unwrap_or(Ruling::TooLarge), inquiry.work);
        Ok(inquiries.into_iter().map(result).collect())
    }

    /// The cases must keep the header's promises. The error is a whole message on the rules.
    pub(crate) fn solve(
        &mut self,
        cases: &[Instance],
        effort: Effort,
    ) -> Result<Vec<Ruling>, String> {
        Ok(self.solve_with_costs(cases, effort)?.into_iter().map(|(ruling, _)| ruling).collect())
    }

    /// The states that the moves of a case lead to, if it has just been solved.
    pub(crate) fn states_after(&self, case: &Instance) -> Vec<String> {
        let graph = &self.engine.graph;
        let root = graph.find(self.header.shape.state(case).as_bytes());
        root.into_iter()
            .flat_map(|root| graph.successors(root))
            .map(|to| self.text_of(to))
            .collect()
    }
}
