//! Searches a problem's small cases, and prints how many there are and the seconds that they took.
//! It uses only released names, so it builds against any release of the referee.

use std::time::Instant;

use referee::games;
use referee::search::Search;

fn main() {
    for problem in games::all().filter(|problem| std::env::args().any(|id| id == problem.id)) {
        let (cases, mut search, start) = ((problem.small)(), Search::default(), Instant::now());
        for case in &cases {
            assert!(problem.search(case, &mut search).is_ok(), "a small case is too large");
        }
        println!("{} {}", cases.len(), start.elapsed().as_secs_f64());
    }
}
