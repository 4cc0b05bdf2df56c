//! Shiritori: each word begins with the last three letters of the one before.

use super::prelude::*;
use crate::graph::Edge;

/// A position is the letters that the next word must begin with: none at first, then three.
struct Words(Vec<String>);

/// The result of a word, given what it leaves for the opponent.
fn say(left: Outcome) -> &'static str {
    match left {
        Outcome::Lost => "Takahashi",
        Outcome::Drawn => "Draw",
        Outcome::Won => "Aoki",
    }
}

fn ending(word: &str) -> Position {
    word.bytes().skip(word.len() - 3).map(u64::from).collect()
}

impl Game for Words {
    fn rules(&self) -> Rules {
        Rules::set_by(self, self.input())
    }

    fn start(&self) -> Position {
        Vec::new()
    }

    fn moves(&self, letters: &[u64], out: &mut Moves) -> Searched<()> {
        out.spend(4 * self.0.len())?;
        let fits = |word: &&String| word.bytes().zip(letters).all(|(a, &b)| u64::from(a) == b);
        self.0
            .iter()
            .filter(fits)
            .try_for_each(|word| out.add(&ending(word), || format!("say {word}")))
    }

    fn show(&self, letters: &[u64]) -> String {
        format!("the next word: {}...", spell(letters))
    }
}

impl Case for Words {
    fn input(&self) -> String {
        word_lines(&self.0)
    }

    fn fits_judge(&self) -> bool {
        (1..=200_000).contains(&self.0.len()) && self.0.iter().all(|word| word.len() <= 8)
    }

    fn search(&self, search: &mut Search) -> Searched<Answer> {
        search.value(self, &[])?;
        let mut answer = Answer::new("");
        for (line, word) in self.0.iter().enumerate() {
            let verdict = Answer::new(say(search.value(self, &ending(word))?.outcome));
            answer.append(line, &verdict.with_one_of(names(search.winning(self, &ending(word))?)));
        }
        Ok(answer)
    }

    fn mistakes(&self) -> Vec<Mistake> {
        let changed =
            |change: fn(&String) -> String| answer_to(&Words(self.0.iter().map(change).collect()));
        vec![
            ("ignores case", changed(|word| word.to_lowercase())),
            (
                "links by one letter",
                changed(|word| word[..1].repeat(3) + &word[word.len() - 1..].repeat(3)),
            ),
            ("a cycle counts as lost", answer_to(self).replace("Draw", "Takahashi")),
        ]
    }
}

/// Spells out a graph whose outcomes are known. Each won vertex has one edge to a lost one.
fn add_planted(
    name: &str,
    outcomes: &[Outcome],
    mut edges: Vec<Edge>,
    rng: &mut Rng,
    tests: &mut Tests,
) {
    let mut labels: Vec<String> = all_words(3..=3, LETTERS).collect();
    rng.shuffle(&mut labels);
    rng.shuffle(&mut edges);
    let words: Vec<String> = edges
        .iter()
        .map(|&(a, b)| [&labels[a], &rng.word(0..=2, LETTERS)[..], &labels[b]].concat())
        .collect();
    let mut reply = vec![None; outcomes.len()];
    edges
        .iter()
        .zip(&words)
        .filter(|((_, to), _)| outcomes[*to] == Outcome::Lost)
        .for_each(|((from, _), word)| reply[*from] = Some(word));
    let mut answer = Answer::new("");
    for (line, &(_, to)) in edges.iter().enumerate() {
        answer.append(
            line,
            &Answer::new(say(outcomes[to]))
                .with_one_of(reply[to].map(|word| format!("say {word}"))),
        );
    }
    tests.add(name, Words(words), answer);
}

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

