//! # TODO: the game's name (and its judge)
//!
//! No judge. TODO: or the statement's link, in angle brackets.
//!
//! TODO: the rules. The stand-in: take one or two stones from a heap.
//!
//! ## Input
//!
//! TODO: the format, the judge's limits and ours.
//!
//! ## Output
//!
//! TODO: the statement's exact words.
//!
//! ## Idea
//!
//! TODO: a whole proof that a student can follow.
//!
//! ## Complexity
//!
//! TODO: time and memory.

fn first_player_wins(stones: u64) -> bool {
    stones % 3 != 0
}

const HELP: &str = "TODO: the game's name, what it reads and what it prints.";

fn main() {
    io::run(HELP, |io| {
        let stones = io.number("a heap size", io::ANY);
        io.line(if first_player_wins(stones) { "First" } else { "Second" });
        if io.explain {
            explain(io, stones);
        }
    });
}

fn explain(io: &mut io::Io, stones: u64) {
    io.note(format!("{} mod 3 = {}, and a multiple of 3 is lost", stones, stones % 3));
    if first_player_wins(stones) {
        io.note(format!("move: take {}", stones % 3));
    }
}
