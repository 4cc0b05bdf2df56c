//! The referee's cases must catch each game's tempting wrong solutions.

use std::collections::BTreeSet;

use referee::case::{Case, Mistake};
use referee::problem::{Problem, Solved, Test};
use referee::search::Search;

use crate::some_small;

/// The names of the mistakes that were tried, that gave a right answer to some case, and that gave
/// a wrong one.
#[derive(Clone, Default)]
pub struct Results {
    tried: BTreeSet<&'static str>,
    passed: BTreeSet<&'static str>,
    caught: BTreeSet<&'static str>,
}

impl Results {
    /// Only cases that the judge could set count, since `stress` sends no others.
    pub fn on_small_cases_and_traps(problem: &Problem) -> Results {
        let mut small = some_small(problem, 1500);
        small.retain(|case| case.fits_judge());
        let mut results = Results::default();
        results.add(&problem.test("small", &small, &mut Search::default()));
        problem.trap_tests().iter().for_each(|test| results.add(test));
        results
    }

    pub fn add(&mut self, test: &Test) {
        for Solved { case, answer } in &test.cases {
            for mistake in case.mistakes() {
                self.judge(&**case, mistake, &answer.text);
            }
        }
    }

    fn judge(&mut self, case: &dyn Case, (name, output): Mistake, expected: &str) {
        if self.passed.contains(name) && self.caught.contains(name) {
            return;
        }
        self.tried.insert(name);
        match case.check(&output, expected) {
            Ok(()) => self.passed.insert(name),
            // `answer_to` gives nothing for a case that is too large, which proves nothing.
            Err(_) => !output.is_empty() && self.caught.insert(name),
        };
    }

    /// What is amiss, unless each mistake passed one case and failed another.
    pub fn fault(&self) -> Option<String> {
        let lacking = |among: &BTreeSet<&'static str>| {
            Some(Vec::from_iter(self.tried.difference(among).copied()))
                .filter(|all| !all.is_empty())
        };
        if let Some(silent) = lacking(&(&self.passed | &self.caught)) {
            Some(format!("{silent:?} print nothing on every case, so nothing shows them wrong"))
        } else if let Some(missed) = lacking(&self.caught) {
            Some(format!("no case catches {missed:?}: add one that does"))
        } else {
            let hopeless = lacking(&self.passed)?;
            Some(format!("{hopeless:?} fail every case, so they would tempt nobody"))
        }
    }
}

pub fn mistakes_are_listed(problem: &Problem) {
    let cases = some_small(problem, 300);
    let mut names = cases.iter().flat_map(|case| case.mistakes()).map(|(name, _)| name);
    let enough = names.next().is_some_and(|first| names.any(|name| name != first));
    assert!(
        enough,
        "give `mistakes` at least two wrong solutions that would tempt someone, \
         so that a test can show that the cases of {} catch them",
        problem.id
    );
}

#[test]
fn a_mistake_must_be_seen_both_right_and_wrong() {
    let case = &referee::games::find("p1290").unwrap().parse("1  25 7").unwrap()[0];
    let fault = |outputs: &[&str]| {
        let mut results = Results::default();
        for &output in outputs {
            results.judge(&**case, ("guess", output.into()), "Stan wins");
        }
        results.fault().unwrap_or_default()
    };
    assert_eq!(fault(&["", "Stan wins", "Ollie wins"]), "");
    assert!(fault(&["", ""]).contains("print nothing"));
    assert!(fault(&["Stan wins", ""]).contains("no case catches"));
    assert!(fault(&["Ollie wins", ""]).contains("fail every case"));
}
