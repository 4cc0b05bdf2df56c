//! Runs a program on a folder of `<case>.in` and `<case>.out`, and reports every fault.

use std::fs;
use std::path::Path;
use std::time::Duration;

use assert_cmd::Command;
use predicates::prelude::*;
use referee::text::{compare, decode, excerpt, judged_lines};

use crate::common::{form_fault, names_in};

pub struct Harness<'a> {
    pub id: &'a str,
    pub program: &'a Path,
    pub time_limit: Duration,
}

/// The lines that differ, with spaces, tabs and CR made visible.
fn diff(actual: &str, expected: &str) -> String {
    let show = |line: Option<&&str>| {
        line.map_or("(no line)".into(), |line| format!("{line:?}").replace(' ', "\u{b7}"))
    };
    let (actual, expected): (Vec<&str>, Vec<&str>) =
        (actual.split_inclusive('\n').collect(), expected.split_inclusive('\n').collect());
    let judged =
        |line: Option<&&str>| line.and_then(|line| judged_lines(line).next()).map(String::from);
    let differing = (0..actual.len().max(expected.len()))
        .filter(|&at| judged(actual.get(at)) != judged(expected.get(at)));
    let entry =
        |at| format!("line {}\n- {}\n+ {}\n", at + 1, show(expected.get(at)), show(actual.get(at)));
    excerpt(&differing.map(entry).collect::<String>())
}

impl Harness<'_> {
    /// One report for each failing case or misplaced file.
    pub fn faults(&self, folder: &Path) -> Vec<String> {
        let names = if folder.is_dir() { names_in(folder) } else { Vec::new() };
        if names.is_empty() {
            return vec![format!("{}: no samples for {}", folder.display(), self.id)];
        }
        let fault = |name: &String| {
            let path = folder.join(name);
            let fault = match name.rsplit_once('.').map(|(_, end)| end) {
                Some("in") if !path.with_extension("out").is_file() => Some("has no .out".into()),
                Some("out") if !path.with_extension("in").is_file() => Some("has no .in".into()),
                Some("in") => self.run_case(&path).err(),
                Some("out") => None,
                _ => Some("is neither an .in nor an .out".into()),
            };
            fault.map(|fault| format!("{}: {fault}", path.display()))
        };
        names.iter().filter_map(fault).collect()
    }

    fn run_case(&self, path: &Path) -> Result<(), String> {
        let read = |path: &Path| fs::read(path).map_err(|error| error.to_string());
        let (input, expected) = (read(path)?, decode(&read(&path.with_extension("out"))?));
        let start = std::time::Instant::now();
        let run =
            Command::new(self.program).write_stdin(input.clone()).timeout(self.time_limit).output();
        let run = run.map_err(|error| format!("cannot run {}: {error}", self.program.display()))?;
        let (actual, stderr) =
            (String::from_utf8_lossy(&run.stdout), String::from_utf8_lossy(&run.stderr));
        if !run.status.success() && start.elapsed() >= self.time_limit {
            return Err(format!("timed out after {:?}", self.time_limit));
        } else if !run.status.success() || !predicate::str::is_empty().eval(&stderr) {
            return Err(format!("{}, with this on stderr:\n{}", run.status, excerpt(&stderr)));
        }
        // Where several answers are right, the referee's checker has the last word.
        let checked = compare(&actual, &expected).or_else(|reason| {
            let cases = referee::games::find(self.id)
                .and_then(|problem| problem.parse(&decode(&input)).ok());
            referee::problem::check(&cases.ok_or(reason)?, &actual, &expected)
        });
        checked.map_err(|reason| format!("{reason}\n{}", diff(&actual, &expected)))?;
        form_fault(&run.stdout)
            .map_or(Ok(()), |fault| Err(format!("the answer is right, but has {fault}")))
    }
}

/// The folders in `root` that are named after none of the binaries.
pub fn folders_without_a_binary(root: &Path, ids: &[String]) -> Vec<String> {
    names_in(root)
        .into_iter()
        .filter(|name| root.join(name).is_dir() && !ids.contains(name))
        .collect()
}
