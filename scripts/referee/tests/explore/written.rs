//! `explore` on a rule file: its law, its hints, and the program that `--write` makes.

use std::fs;
use std::process::Command;

use crate::desk::Desk;

/// A desk with one of the benchmark's games as `game.py`.
fn desk_with(name: &str, game: &str) -> Desk {
    let path = format!("{}/../bench/games/{game}.py", env!("CARGO_MANIFEST_DIR"));
    let desk = Desk::new(name);
    desk.write("game.py", fs::read(path).unwrap());
    desk
}

/// What the program in a file prints, once a compiler has built it.
fn output(desk: &Desk, compiler: &str, file: &str, input: &str) -> String {
    desk.write("input", input);
    let line = format!("{compiler} {file} -o built && ./built < input");
    let run = Command::new("sh").args(["-c", &line]).current_dir(&desk.0).output().unwrap();
    assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
    String::from_utf8(run.stdout).unwrap()
}

#[test]
fn a_file_is_not_replaced_unasked_and_a_bad_name_is_refused_at_once() {
    let desk = desk_with("write_refusals", "cf616b");
    desk.write("mine.cpp", "my work").write("rules.cpp", "// input: n=1..9\n// answers: A, B\n");
    for (line, message) in [
        ("game.py --write mine.cpp", "it exists; add --force"),
        ("game.py --write sol.py", "ends in .cpp or .rs"),
        ("game.py --write nowhere/sol.cpp", "its folder does not exist"),
        ("game.py --force", "--force goes with --write"),
        ("rules.cpp --write rules.cpp --force", "it holds the rules"),
    ] {
        desk.run(&format!("explore {line}")).ends(2, &[message]);
    }
    assert_eq!(desk.read("mine.cpp"), "my work");
}

#[test]
#[ignore = "slow: Python and g++"]
fn a_score_of_a_table_becomes_a_cpp_program_and_the_same_one_each_time() {
    let desk = desk_with("write_score", "cf616b");
    let claim = "the answer is the largest of the row minima of c";
    desk.run("explore game.py --write sol.cpp").ends(0, &[claim, "in C++", "wrote sol.cpp"]);
    let source = desk.read("sol.cpp");
    assert!(source.starts_with("// A conjecture") && source.contains(claim), "{source}");
    let input = "2 3\n5 1000000000 7\n999999999 6 8\n";
    assert_eq!(output(&desk, "g++ -std=c++17", "sol.cpp", input), "6\n");
    desk.write("sol.cpp", "").run("explore game.py --write sol.cpp --force").ends(0, &["wrote"]);
    assert_eq!(desk.read("sol.cpp"), source);
}

#[test]
#[ignore = "slow: Python and rustc"]
fn a_period_that_depends_on_a_parameter_becomes_a_rust_program() {
    let desk = desk_with("write_period", "cf1194d");
    desk.run("explore game.py --write sol.rs").ends(0, &["% (k + 1)", "wrote sol.rs"]);
    // With 3 dividing k, heap k is won, and then the pattern starts again.
    let input = "4\n0 3\n999999 999999\n1000000000 999999\n999999999 1000000000\n";
    assert_eq!(output(&desk, "rustc", "sol.rs", input), "Bob\nAlice\nBob\nBob\n");
}

/// Each heap is a game of its own, in which a move takes one of the `amounts`.
fn sum_of_heaps(limit: &str, amounts: &str) -> String {
    format!(
        "# input: n=1..1e5 / a[n]=1..{limit}
# answers: First, Second
import sys
for line in sys.stdin:
    _, *a = map(int, line.split())
    if len(a) > 1:
        print('=', ' + '.join(f'1 {{x}}' for x in a))
    else:
        print(', '.join(f'1 {{a[0] - k}}' for k in {amounts} if k <= a[0]))
"
    )
}

#[test]
#[ignore = "slow: Python and g++"]
fn the_law_of_one_heap_becomes_a_law_of_lists() {
    let desk = Desk::new("write_heaps");
    desk.write("game.py", sum_of_heaps("1e18", "range(1, 13)"));
    desk.run("explore game.py --write sol.cpp").ends(0, &["xor", "x % 13", "single heaps"]);
    // 10^18 leaves 1 by 13.
    assert_eq!(
        output(&desk, "g++ -std=c++17", "sol.cpp", "3\n1000000000000000000 2 16\n"),
        "Second\n"
    );
}

#[test]
#[ignore = "slow: the whole search"]
fn random_answers_get_no_program_but_what_they_depend_on_is_told() {
    let desk = Desk::new("write_random");
    desk.write(
        "game.py",
        "# input: n=1..1e5 / a[n]=1..1e9
# answers: A, B
import hashlib, sys
for line in sys.stdin:
    _, *a = map(int, line.split())
    print('win' if hashlib.sha256(f'{sum(a)} {max(a)}'.encode()).digest()[0] % 2 else 'lose')
",
    );
    let hints = [
        "no law found",
        "the order of the entries of a does not matter",
        "depends only on",
        "wrote nothing",
    ];
    let ran = desk.run("explore game.py --write sol.cpp");
    ran.ends(1, &hints);
    assert!(ran.stdout.contains("sum(a)") && ran.stdout.contains("max(a)"), "{ran:?}");
    assert!(!desk.0.join("sol.cpp").exists());
}

/// The gaps between blocks must double, but a search affords only three blocks that matter. The
/// gaps 1 and 2 then fit a law by which they merely grow.
#[test]
#[ignore = "slow: the whole search"]
fn a_law_that_only_unsolved_cases_could_refute_is_not_written() {
    let desk = desk_with("write_doubt", "agc050c");
    desk.run("explore game.py --write sol.cpp").ends(1, &["no law found", "wrote nothing"]);
}
