//! Fills a table by asking the rules for the moves of its positions, and of all that those lead to.
//!
//! The table grows in stages. If the user has not chosen its size, it ends at the last stage that
//! the budget paid for. The budget counts work and not time, so the size is the same in every run.

use std::time::Instant;

use super::graph::{Graph, Node, Numbering};
use super::lookahead::Lookahead;
use super::pace::{Pace, MOST_BYTES_FOR_A_RUN, TIME_FOR_A_RUN};
use super::protocol::Moves;
use super::rules::{ask, Allowance, Failure, Rules};
use super::sums::Sums;
use super::table::{largest, Cell, Extent, Kind, Table};
use super::values::{ending_order, grundy_values, outcomes};
use crate::search::{Outcome, Position};
use crate::text::join;

/// The most positions in a table that the user asks for.
pub const MOST_IN_A_TABLE: u64 = 1_100_000;

/// The stages, in 128ths of the extent.
const STAGES: [u64; 10] = [1, 2, 4, 8, 16, 32, 48, 64, 96, 128];

/// Moves that climb may only lead into the next stage, so an early stage follows them just so far.
const ROUNDS_IN_AN_EARLY_STAGE: usize = 3;

#[derive(Clone, Copy)]
pub struct Request {
    pub extent: Extent,
    /// Whether a smaller table will do.
    pub may_shrink: bool,
    pub misere: bool,
}

struct Budget {
    /// Of the rule program's output.
    bytes: usize,
    /// Each asks for the positions that the one before has led to.
    rounds: usize,
    positions: usize,
    parts: usize,
    work_on_sums: usize,
}

impl Budget {
    const USUAL: Budget = Budget {
        bytes: 20 << 20,
        rounds: 150,
        positions: 300_000,
        parts: 10_000_000,
        work_on_sums: 20_000_000,
    };
    const LARGE: Budget = Budget {
        bytes: 1 << 30,
        rounds: 400,
        positions: 3_000_000,
        parts: 120_000_000,
        work_on_sums: 150_000_000,
    };
}

enum Stop {
    /// The rules are at fault.
    Broken(String),
    /// The budget is spent, for this reason.
    Spent(String),
}

fn too_many_moves(position: &[u64]) -> Stop {
    Stop::Spent(format!(
        "the rule program lists too many moves, by position {}\n\
         If it does not print without end, give a smaller --size.",
        join(position)
    ))
}

struct Survey<'a> {
    rules: &'a mut dyn Rules,
    progress: &'a dyn Fn(&str),
    left: Budget,
    /// Those past the graph's nodes are yet to be asked for.
    positions: Numbering<u64>,
    graph: Graph,
    /// For each position that a move has led to, where that move started.
    sources: Vec<Option<Node>>,
    lookahead: Lookahead,
    pace: Pace,
}

impl Survey<'_> {
    fn is_closed(&self) -> bool {
        self.graph.count_nodes() == self.positions.items.len()
    }

    fn never_ends(&self) -> Stop {
        let newest = join(self.positions.items.last().into_iter().flatten());
        Stop::Spent(format!(
            "the game's positions never seem to end: moves still lead to new ones, such as {newest}\n\
             If they do end, give a --size that holds more of them."
        ))
    }

    /// Asks for the moves of some of the waiting positions, as many as make a short run.
    fn ask_batch(&mut self, end: usize) -> Result<(), Stop> {
        let start = self.graph.count_nodes();
        let batch: &[Position] =
            &self.positions.items[start..end.min(start + self.pace.batch_length)];
        let last = join(&batch[batch.len() - 1]);
        (self.progress)(&format!("asking for moves: {start} positions done, now at {last}"));
        let bytes = self.left.bytes.min(MOST_BYTES_FOR_A_RUN);
        let began = Instant::now();
        let (answers, bytes) =
            match ask(self.rules, batch, Allowance { time: TIME_FOR_A_RUN, bytes }) {
                Ok(answered) => answered,
                Err(Failure::Broken(message)) => return Err(Stop::Broken(message)),
                Err(Failure::TooMuch) if bytes < self.left.bytes && batch.len() > 1 => {
                    self.pace.batch_length = batch.len().div_ceil(8);
                    return Ok(());
                }
                Err(Failure::TooMuch) => return Err(too_many_moves(&batch[batch.len() - 1])),
            };
        self.pace.note(batch.len(), began.elapsed(), bytes);
        self.left.bytes = self.left.bytes.saturating_sub(bytes);
        answers.iter().try_for_each(|moves| self.record(moves))
    }

    /// Enters the moves of the first waiting position.
    fn record(&mut self, moves: &Moves) -> Result<(), Stop> {
        let (node, numbers) = (self.graph.count_nodes(), self.positions.items[0].len());
        for parts in moves.each() {
            self.graph.add_move(parts.chunks(numbers).map(|part| self.positions.node(part)));
        }
        self.graph.end_node();
        self.sources.resize(self.positions.items.len(), Some(node as Node));
        if self.positions.items.len() > self.left.positions {
            Err(self.never_ends())
        } else if self.graph.count_parts() > self.left.parts {
            Err(too_many_moves(&self.positions.items[node]))
        } else {
            Ok(())
        }
    }

    /// Enters the waiting positions for as long as a guess at them was right.
    fn look_ahead(&mut self) -> Result<(), Stop> {
        let positions = &self.positions.items;
        let step =
            |to: usize| Some((&positions[self.sources[to]? as usize][..], &positions[to][..]));
        let steps = Vec::from_iter((self.graph.count_nodes()..positions.len()).filter_map(step));
        self.lookahead.follow(self.rules, &steps);
        loop {
            let waiting = self.positions.items.get(self.graph.count_nodes());
            let Some(moves) = waiting.and_then(|at| self.lookahead.take(at)) else { return Ok(()) };
            self.record(&moves)?;
        }
    }

    /// Adds the positions of a stage, and follows their moves for some rounds.
    fn run_stage(&mut self, stage: Extent, most_rounds: usize) -> Result<(), Stop> {
        for position in stage.positions() {
            self.positions.node(&position);
        }
        self.sources.resize(self.positions.items.len(), None);
        for round in 0..most_rounds {
            if round > ROUNDS_IN_AN_EARLY_STAGE && !self.is_closed() {
                self.look_ahead()?;
            }
            if self.is_closed() {
                break;
            }
            self.left.rounds = self.left.rounds.checked_sub(1).ok_or_else(|| self.never_ends())?;
            let waiting = self.positions.items.len();
            while self.graph.count_nodes() < waiting {
                self.ask_batch(waiting)?;
            }
        }
        Ok(())
    }

    /// Gives the largest stage whose moves were followed to the end, and cuts the graph down to it.
    fn run(&mut self, request: Request) -> Result<Extent, String> {
        let extent = request.extent;
        let mut closed = None;
        for share in STAGES {
            let stage = extent.up_to(extent.from + (extent.size - extent.from) * share / 128);
            let rounds = if stage == extent { usize::MAX } else { ROUNDS_IN_AN_EARLY_STAGE };
            match (self.run_stage(stage, rounds), closed) {
                (Ok(()), _) if self.is_closed() => closed = Some((stage, self.graph.count_nodes())),
                (Ok(()), _) => {}
                (Err(Stop::Spent(_)), Some((stage, nodes))) if will_do(request, stage) => {
                    self.graph.truncate(nodes);
                    self.positions.items.truncate(nodes);
                    return Ok(stage);
                }
                (Err(Stop::Spent(message) | Stop::Broken(message)), _) => return Err(message),
            }
        }
        Ok(extent)
    }
}

