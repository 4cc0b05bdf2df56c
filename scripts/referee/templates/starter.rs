fn main() {
    for line in std::io::stdin().lines() {
        let numbers: Vec<u64> = line.unwrap().split(' ').map(|x| x.parse().unwrap()).collect();
        let (n, piles) = (numbers[0], &numbers[1..]);
        let mut moves = Vec::new();
        for i in 0..piles.len() {
            for take in 1..=piles[i].min(2) {
                let mut after = piles.to_vec();
                after[i] -= take;
                // Where order does not matter, sorting makes the states far fewer.
                after.sort();
                let words: Vec<String> = after.iter().map(u64::to_string).collect();
                moves.push(format!("{n} {}", words.join(" ")));
            }
        }
        println!("{}", moves.join(", "));
    }
}
