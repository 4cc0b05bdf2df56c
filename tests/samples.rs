//! The sample regression suite: `tests/samples/<id>/<case>.in` must give `<case>.out`.
//!
//! `OJ_GAMES_SAMPLES` may name one more folder of the same layout.

mod common;
mod harness;

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use common::{binary, root, solution_ids};
use harness::{folders_without_a_binary, Harness};

fn extra_folder() -> Option<PathBuf> {
    std::env::var_os("OJ_GAMES_SAMPLES").filter(|path| !path.is_empty()).map(PathBuf::from)
}

fn samples(problem: &referee::problem::Problem) {
    let id = problem.id;
    let harness = Harness { id, program: &binary(id), time_limit: Duration::from_secs(10) };
    let mut faults = harness.faults(&root().join("tests/samples").join(id));
    if let Some(folder) =
        extra_folder().map(|extra| extra.join(id)).filter(|folder| folder.exists())
    {
        faults.extend(harness.faults(&folder));
    }
    assert!(faults.is_empty(), "{} failing:\n\n{}", faults.len(), faults.join("\n"));
}

referee::test_each_problem!(samples);

#[test]
fn folders_match_the_binaries() {
    let (ids, samples) = (solution_ids(), root().join("tests/samples"));
    assert_eq!(folders_without_a_binary(&samples, &ids), [""; 0], "sample folders with no binary");
    for id in &ids {
        assert!(samples.join(id).is_dir(), "{id} has no samples");
        assert!(
            referee::games::find(id).is_some(),
            "{id} has no test: add it to the referee's list"
        );
    }
    if let Some(extra) = extra_folder() {
        let unbuilt = folders_without_a_binary(&extra, &ids);
        if !unbuilt.is_empty() {
            // Written directly, since the test runner hides `eprintln!` from a test that passes.
            writeln!(std::io::stderr(), "not built, so not run: {}", unbuilt.join(", ")).unwrap();
        }
        let used = ids.iter().any(|id| extra.join(id).is_dir()) || !unbuilt.is_empty();
        assert!(
            used,
            "{} holds no folder of samples; the layout is <id>/<case>.in",
            extra.display()
        );
    }
}
