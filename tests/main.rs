//! Every test of the solutions but the samples, linked as one executable to keep the build short.
#![allow(clippy::incompatible_msrv)] // Only the solutions must compile on Rust 1.56.

mod blocks;
mod coin_turning;
mod common;
mod conventions;
mod course;
mod grundys_game;
mod harness;
mod harness_faults;
mod input;
mod limits;
mod mixed_strategies;
mod octal;
mod reader;
mod rules;
mod worked_examples;

/// Cargo finds no test here by itself, so a file that is not named above would never run.
#[test]
fn every_file_of_tests_is_linked() {
    for name in common::names_in(&common::root().join("tests")) {
        let module = name.trim_end_matches(".rs");
        let linked = include_str!("main.rs").contains(&format!("\nmod {module};"));
        assert!(linked || ["main", "samples"].contains(&module), "name {name} in tests/main.rs");
    }
}
