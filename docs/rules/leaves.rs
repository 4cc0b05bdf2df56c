// Remove a leaf of a tree. Whoever removes the vertex x wins.
// cases: 10
// input: n=1..1000 x=1..n / tree[n]
// answers: First, Second

fn main() {
    for line in std::io::stdin().lines() {
        let line = line.expect("a state is text");
        let words: Vec<&str> = line.split(' ').collect();
        let (n, x) = (words[0], words[1]);
        let (ends, edges) = (&words[2..], words[2..].chunks(2));
        let is_leaf = |vertex: &str| ends.iter().filter(|&&end| end == vertex).count() <= 1;
        let mut moves = Vec::new();
        if is_leaf(x) {
            moves.push("win".to_string());
        }
        for leaf in ends.iter().filter(|&&end| end != x && is_leaf(end)) {
            let left: Vec<&[&str]> = edges.clone().filter(|edge| !edge.contains(leaf)).collect();
            moves.push([&[n, x], &left.concat()[..]].concat().join(" "));
        }
        println!("{}", moves.join(", "));
    }
}
