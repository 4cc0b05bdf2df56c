//! Building, running, judging and shrinking someone's program.
