//! A rule program for taking 1, 2 or 3, with the fault that its argument names. Tests compile it.

fn main() {
    let fault = std::env::args().nth(1).unwrap_or_default();
    for line in std::io::stdin().lines() {
        let heap: i64 = line.unwrap().parse().unwrap();
        let lowest = if fault == "negative" { heap - 3 } else { 0.max(heap - 3) };
        match (&*fault, heap) {
            ("crash", 23) | ("small", 41..) => panic!("no rule for {heap}"),
            ("hang", 23) => std::thread::sleep(std::time::Duration::MAX),
            ("skip", 0) => continue,
            ("flood", 1) => loop {
                print!("{}", "0, ".repeat(10_000));
            },
            _ => (lowest..heap).for_each(|left| print!("{left}, ")),
        }
        println!();
    }
}
