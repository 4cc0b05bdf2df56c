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
    for command in ["list", "stress", "cases", "check", "solve", "table", "play"] {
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
        ("table hamilg", "hamilg has no table"),
        ("table dp_k --set 1,0", "--set takes"),
        ("table ruler --size 100", "too large"),
    ] {
        desk.run(line).ends(2, &["error: ", reason]);
    }
    assert_eq!(desk.files("."), []);
}

#[test]
fn an_installed_referee_does_not_speak_of_cargo() {
    let desk = Desk::new("installed");
    for line in ["cases p1290", "cases p129 out"] {
        let output = desk.command(line.split(' ')).env_remove("CARGO_PKG_NAME").output().unwrap();
        assert!(!Ran::from(output).ends(2, &["referee "]).stderr.contains("cargo"));
    }
}

#[test]
fn list_names_every_problem_under_its_technique() {
    let ids: Vec<String> = games::all().map(|problem| format!("\n  {} ", problem.id)).collect();
    let ran = Desk::new("list").run("list");
    ran.ends(0, &Vec::from_iter(ids.iter().map(String::as_str))).ends(0, &["Matchings\n  p4055"]);
}

#[test]
fn tables_show_the_known_patterns() {
    let desk = Desk::new("table");
    desk.run("table euclid --size 5").ends(0, &["2 | . . L . .\n3 | . L . L .\n"]);
    desk.run("table p2148 --size 4").ends(0, &["1 | 0 1 0 2\n2 | 1 1 2 2\n"]);
    desk.run("table wythoff --size 5")
        .ends(0, &["0 | L . . . . .\n1 | . . L . . .\n", "3 | . . . . . L\n"]);
    desk.run("table wythoff --size 2 --grundy").ends(0, &["1 | 1 2 0\n"]);
    desk.run("table fibonacci --size 8")
        .ends(0, &["5 | L L L L .\n", "7 | L . . . . . .\n8 | L L L L L L L .\n"]);
    desk.run("table ruler --size 8").ends(0, &["| 1 2 1 4 1 2 1 8\n"]);
    desk.run("table misere --size 2").ends(0, &["0 | . L .\n1 | L . .\n2 | . . L\n"]);
}

#[test]
fn a_subtraction_table_gives_its_period() {
    let desk = Desk::new("period");
    desk.run("table dp_k --set 1,3,4 --size 6")
        .ends(0, &["| 0 1 0 1 2 3 2\n", "period 7 from heap 0 on"]);
    desk.run("table subtraction --set=2,4,7").ends(0, &["period 3 from heap 8 on"]);
    desk.run("table acwing893 --set 900").ends(0, &["period 1800 from heap 0 on"]);
}

#[test]
fn play_rewards_the_winning_move_and_punishes_any_other() {
    let desk = Desk::new("play");
    let opening = [
        "1. pile 1 to 0",
        "Hint: pile 2 to 1 wins",
        "\"9\" is no move",
        "You play: pile 2 to 1",
        "You win.",
    ];
    desk.play("p2197", "1 2 1 2", "hint\n9\n3\n1\n").ends(0, &opening);
    desk.play("p2197", "1 2 1 2", "pile 1 to 0\n")
        .ends(0, &["The referee plays: pile 2 to 0", "The referee wins."]);
    desk.play("p4279", "1 1 2", "2\n").ends(0, &["You win."]);
    desk.play("p4279 --second", "1 1 2", "hint\n1\n")
        .ends(0, &["every move loses", "The referee wins."]);
    desk.play("p4363", "1 2 1 9 9 5", "1\n")
        .ends(0, &["Points: you 1, the referee 5.\nThe referee wins."]);
    desk.play("abc209e", "1 aaa", "hint\n1\nquit\n").ends(0, &["holds the draw", "unfinished"]);
    desk.play("chomp", "3 4", "").ends(0, &[". . . .\nx . . .\n", "unfinished"]);
}

#[test]
fn every_problem_can_be_played_and_a_large_position_is_refused() {
    let desk = Desk::new("play_all");
    for problem in games::all() {
        let position = problem.format.input(problem.small_for_judge().last().into_iter());
        let ran = desk.play(problem.id, &position, &"hint\n1\n".repeat(200));
        ran.ends(0, &[problem.title, if problem.id == "abc209e" { "Hint: " } else { "" }]);
        assert!(
            problem.id == "abc209e"
                || [" win.\n", " wins.\n", "tie.\n"].iter().any(|end| ran.stdout.ends_with(end)),
            "{ran:#?}"
        );
    }
    for (id, position) in [
        ("p2197", "1 3 9999 9998 9997"),
        ("chomp", "1000000000 1000000000"),
        ("p2252", "1000000000 5"),
    ] {
        desk.play(id, position, "").ends(2, &["too large to search"]);
    }
}
