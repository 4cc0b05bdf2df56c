//! Each command of `cargo referee`, end to end.

mod stress;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use referee::games;

/// An empty folder in which the referee runs.
struct Desk(PathBuf);

#[derive(Debug)]
struct Ran {
    code: Option<i32>,
    stdout: String,
    stderr: String,
}

impl Desk {
    fn new(name: &str) -> Desk {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("cli").join(name);
        let _ = fs::remove_dir_all(&folder);
        fs::create_dir_all(&folder).unwrap();
        Desk(folder)
    }

    fn write(&self, name: &str, text: impl AsRef<[u8]>) -> &Desk {
        fs::write(self.0.join(name), text).unwrap();
        self
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.join(name)).unwrap()
    }

    fn files(&self, folder: &str) -> Vec<(String, String)> {
        let names = fs::read_dir(self.0.join(folder))
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap());
        let mut files: Vec<_> =
            names.map(|name| (name.clone(), self.read(&format!("{folder}/{name}")))).collect();
        files.sort();
        files
    }

    fn run_with(&self, arguments: &[&str], typed: &str) -> Ran {
        let mut command = Command::new(env!("CARGO_BIN_EXE_referee"));
        command
            .args(arguments)
            .current_dir(&self.0)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let _ = child.stdin.take().unwrap().write_all(typed.as_bytes());
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    fn run(&self, line: &str) -> Ran {
        self.run_with(&Vec::from_iter(line.split_whitespace()), "")
    }

    fn play(&self, line: &str, position: &str, typed: &str) -> Ran {
        self.write("position", position)
            .run_with(&Vec::from_iter(format!("play {line} position").split(' ')), typed)
    }
}

impl Ran {
    /// Asserts the exit code, and that the parts appear in order: on stderr for 2, else on stdout.
    #[track_caller]
    fn ends(&self, code: i32, parts: &[&str]) -> &Ran {
        let text = if code == 2 { &self.stderr } else { &self.stdout };
        let found = parts.iter().try_fold(&text[..], |rest, part| Some(rest.split_once(part)?.1));
        assert!(
            self.code == Some(code) && found.is_some() && self.stderr.is_empty() == (code != 2),
            "{self:#?}"
        );
        self
    }
}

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
fn list_names_every_problem_under_its_technique() {
    let ids: Vec<String> = games::all().map(|problem| format!("\n  {} ", problem.id)).collect();
    let ran = Desk::new("list").run("list");
    ran.ends(0, &Vec::from_iter(ids.iter().map(String::as_str))).ends(0, &["Matchings\n  p4055"]);
}

#[test]
fn cases_are_pairs_that_depend_on_the_seed_alone() {
    let desk = Desk::new("cases");
    for (folder, seed) in [("a/b", 5), ("same", 5), ("other", 6)] {
        desk.run(&format!("cases p1290 {folder} --seed {seed}")).ends(0, &["wrote 21 pairs"]);
    }
    assert!(desk.files("a/b") == desk.files("same") && desk.files("same") != desk.files("other"));
    assert_eq!(desk.read("same/trap_doubling_overflows.in"), "1\n2000000000 1500000000\n");
    assert_eq!(desk.read("same/trap_doubling_overflows.out"), "Ollie wins\n");
    for name in ["small_01", "random_01", "worst_near_the_top"] {
        desk.run(&format!("solve p1290 same/{name}.in"))
            .ends(0, &[&desk.read(&format!("same/{name}.out"))]);
    }
}

#[test]
fn cases_overwrites_nothing_unless_forced() {
    let desk = Desk::new("overwrite");
    desk.write("random_02.out", "mine").run("cases p6487 .").ends(2, &["random_02.out exists"]);
    assert_eq!(desk.files("."), [("random_02.out".into(), "mine".into())]);
    desk.run("cases p6487 . --force").ends(0, &["wrote"]);
    assert_ne!(desk.read("random_02.out"), "mine");
}

#[test]
fn check_compares_as_a_judge_does() {
    let desk = Desk::new("check");
    desk.write("in", "2\r\n25 7\r\n3 2").write("expected", "Stan wins\nOllie wins\n");
    let check = |actual: &[u8]| desk.write("actual", actual).run("check p1290 in actual expected");
    check(b"Stan wins \r\nOllie wins").ends(0, &["accepted"]);
    check(b"Stan wins\n").ends(1, &["line 2: expected \"Ollie wins\", found the end of output"]);
    check(b"Stan wins\n\xff\n").ends(1, &["wrong answer: line 2"]);
    desk.write("in", "2 25 x")
        .run("check p1290 in expected expected")
        .ends(2, &["in is no input for p1290"]);
}

#[test]
fn check_takes_any_winning_move_for_cf1149e() {
    let desk = Desk::new("checker");
    desk.write("in", "3 0\n7 5 6\n").write("expected", "WIN\n3 5 6\n");
    let check = |actual: &str| desk.write("actual", actual).run("check cf1149e in actual expected");
    check("WIN\n7 5 2\n").ends(0, &["accepted"]);
    check("WIN\n7 5 1\n").ends(1, &["the opponent has a winning reply"]);
    check("WIN\n0 5 5\n").ends(1, &["a legal move"]);
    check("WIN\n7 5 2 0\n").ends(1, &["nothing after the answer"]);
    check("LOSE\n").ends(1, &["expected WIN"]);
}

#[test]
fn solve_searches_or_says_that_it_cannot() {
    let desk = Desk::new("solve");
    desk.write("in", "2  3 4 10 14  3 4 10 9").run("solve p2197 in").ends(0, &["No\nYes\n"]);
    desk.write("in", "1 100 0").run("solve hamilg in").ends(2, &["case 1 is too large"]);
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
