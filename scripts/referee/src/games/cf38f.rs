//! Grow a substring of a dictionary word at either end, to win and then for points.

use std::collections::BTreeSet;

use super::prelude::*;

const SAY: Verdicts = Verdicts { won: "First", lost: "Second" };

/// A position is the letters written so far.
struct Dictionary {
    words: Vec<String>,
    /// How much a word adds to the score of a string: by the rules, 1 if it holds it.
    bonus: fn(&str, &str) -> usize,
    grows_left: bool,
}

fn dictionary(words: Vec<String>) -> Dictionary {
    Dictionary { words, bonus: |word, text| word.contains(text).into(), grows_left: true }
}

fn say(wins: bool, own: i64, other: i64) -> Answer {
    Answer::new(format!("{}{own} {other}", SAY.say(wins)))
}

impl Dictionary {
    fn score(&self, text: &str) -> i64 {
        let letters = text.bytes().map(|letter| usize::from(letter - b'a' + 1));
        let bonus: usize = self.words.iter().map(|word| (self.bonus)(word, text)).sum();
        (letters.clone().sum::<usize>() * letters.fold(0, usize::max) + bonus) as i64
    }
}

impl Game for Dictionary {
    fn rules(&self) -> Rules {
        Rules::set_by(self, self.input())
    }

    fn start(&self) -> Position {
        Vec::new()
    }

    fn moves(&self, letters: &[u64], out: &mut Moves) -> Searched<()> {
        let (text, length) = (spell(letters), letters.len() + 1);
        out.spend(self.words.iter().map(|word| 4 * word.len()).sum())?;
        let longer = self
            .words
            .iter()
            .flat_map(|word| (length..=word.len()).map(move |end| &word[end - length..end]));
        let legal: BTreeSet<&str> = longer
            .filter(|next| next.starts_with(&text) || self.grows_left && next.ends_with(&text))
            .collect();
        legal.into_iter().try_for_each(|next| {
            let position: Position = next.bytes().map(u64::from).collect();
            out.add_scoring(&position, self.score(next), || format!("write {next}"))
        })
    }

    fn show(&self, letters: &[u64]) -> String {
        format!("\"{}\"; words {}", spell(letters), join(&self.words))
    }
}

impl Case for Dictionary {
    fn input(&self) -> String {
        word_lines(&self.words)
    }

    fn fits_judge(&self) -> bool {
        (1..=30).contains(&self.words.len()) && self.words.iter().all(|word| word.len() <= 30)
    }

    fn search(&self, search: &mut Search) -> Searched<Answer> {
        let value = search.value(self, &[])?;
        let mut best = search.winning(self, &[])?;
        best.retain(|choice| {
            (choice.value.own_points, choice.value.other_points)
                == (value.own_points, value.other_points)
        });
        Ok(say(value.outcome == Outcome::Won, value.own_points, value.other_points)
            .with_one_of(names(best)))
    }

    fn mistakes(&self) -> Vec<Mistake> {
        let same = || dictionary(self.words.clone());
        let distinct = BTreeSet::from_iter(self.words.clone()).into_iter().collect();
        vec![
            (
                "counts occurrences, not words",
                answer_to(&Dictionary { bonus: |word, text| word.matches(text).count(), ..same() }),
            ),
            (
                "adds letters only on the right",
                answer_to(&Dictionary { grows_left: false, ..same() }),
            ),
            ("drops repeated words", answer_to(&dictionary(distinct))),
        ]
    }
}

fn large(scale: Scale, rng: &mut Rng, tests: &mut Tests) {
    let (count, longest) = (scale.pick([3, 30, 300, 300]), scale.pick([5, 30, 30, 100]));
    // With words of one length, every game lasts that long; and a word of z outscores all of a to m.
    for (name, length) in [("longest_words", longest), ("one_letter_shorter", longest - 1)] {
        let words = (1..count)
            .map(|_| rng.word(length..=length, "abcdefghijklm"))
            .chain(["z".repeat(length)]);
        let points = |first: i64| {
            (first..=length as i64).step_by(2).map(|letters| 26 * 26 * letters + 1).sum()
        };
        let answer = say(length % 2 == 1, points(1), points(2))
            .with_one_of((length % 2 == 1).then(|| "write z".into()));
        tests.add(name, dictionary(words.collect()), answer);
    }
    if scale == Scale::Judge {
        let case = dictionary((0..count).map(|_| rng.word(27..=30, "abyz")).collect());
        let searched =
            case.search(&mut Search::default()).expect("the judge's size can be searched");
        tests.add("random", case, searched);
    }
}

const TRAPS: [Trap; 3] = [
    Trap {
        name: "repeated_word",
        input: "2\nab\nab\n",
        purpose: "A word that is listed twice counts twice in the score.",
    },
    Trap {
        name: "twice_in_one_word",
        input: "1\nabab\n",
        purpose: "A word counts once, however often it holds the string.",
    },
    Trap {
        name: "win_before_points",
        input: "2\nzz\na\n",
        purpose: "A player prefers a win to any number of points.",
    },
];

pub static FACTS: Facts = Facts {
    judge: Some(Judge {
        name: "Codeforces 38F",
        link: "https://codeforces.com/problemset/problem/38/F",
    }),
    game: phrase("Growing a substring", "扩展子串"),
    technique: Technique::SEARCH,
    idea: phrase("order results by win, then score", "先比胜负，再比得分"),
    seconds: Stated(4),
    megabytes: Stated(256),
    comparison: Comparison::Tokens,
    moves: &["write S"],
    reads_words: true,
    refusals: &[
        Refusal { input: "1000000000000", says: "the number of words (0 to 300)" },
        Refusal { input: "1 aBc", says: "a word of at most 100 lower-case letters" },
        Refusal {
            input: "1 aaaaaaaaaabbbbbbbbbbccccccccccddddddddddeeeeeeeeee\
                    ffffffffffgggggggggghhhhhhhhhhiiiiiiiiiijjjjjjjjjjk",
            says: "a word of at most 100 lower-case letters",
        },
    ],
    traps: &TRAPS,
    ..Facts::DEFAULT
};

pub static PROBLEM: Problem = Problem {
    id: "cf38f",
    title: "Smart boy: win first, then the score",
    format: Format::Single,
    shared_rules: false,
    read: |tokens| {
        tokens
            .words("a lower-case word", |word| word.bytes().all(|b| b.is_ascii_lowercase()))
            .map(dictionary)
            .map(any)
    },
    bound: "one or two words of up to 3 letters from a, b and c",
    small: || {
        let words: Vec<String> = all_words(1..=3, "abc").collect();
        let chosen = all_sorted(0..=2, 0..=words.len() as u64 - 1).into_iter();
        all_of(chosen.map(|chosen| {
            dictionary(chosen.iter().map(|&at| words[at as usize].clone()).collect())
        }))
    },
    random: |rng| {
        let letters = rng.choose(&["ab", "abc", "amz", "wxyz"]);
        any(dictionary((0..rng.size(1..=6)).map(|_| rng.word(1..=9, letters)).collect()))
    },
    traps: &named_inputs(&TRAPS),
    large,
};