fn large(scale: Scale, rng: &mut Rng, tests: &mut Tests) {
    use Outcome::{Drawn, Lost, Won};
    let (vertices, count) = (
        scale.pick([30, 140_607, 140_607, 140_607]),
        scale.pick([60, 200_000, 2_000_000, 2_000_000]),
    );
    if scale == Scale::Limit {
        let long = format!("abc{}xyz", "q".repeat(9_999_994));
        let answer = Answer::new("Takahashi\nAoki").with_one_of([format!("say {long}")]);
        tests.add("longest_word", Words(vec![long, "Zabc".into()]), answer);
    }
    // Vertices are lost, won and drawn in turn. A lost one leads only to earlier won ones.
    let outcomes: Vec<Outcome> =
        (0..vertices).map(|vertex| [Lost, Won, Drawn][vertex % 3]).collect();
    let of_kind = |rng: &mut Rng, kind: usize, triples: usize| 3 * rng.below(triples) + kind;
    let mut edges = Vec::new();
    for triple in 0..vertices / 3 {
        edges.extend([
            (3 * triple + 1, of_kind(rng, 0, triple + 1)),
            (3 * triple + 2, of_kind(rng, 2, vertices / 3)),
        ]);
    }
    while edges.len() < count {
        let (from, kind) = (rng.size(3..=vertices - 1), rng.size(1..=2));
        edges.push((
            from,
            if from % 3 == 0 {
                of_kind(rng, 1, from / 3)
            } else {
                of_kind(rng, kind, vertices / 3)
            },
        ));
    }
    add_planted("random", &outcomes, edges, rng, tests);
    if scale != Scale::Limit {
        let alternating: Vec<Outcome> =
            (0..vertices).map(|vertex| [Lost, Won][(vertices - 1 - vertex) % 2]).collect();
        add_planted("chain", &alternating, Graph::path(vertices).edges, rng, tests);
        add_planted("cycle", &vec![Drawn; vertices], Graph::cycle(vertices).edges, rng, tests);
    }
}

const TRAPS: [Trap; 3] = [
    Trap {
        name: "answers_itself",
        input: "1\naaa\n",
        purpose: "A word may be said again, so one that answers itself is a draw.",
    },
    Trap {
        name: "case_matters",
        input: "2\nabcABC\nabcabc\n",
        purpose: "Upper and lower case are different letters.",
    },
    Trap {
        name: "way_out_of_a_cycle",
        input: "3\naaabbb\nbbbaaa\nbbbccc\n",
        purpose: "A position on a cycle is no draw if one move out of it wins.",
    },
];

pub static FACTS: Facts = Facts {
    judge: Some(Judge {
        name: "AtCoder ABC209 E",
        link: "https://atcoder.jp/contests/abc209/tasks/abc209_e",
    }),
    game: phrase("Shiritori", "单词接龙"),
    technique: Technique::SEARCH,
    idea: phrase("work backwards; the rest are draws", "从终局倒推，推不到的是平局"),
    seconds: Stated(2),
    megabytes: Stated(1024),
    comparison: Comparison::Tokens,
    moves: &["say WORD"],
    move_note: "after each word to which Aoki has a winning reply",
    reads_words: true,
    most_scanf_ratio: 1.5,
    refusals: &[
        Refusal { input: "1000000000000", says: "the number of words (0 to 2000000)" },
        Refusal { input: "1 ab", says: "a word of three or more letters" },
        Refusal { input: "1 ab1cd", says: "a word of three or more letters" },
    ],
    traps: &TRAPS,
    ..Facts::DEFAULT
};

pub static PROBLEM: Problem = Problem {
    id: "abc209e",
    title: "Shiritori: wins, losses and draws",
    format: Format::Single,
    shared_rules: false,
    read: |tokens| {
        Ok(any(Words(tokens.words("a word of three or more letters", |word| {
            word.len() >= 3 && word.bytes().all(|b| b.is_ascii_alphabetic())
        })?)))
    },
    bound: "directed graphs on 3 endings, with loops",
    small: || {
        let words = all_lists(2..=2, 0..=2)
            .map(|ends| ends.iter().map(|&at| ["aba", "abA", "aca"][at as usize]).collect());
        all_of(all_subsets(words.collect()).skip(1).map(Words))
    },
    random: |rng| {
        let letters = rng.choose(&["ab", "aA", "azZ"]);
        any(Words((0..rng.size(2..=30)).map(|_| rng.word(3..=8, letters)).collect()))
    },
    traps: &named_inputs(&TRAPS),
    large,
};
