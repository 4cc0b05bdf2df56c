//! Stands in for a user's program. The tests compile it alone; its argument says how it behaves.
//! It is built without optimisation, and for Windows by Debian's Rust 1.63.

use std::io::{Read, Write};
use std::thread::sleep;
use std::time::Duration;

fn stan_wins(a: u64, b: u64, doubles_in_32_bits: bool) -> bool {
    let (large, small) = (a.max(b), a.min(b));
    let has_a_choice = if doubles_in_32_bits {
        large as i32 >= (small as i32).wrapping_mul(2)
    } else {
        large >= 2 * small
    };
    large == small || has_a_choice || !stan_wins(small, large - small, doubles_in_32_bits)
}

fn euclid(behaviour: &str, numbers: &[u64]) {
    let end = match behaviour {
        "one_line" => " ",
        "ends_lines_in_nul" => "\0\n",
        _ => "\n",
    };
    for pair in numbers.chunks(2) {
        let is_hard = pair[0] >= 3 && pair[1] >= 2;
        assert!(!(is_hard && behaviour == "crashes"), "too hard");
        if is_hard && behaviour == "hangs" {
            println!("thinking");
            sleep(Duration::from_secs(600));
        }
        let stan_wins = stan_wins(pair[0], pair[1], behaviour == "overflows");
        print!("{} wins{end}", if stan_wins { "Stan" } else { "Ollie" });
    }
}

fn nim(behaviour: &str, mut numbers: &[u64]) {
    let mut sum = 0;
    while let Some((&count, rest)) = numbers.split_first() {
        let (piles, later) = rest.split_at(count as usize);
        let start = if behaviour == "nim_keeps_its_sum" { sum } else { 0 };
        sum = piles.iter().fold(start, |sum, pile| sum ^ pile);
        let errs = match behaviour {
            "nim_fails_at_5_to_7_piles" => (5..=7).contains(&count) && sum != 0,
            "nim_up_to_99_piles" => count > 99,
            _ => false,
        };
        println!("{}", if (sum != 0) != errs { "Yes" } else { "No" });
        numbers = later;
    }
}

/// The right answer to agc002e, behind an empty line and a tab.
fn candies(piles: &[u64]) {
    let mut piles = piles.to_vec();
    piles.sort_unstable_by(|a, b| b.cmp(a));
    let corner = (0..piles.len()).take_while(|&at| piles[at] > at as u64).count() - 1;
    let up = piles[corner] - corner as u64 - 1;
    let right = piles[corner + 1..].iter().take_while(|&&pile| pile > corner as u64).count();
    print!("\n\t{}", if up % 2 == 1 || right % 2 == 1 { "First" } else { "Second" });
}

fn main() {
    let behaviour = std::env::args().nth(1).unwrap();
    match &*behaviour {
        "floods" => while std::io::stdout().write_all(&[b'y'; 4096]).is_ok() {},
        "never_reads" => return,
        "prints_bytes" => return std::io::stdout().write_all(b"\xff\x1b\n").unwrap(),
        "starts_slowly" => sleep(Duration::from_millis(30)),
        "floods_stderr" => std::io::stderr().write_all(&vec![b'e'; 1 << 20]).unwrap(),
        "marks_its_bytes" => print!("\u{feff}"),
        "explains_at_length" => {
            eprint!("FIRST\n{}{}WHY", "step\n".repeat(5000), "e".repeat(999));
            std::process::exit(3);
        }
        "fills_60_mb" if std::fs::remove_file("once").is_ok() => {
            drop(vec![1u8; 60 << 20]);
            sleep(Duration::from_millis(500));
        }
        "fills_all" => {
            let _tables = Vec::from_iter((0..100).map(|_| vec![1u8; 1 << 20]));
            sleep(Duration::from_secs(600));
        }
        "echoes" => return eprintln!("{:?}", Vec::from_iter(std::env::args().skip(2))),
        _ => {}
    }
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    let numbers: Vec<u64> = input.split_whitespace().map(|token| token.parse().unwrap()).collect();
    match &*behaviour {
        "candies" => candies(&numbers[1..]),
        name if name.starts_with("nim") => nim(name, &numbers[1..]),
        name => euclid(name, &numbers[1..]),
    }
}
