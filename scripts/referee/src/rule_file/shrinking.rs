//! Makes a failing case of a rule file simpler while it still fails.

use std::collections::HashSet;
use std::time::Instant;

use super::instance::Instance;
use super::solving::Effort;
use super::source::FileInput;
use super::RuleFile;
use crate::trial::shrink::round;

const SHRINKING: Effort = Effort::brief(3_000_000, 10_000_000);
const CANDIDATES_AT_ONCE: usize = 60;

impl RuleFile {
    pub(super) fn shrink_answered(
        &mut self,
        mut input: FileInput,
        deadline: Instant,
        fails: &mut dyn FnMut(&FileInput) -> bool,
    ) {
        let mut tried = HashSet::new();
        while let Some(simpler) = self.simpler(&input, (&mut tried, deadline), fails) {
            input = simpler;
        }
    }

    /// The first simpler case that fails.
    fn simpler(
        &mut self,
        input: &FileInput,
        (tried, deadline): (&mut HashSet<Instance>, Instant),
        fails: &mut dyn FnMut(&FileInput) -> bool,
    ) -> Option<FileInput> {
        let ([(case, _)], shape) = (&input.cases[..], &input.header.shape) else {
            return None;
        };
        let weight = shape.weight(case);
        let edits =
            shape.simplifications(case).into_iter().take_while(|_| Instant::now() < deadline);
        let mut candidates = edits
            .filter_map(|edit| shape.edited(case, edit))
            .filter(|new| shape.weight(new) < weight);
        loop {
            let mut distinct = HashSet::new();
            let untried = candidates
                .by_ref()
                .filter(|new| !tried.contains(new) && distinct.insert(new.clone()));
            let some = Vec::from_iter(untried.take(CANDIDATES_AT_ONCE));
            let rulings = self.solve(&some, SHRINKING).ok().filter(|_| !some.is_empty())?;
            for (new, ruling) in some.into_iter().zip(rulings) {
                tried.insert(new.clone());
                let new = input.with_case(new, ruling.worth());
                if ruling.worth().is_some() && Instant::now() < deadline && fails(&new) {
                    return Some(new);
                }
            }
        }
    }
}

/// Past the search's reach, a crash needs no answer.
pub(super) fn shrink_unanswered(
    mut input: FileInput,
    deadline: Instant,
    fails: &mut dyn FnMut(&FileInput) -> bool,
) {
    let mut next_edit = 0;
    while let ([(case, _)], shape) = (&input.cases[..], &input.header.shape) {
        let (edits, weight) = (shape.simplifications(case), shape.weight(case));
        let round = round(edits.len(), next_edit);
        let simpler = round.take_while(|_| Instant::now() < deadline).find_map(|number| {
            let new = shape.edited(case, edits[number]).filter(|new| shape.weight(new) < weight)?;
            Some((number + 1, input.with_case(new, None))).filter(|(_, new)| fails(new))
        });
        let Some(found) = simpler else { return };
        (next_edit, input) = found;
    }
}
