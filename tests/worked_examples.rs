//! The figures in the first lessons' explanations. tests/rules checks only the moves they name.

mod common;

fn assert_explains(id: &str, input: &str, lines: &[&str]) {
    let run = common::solution(id).arg("--explain").write_stdin(input).assert();
    run.success().stdout(lines.join("\n") + "\n");
}

#[test]
fn p1288_counts_both_runs() {
    let lines = [
        "YES",
        "# non-zero edges in a row: 2 forward from edge 1, 1 back from edge 5",
        "# an odd run wins: walk along it and leave a 0 behind you each time",
        "# move: edge 5 to 0",
    ];
    assert_explains("p1288", "5  4 2 0 0 7", &lines);
}

#[test]
fn p1290_shows_the_forced_moves_and_why_they_end() {
    let lines = [
        "Ollie wins",
        "# forced moves: (15, 24) -> (15, 9) -> (9, 6) -> (6, 3)",
        "# at (6, 3) the second player can make a 0, and so wins",
        "Stan wins",
        "# at (25, 7) the first player has a choice of moves, and so wins",
        "# move: leave 11 7",
    ];
    assert_explains("p1290", "2  15 24  25 7", &lines);
}

#[test]
fn p2197_sets_the_piles_out_in_binary() {
    let lines = [
        "Yes",
        "# pile 1  001 = 1",
        "# pile 2  110 = 6",
        "# xor     111 = 7",
        "# 6 xor 7 = 1 brings the xor to 0",
        "# move: pile 2 to 1",
    ];
    assert_explains("p2197", "1  2  1 6", &lines);
}

/// The values are those of `cargo referee table p2148`.
#[test]
fn p2148_works_out_the_mex_of_the_first_small_pair_with_a_move() {
    let lines = [
        "NO",
        "# g(6, 3) = mex{g(1, 5), g(2, 4), g(3, 3), g(1, 2)} = mex{0, 2, 0, 1} = 3",
        "# a pair's Grundy value counts the trailing ones of (a - 1) | (b - 1)",
        "# pair 1: (1, 1) gives binary 0, value 0",
        "# pair 2: (24, 2) gives binary 10111, value 3",
        "# pair 3: (6, 3) gives binary 111, value 3",
        "# xor of the values: 0",
        "YES",
        "# g(4, 4) = mex{g(1, 3), g(2, 2)} = mex{0, 1} = 2",
        "# a pair's Grundy value counts the trailing ones of (a - 1) | (b - 1)",
        "# pair 1: (4, 4) gives binary 11, value 2",
        "# xor of the values: 2",
        "# (1, 3) has value 0, which brings the xor to 0",
        "# move: pair 1 to 1 3",
    ];
    assert_explains("p2148", "2  6  1 1 24 2 6 3  2  4 4", &lines);
}

#[test]
fn ferguson_names_the_even_box() {
    let lines = ["First", "# 10 is even, so it splits into two odd numbers", "# move: leave 1 9"];
    assert_explains("ferguson", "7 10", &lines);
}

#[test]
fn loj10243_gives_every_value_and_works_out_the_highest() {
    let lines = [
        "win",
        "# Grundy values: g(1) = 0, g(2) = 2, g(3) = 1, g(4) = 0",
        "# g(2) = mex{g(4), g(3)} = mex{0, 1} = 2",
        "# token on 3: Grundy value 1",
        "# token on 2: Grundy value 2",
        "# xor of the values: 3",
        "# vertex 3 has value 1, which brings the xor to 0",
        "# move: token from 2 to 3",
    ];
    assert_explains("loj10243", "4 4 2  1 2  2 4  2 3  3 4  3 2", &lines);
}
