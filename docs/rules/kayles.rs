//! Kayles: knock down one pin or two neighbours, which may split the row.
fn main() {
    for line in std::io::stdin().lines() {
        let pins: i64 = line.unwrap().trim().parse().unwrap();
        for rest in [pins - 1, pins - 2] {
            (0..=rest).for_each(|left| print!("{left} + {}, ", rest - left));
        }
        println!();
    }
}