/// Whether a smaller table than was asked for is allowed, and worth showing.
fn will_do(request: Request, smaller: Extent) -> bool {
    request.may_shrink && smaller.count() >= 8
}

/// The outcomes of a game that splits, for as many positions as the work pays for, smallest first.
fn outcomes_of_sums(
    survey: &Survey,
    with_no_move: Outcome,
) -> (Vec<Option<Outcome>>, Option<Position>) {
    let positions = &survey.positions.items;
    let mut order = Vec::from_iter(0..positions.len());
    order.sort_by_key(|&index| largest(&positions[index]));
    let mut sums = Sums::new(&survey.graph, survey.left.work_on_sums);
    let (mut nodes, mut too_large) = (vec![None; positions.len()], None);
    for index in order {
        (survey.progress)(&format!("searching the sums that follow {}", join(&positions[index])));
        nodes[index] = sums.add(index as Node);
        if nodes[index].is_none() {
            too_large = Some(positions[index].clone());
            break;
        }
    }
    let outcomes = outcomes(&sums.graph, with_no_move);
    (nodes.into_iter().map(|node| Some(outcomes[node? as usize])).collect(), too_large)
}

/// The table of a game. `progress` hears how far it is. The error is a whole message.
pub fn survey(
    rules: &mut dyn Rules,
    request: Request,
    progress: &dyn Fn(&str),
) -> Result<Table, String> {
    let mut survey = Survey {
        rules,
        progress,
        left: if request.may_shrink { Budget::USUAL } else { Budget::LARGE },
        positions: Numbering::new(),
        graph: Graph::default(),
        sources: Vec::new(),
        lookahead: Lookahead::new(),
        pace: Pace::new(),
    };
    let mut extent = survey.run(request)?;
    let (graph, order) = (&survey.graph, ending_order(&survey.graph));
    let with_no_move = if request.misere { Outcome::Won } else { Outcome::Lost };
    let kind = match order {
        None => Kind::Cyclic,
        Some(_) if request.misere => Kind::Outcomes,
        Some(_) => Kind::Grundy,
    };
    let of_outcome = |outcome: Outcome| Cell { outcome, grundy: 0 };
    let cells: Vec<Option<Cell>> = match order {
        Some(order) if kind == Kind::Grundy => {
            grundy_values(graph, &order).into_iter().map(Cell::of_grundy).map(Some).collect()
        }
        _ if graph.has_splits() => {
            let (outcomes, too_large) = outcomes_of_sums(&survey, with_no_move);
            if let Some(position) = too_large.filter(|position| largest(position) <= extent.size) {
                extent = extent.up_to(largest(&position).saturating_sub(1));
                if !will_do(request, extent) {
                    return Err(format!(
                        "the sums of parts that follow {} are too many to search, or never end\n\
                         With --misere or with cycles, each sum is one position. Give a smaller --size.",
                        join(position)
                    ));
                }
            }
            outcomes.into_iter().map(|outcome| outcome.map(of_outcome)).collect()
        }
        _ => outcomes(graph, with_no_move).into_iter().map(of_outcome).map(Some).collect(),
    };
    let cells = survey.positions.items.into_iter().zip(cells);
    let cells = cells.filter_map(|(position, cell)| Some((position, cell?))).collect();
    Ok(Table { extent, kind, cells })
}
