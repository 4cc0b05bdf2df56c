//! Guesses where climbing moves will lead.
//!
//! A game that adds a little at each move shows a few new positions in each run of its rule
//! program. Asking ahead, along the steps just taken, spares thousands of runs. An answer is only
//! used once a move really leads to its position.

use std::collections::HashMap;

use super::protocol::Moves;
use super::rules::{ask, Allowance, Rules};
use super::table::LARGEST_NUMBER;
use crate::search::Position;

const FEWEST_GUESSES: usize = 256;
const MOST_GUESSES: usize = 1 << 16;

pub(crate) struct Lookahead {
    answers: HashMap<Position, Moves>,
    /// How many to guess next. None, once guesses have proved useless or made the program fail.
    guesses: usize,
}

/// The positions that follow `to` in steps like the one from `from`.
fn onwards<'a>(from: &'a [u64], to: &'a [u64]) -> impl Iterator<Item = Position> + 'a {
    std::iter::successors(Some(to.to_vec()), move |position| {
        let next = |place: usize| (position[place] + to[place]).checked_sub(from[place]);
        (0..to.len()).map(|place| next(place).filter(|&number| number <= LARGEST_NUMBER)).collect()
    })
}

impl Lookahead {
    pub(crate) fn new() -> Lookahead {
        Lookahead { answers: HashMap::new(), guesses: FEWEST_GUESSES }
    }

    pub(crate) fn take(&mut self, position: &[u64]) -> Option<Moves> {
        self.answers.remove(position)
    }

    /// Asks for the positions along some moves, each given as where it starts and ends.
    pub(crate) fn follow(&mut self, rules: &mut dyn Rules, steps: &[(&[u64], &[u64])]) {
        if steps.is_empty() || 2 * steps.len() > self.guesses {
            return;
        }
        let each = self.guesses / steps.len();
        let positions =
            Vec::from_iter(steps.iter().flat_map(|(from, to)| onwards(from, to).take(each)));
        let were_useful = self.answers.len() <= self.guesses / 8;
        self.answers.clear();
        match ask(rules, &positions, Allowance::FOR_A_GUESS) {
            Ok((answers, _)) => {
                self.answers.extend(positions.into_iter().zip(answers));
                self.guesses = if were_useful { MOST_GUESSES.min(4 * self.guesses) } else { 0 };
            }
            Err(_) => self.guesses = 0,
        }
    }
}
