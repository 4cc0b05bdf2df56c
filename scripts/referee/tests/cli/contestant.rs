//! Stands in for a user's program. The tests compile it alone; its argument says how it behaves.

use std::io::{Read, Write};

fn stan_wins(a: u64, b: u64, doubles_in_32_bits: bool) -> bool {
    let (large, small) = (a.max(b), a.min(b));
    let has_a_choice = if doubles_in_32_bits {
        large as i32 >= (small as i32).wrapping_mul(2)
    } else {
        large >= 2 * small
    };
    large == small || has_a_choice || !stan_wins(small, large - small, doubles_in_32_bits)
}

fn main() {
    let behaviour = std::env::args().nth(1).unwrap();
    match &*behaviour {
        "floods" => while std::io::stdout().write_all(&[b'y'; 4096]).is_ok() {},
        "never_reads" => return,
        "prints_bytes" => return std::io::stdout().write_all(b"\xff\xfe\x1b\n").unwrap(),
        "starts_slowly" => std::thread::sleep(std::time::Duration::from_millis(300)),
        "floods_stderr" => std::io::stderr().write_all(&vec![b'e'; 1 << 20]).unwrap(),
        _ => {}
    }
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    let numbers: Vec<u64> = input.split_whitespace().map(|token| token.parse().unwrap()).collect();
    if behaviour.starts_with("nim") {
        let (mut rest, mut sum) = (&numbers[1..], 0);
        while let Some((&count, piles)) = rest.split_first() {
            let (piles, later) = piles.split_at(count as usize);
            sum = piles
                .iter()
                .fold(if behaviour == "nim_keeps_its_sum" { sum } else { 0 }, |sum, pile| {
                    sum ^ pile
                });
            let gives_up = behaviour == "nim_fails_at_5_to_7_piles" && (5..=7).contains(&count)
                || behaviour == "nim_up_to_99_piles" && count > 99;
            println!("{}", if sum != 0 && !gives_up { "Yes" } else { "No" });
            rest = later;
        }
        return;
    }
    for pair in numbers[1..].chunks(2) {
        let is_hard = pair[0] >= 3 && pair[1] >= 2;
        assert!(!(is_hard && behaviour == "crashes"), "too hard");
        if is_hard && behaviour == "hangs" {
            std::thread::sleep(std::time::Duration::from_secs(600));
        }
        println!(
            "{} wins",
            if stan_wins(pair[0], pair[1], behaviour == "overflows") { "Stan" } else { "Ollie" }
        );
    }
}
