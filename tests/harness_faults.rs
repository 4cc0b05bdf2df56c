//! The sample harness must fail when it should.

mod common;
mod harness;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use common::binary;
use harness::{folders_without_a_binary, Harness};

fn folder_with(name: &str, files: &[(&str, &str)]) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("harness").join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    files.iter().for_each(|(file, text)| fs::write(folder.join(file), text).unwrap());
    folder
}

fn faults(id: &str, name: &str, files: &[(&str, &str)]) -> Vec<String> {
    Harness { id, program: &binary(id), time_limit: Duration::from_secs(60) }
        .faults(&folder_with(name, files))
}

#[track_caller]
fn assert_reports(faults: &[String], wanted: &[&str]) {
    let all_named = faults.iter().zip(wanted).all(|(fault, part)| fault.contains(part));
    assert!(faults.len() == wanted.len() && all_named, "{faults:#?}");
}

/// The faults of a one-line Rust program on one sample.
fn faults_of_program(name: &str, body: &str, time_limit: Duration) -> Vec<String> {
    let build =
        folder_with(&format!("{name}_build"), &[("a.rs", &format!("fn main() {{ {body} }}"))]);
    assert_cmd::Command::new("rustc").arg("a.rs").current_dir(&build).assert().success();
    let program = build.join(format!("a{}", std::env::consts::EXE_SUFFIX));
    Harness { id: "p6487", program: &program, time_limit }
        .faults(&folder_with(name, &[("a.in", "4"), ("a.out", "1")]))
}

#[test]
fn blanks_at_line_ends_and_final_newlines_do_not_count() {
    let files = [
        ("a.in", "2 25 7 3 2"),
        ("a.out", "Stan wins  \r\nOllie wins\r\n\r\n"),
        ("b.in", "1 1 1"),
        ("b.out", "Stan wins"),
    ];
    assert_reports(&faults("p1290", "lenient", &files), &[]);
}

#[test]
fn every_failing_case_is_reported_with_its_whitespace() {
    let outputs =
        ["Ollie wins\n", " Stan wins\n", "Stan\twins\n", "Stan wins\nStan wins\n", "\nStan wins\n"];
    let names: Vec<[String; 2]> =
        (0..outputs.len()).map(|n| [format!("{n}.in"), format!("{n}.out")]).collect();
    let files = names
        .iter()
        .zip(outputs)
        .flat_map(|([input, output], text)| [(&**input, "1 25 7"), (&**output, text)]);
    let wanted =
        ["- \"Ollie\u{b7}wins\\n\"", "- \"\u{b7}Stan", "- \"Stan\\twins", "+ (no line)", "line 1"];
    assert_reports(&faults("p1290", "wrong", &files.collect::<Vec<_>>()), &wanted);
}

#[test]
fn a_file_without_its_partner_fails() {
    let files = [("a.in", "1 1 1"), ("b.out", "Stan wins"), ("c.txt", "")];
    assert_reports(
        &faults("p1290", "partners", &files),
        &["a.in: has no .out", "b.out: has no .in", "c.txt: is neither"],
    );
}

#[test]
fn a_binary_with_no_samples_fails() {
    assert_reports(&faults("p1290", "empty", &[]), &["no samples for p1290"]);
}

#[test]
fn a_folder_with_no_binary_is_named() {
    let root = folder_with("orphans", &[("README.md", "")]);
    ["p1290", "p9999"].iter().for_each(|id| fs::create_dir(root.join(id)).unwrap());
    assert_eq!(folders_without_a_binary(&root, &["p1290".into()]), ["p9999"]);
}

#[test]
fn a_refusal_or_a_warning_fails() {
    let files = [("a.in", "1 x"), ("a.out", ""), ("b.in", "1 1 1 9\n"), ("b.out", "Stan wins")];
    assert_reports(&faults("p1290", "stderr", &files), &["error: line 1", "warning: line 1"]);
}

#[test]
fn the_checker_takes_any_winning_move_but_no_other_verdict() {
    let files = [
        ("a.in", "3 0 7 5 6"),
        ("a.out", "WIN\n7 5 2"),
        ("b.in", "3 0 7 5 6"),
        ("b.out", "WIN\n3 5 6"),
        ("c.in", "3 0 7 5 6"),
        ("c.out", "LOSE"),
    ];
    assert_reports(&faults("cf1149e", "checker", &files), &["c.in: line 1: expected LOSE"]);
}

#[test]
fn a_hang_fails_by_time_out() {
    let faults =
        faults_of_program("hang", "loop { std::thread::park() }", Duration::from_millis(200));
    assert_reports(&faults, &["timed out"]);
}

#[test]
fn a_right_answer_in_an_untidy_form_fails() {
    let faults = faults_of_program("untidy", "println!(\"1 \")", Duration::from_secs(60));
    assert_reports(&faults, &["the answer is right, but has an empty line, or a space"]);
    assert!(["1", "1\r\n", "1\n\n", "\n"]
        .iter()
        .all(|text| common::form_fault(text.as_bytes()).is_some()));
}
