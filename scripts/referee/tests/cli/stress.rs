//! `stress`, on programs that are right, wrong and ill-behaved.

use std::process::Command;
use std::sync::OnceLock;

use super::{Desk, Ran};

fn contestant() -> &'static str {
    static PROGRAM: OnceLock<String> = OnceLock::new();
    PROGRAM.get_or_init(|| {
        // A shell would split this path, and expand part of it.
        let desk = Desk::new("a $HOME; b");
        desk.write("contestant.rs", include_str!("contestant.rs"));
        let built = Command::new("rustc")
            .args(["--edition=2021", "contestant.rs"])
            .current_dir(&desk.0)
            .status();
        assert!(built.unwrap().success());
        desk.0.join("contestant").to_str().unwrap().into()
    })
}

fn stress(options: &str, behaviour: &str) -> (Desk, Ran) {
    let desk = Desk::new(&format!("stress_{behaviour}"));
    let arguments =
        ["stress"].into_iter().chain(options.split(' ')).chain(["--", contestant(), behaviour]);
    let ran = desk.run_with(&Vec::from_iter(arguments), "");
    (desk, ran)
}

#[test]
fn a_right_program_passes_every_kind_of_case_however_slow_or_noisy() {
    for behaviour in ["right", "starts_slowly", "floods_stderr"] {
        let (desk, ran) = stress("p1290 --seconds 0.3 --time-limit 60", behaviour);
        ran.ends(
            0,
            &[
                "small positions: passed",
                "traps: passed",
                "large cases: passed",
                "random positions: passed",
                "no failure",
            ],
        );
        assert!(!ran.stdout.contains("passed 0") && desk.files(".").is_empty(), "{ran:#?}");
    }
}

#[test]
fn a_wrong_answer_is_shown_and_saved_without_overwriting() {
    let (desk, ran) = stress("p1290 --seconds 0.3 --seed 9 --save new/folder", "overflows");
    ran.ends(
        1,
        &[
            "FAILED on doubling_overflows (seed 9)",
            "input:\n    1\n",
            "expected:\n    Ollie wins",
            "your output:\n    Stan wins",
            "no winning move",
        ],
    );
    assert_eq!(desk.read("new/folder/p1290_1.out"), "Ollie wins\n");
    desk.run("solve p1290 new/folder/p1290_1.in").ends(0, &["Ollie wins\n"]);
    desk.run_with(
        &["stress", "p1290", "--save", "new/folder", "--", contestant(), "never_reads"],
        "",
    )
    .ends(1, &["p1290_2.in"]);
    assert_eq!(
        (desk.files("new/folder").len(), desk.read("new/folder/p1290_1.out")),
        (4, "Ollie wins\n".into())
    );
}

#[test]
fn a_searchable_case_shrinks_and_shows_its_winning_move() {
    let (desk, ran) = stress("p2197 --seconds 0.3 --seed 3", "nim_fails_at_5_to_7_piles");
    ran.ends(1, &["FAILED on random positions", "input:\n    1\n    5\n", "winning move: pile "]);
    let saved = desk.read("stress-failures/p2197_1.in");
    assert_eq!(
        saved.split_whitespace().skip(2).map(|pile| pile.parse::<u64>().unwrap()).sum::<u64>(),
        1
    );
}

#[test]
fn a_crash_shows_its_stderr() {
    stress("p1290", "crashes")
        .1
        .ends(1, &["crash: ", "input:\n    1\n    3 2\n", "your stderr:", "too hard"]);
}

#[test]
fn a_large_case_is_only_cut_down_to_itself() {
    let (desk, ran) = stress("p2197 --seconds 0.3", "nim_up_to_99_piles");
    ran.ends(1, &["FAILED on many_piles", "input:\n    1\n    10000\n", " ...\n"]);
    assert_eq!(desk.read("stress-failures/p2197_1.in").split_whitespace().count(), 10_002);
}

#[test]
fn a_fault_between_cases_keeps_several() {
    stress("p2197", "nim_keeps_its_sum").1.ends(1, &["input:\n", "kept from one case to the next"]);
}

#[test]
fn a_hang_is_a_time_out_and_shrinks_too() {
    stress("p1290 --time-limit 2 --seconds 60", "hangs")
        .1
        .ends(1, &["time-out", "input:\n    1\n    3 2\n"]);
}

#[test]
fn floods_silence_and_stray_bytes_get_verdicts() {
    stress("p1290", "floods").1.ends(1, &["too much output", "winning move: leave 0 1"]);
    stress("p1290", "never_reads").1.ends(1, &["found the end of output"]);
    stress("p1290", "prints_bytes").1.ends(1, &["not UTF-8", "\\u{1b}"]);
}

#[test]
fn a_command_that_cannot_start_exits_with_2() {
    Desk::new("missing")
        .run("stress p1290 -- ./no-such-program")
        .ends(2, &["cannot start \"./no-such-program\""]);
}
