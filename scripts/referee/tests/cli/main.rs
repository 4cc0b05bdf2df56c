//! The commands `list`, `stress`, `cases`, `check` and `solve`, end to end.

mod cases;
mod check;
mod desk;
#[cfg(unix)]
mod processes;
mod sources;
mod stress;

use desk::{Desk, Ran};
use referee::games;

#[test]
fn help_covers_every_command() {
    let desk = Desk::new("help");
    for command in ["list", "stress", "cases", "check", "solve", "table", "play", "explore"] {
        desk.run("--help").ends(0, &[&format!("\n  {command}")]);
        desk.run(&format!("{command} --help"))
            .ends(0, &[&format!("Usage: cargo referee {command}")]);
    }
}

#[test]
fn bad_usage_exits_with_2_and_suggests_names() {
    let desk = Desk::new("usage");
    for (line, reason) in [
        ("", "expected a command"),
        ("stres", "nearest: stress"),
        ("list all", "unexpected argument \"all\""),
        ("cases p129 out", "unknown problem \"p129\"; nearest: p1290"),
        ("play wythoff file", "nearest: p2252"),
        ("cases p1290", "expected a folder"),
        ("cases p1290 out --sed 1", "unknown option \"--sed\""),
        ("cases p1290 out --seed", "--seed needs a value"),
        ("stress p1290 --seconds nan -- x", "--seconds takes a number"),
        ("stress p1290 ./a.out", "put -- before its command"),
        ("stress p1290", "expected a source file, or -- and then a command"),
        ("stress p1290 a.py -- x", "unexpected argument \"a.py\""),
        ("check p1290 none none none", "cannot read none"),
    ] {
        desk.run(line).ends(2, &["error: ", reason]);
    }
    assert_eq!(desk.files("."), []);
}

#[test]
fn an_installed_referee_does_not_speak_of_cargo() {
    let desk = Desk::new("installed");
    for line in ["", "stres", "cases p1290", "cases p129 out"] {
        let output =
            desk.command(line.split_whitespace()).env_remove("CARGO_PKG_NAME").output().unwrap();
        assert!(!Ran::from(output).ends(2, &["referee "]).stderr.contains("cargo"));
    }
}

#[test]
fn list_names_every_problem_under_its_technique() {
    let ids: Vec<String> = games::all().map(|problem| format!("\n  {} ", problem.id)).collect();
    let ran = Desk::new("list").run("list");
    ran.ends(0, &Vec::from_iter(ids.iter().map(String::as_str))).ends(0, &["Matchings\n  p4055"]);
}
