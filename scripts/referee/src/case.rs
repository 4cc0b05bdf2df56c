//! One case of a problem: a game, the input that sets it up, and the answer that it should get.

use std::rc::Rc;

use crate::search::{Choice, Game, Search, Searched};
use crate::text::compare;

pub type AnyCase = Rc<dyn Case>;

/// A tempting wrong solution: its name, and what it prints.
pub type Mistake = (&'static str, String);

/// A solution that is right but slow: its name, and about how many simple steps it takes.
pub(crate) type Slow = (&'static str, f64);

/// A number that stands after the last case of an input.
pub(crate) struct Terminator(pub u64);

/// How the answer to a case begins, if its problem numbers the cases. `Answer::text` is always that
/// of a first case, and `at_place` gives it for the others.
pub(crate) const FIRST_CASE: &str = "Case 1: ";

/// The answer to a case as it is printed at this place of an input, from 1.
pub(crate) fn at_place(place: usize, text: &str) -> String {
    text.strip_prefix(FIRST_CASE)
        .map_or_else(|| text.into(), |rest| format!("Case {place}: {rest}"))
}

/// An output without the words that number its cases.
pub(crate) fn without_places(output: &str) -> String {
    let lines = (1..).zip(output.split_inclusive('\n'));
    lines
        .map(|(place, line)| line.strip_prefix(&at_place(place, FIRST_CASE)).unwrap_or(line))
        .collect()
}

pub trait Case: Game {
    /// The case as judge input, without any leading number of cases.
    fn input(&self) -> String;

    /// What ends an input of such cases under `Format::UntilEnd`, if not the end of the text.
    #[doc(hidden)]
    #[allow(private_interfaces)] // The private type keeps the method out of the crate's promise.
    fn terminator(&self) -> Option<Terminator> {
        None
    }

    /// Whether the judge could set this case.
    fn fits_judge(&self) -> bool;

    /// What this case adds to a total that the statement bounds, such as the sum of all n.
    fn share_of_total(&self) -> u64 {
        0
    }

    /// The answer from the rules alone.
    fn search(&self, search: &mut Search) -> Searched<Answer>;

    /// The answer by a known theorem, for sizes past the search. A test holds it to the search.
    fn theorem(&self) -> Option<Answer> {
        None
    }

    fn mistakes(&self) -> Vec<Mistake>;

    /// A test holds that some large input is too much for each of these.
    #[doc(hidden)]
    fn slow_solutions(&self) -> Vec<Slow> {
        Vec::new()
    }

    /// Whether the first move of the game has a bearing on the answer.
    fn asks_for_play(&self) -> bool {
        true
    }

    /// The case that is left by a move, if that is legal and the input format can express it.
    fn after(&self, _name: &str) -> Option<AnyCase> {
        None
    }

    /// Judges a program's output. The error is the reason for rejecting it.
    fn check(&self, actual: &str, expected: &str) -> Result<(), String> {
        compare(actual, expected)
    }
}

pub fn any(case: impl Case + 'static) -> AnyCase {
    Rc::new(case)
}

pub fn all_of<C: Case + 'static>(cases: impl IntoIterator<Item = C>) -> Vec<AnyCase> {
    cases.into_iter().map(any).collect()
}

/// What a wrong solution prints that solves this case instead of the real one.
pub fn answer_to(case: &dyn Case) -> String {
    case.search(&mut Search::default()).map_or(String::new(), |answer| answer.text)
}

/// What makes a move right.
#[derive(Clone, Debug)]
pub enum RightMove {
    OneOf(Vec<String>),
    /// It is legal, and the case that it leaves gets the other verdict.
    TurnsTheVerdict,
}

#[derive(Clone, Debug)]
pub struct Answer {
    /// The judge's output.
    pub text: String,
    /// The `# move:` lines of `--explain`, each with the number of output lines before it.
    pub moves: Vec<(usize, RightMove)>,
}

impl Answer {
    /// An answer with no move to it. `text` may lack its final newline.
    pub fn new(text: impl ToString) -> Answer {
        let mut text = text.to_string();
        if !text.is_empty() && !text.ends_with('\n') {
            text.push('\n');
        }
        Answer { text, moves: Vec::new() }
    }

    pub fn with(mut self, right: RightMove) -> Answer {
        self.moves.push((self.text.lines().count(), right));
        self
    }

    /// Adds a move line that must name one of these moves, unless there are none.
    pub fn with_one_of(self, names: impl IntoIterator<Item = String>) -> Answer {
        let names: Vec<String> = names.into_iter().collect();
        if names.is_empty() {
            self
        } else {
            self.with(RightMove::OneOf(names))
        }
    }

    pub fn append(&mut self, lines_so_far: usize, other: &Answer) {
        self.text += &other.text;
        let moves = other.moves.iter().map(|(line, right)| (lines_so_far + line, right.clone()));
        self.moves.extend(moves);
    }
}

pub fn names(choices: Vec<Choice>) -> impl Iterator<Item = String> {
    choices.into_iter().map(|choice| choice.name)
}

/// The two words of a problem that asks only who wins.
pub struct Verdicts {
    pub won: &'static str,
    pub lost: &'static str,
}

impl Verdicts {
    pub fn say(&self, first_player_wins: bool) -> String {
        format!("{}\n", if first_player_wins { self.won } else { self.lost })
    }

    pub fn search(&self, game: &dyn Game, search: &mut Search) -> Searched<Answer> {
        let answer = Answer::new(self.say(search.first_player_wins(game)?));
        Ok(answer.with_one_of(names(search.winning(game, &game.start())?)))
    }

    /// The answer to a case whose winner is known but whose winning moves are not.
    pub fn known(&self, first_player_wins: bool) -> Answer {
        let answer = Answer::new(self.say(first_player_wins));
        if first_player_wins {
            answer.with(RightMove::TurnsTheVerdict)
        } else {
            answer
        }
    }

    pub fn mistakes(&self, verdicts: &[(&'static str, bool)]) -> Vec<Mistake> {
        verdicts.iter().map(|&(name, wins)| (name, self.say(wins))).collect()
    }
}

/// The numbers in the name of a move that fits `pattern`, where each `_` stands for one.
pub fn parse_move<const N: usize>(name: &str, pattern: &str) -> Option<[u64; N]> {
    let (words, wanted): (Vec<&str>, Vec<&str>) =
        (name.split(' ').collect(), pattern.split(' ').collect());
    let mut numbers = Vec::new();
    for (word, &expected) in words.iter().zip(&wanted) {
        match expected {
            "_" => numbers.push(word.parse().ok()?),
            _ if *word == expected => {}
            _ => return None,
        }
    }
    numbers.try_into().ok().filter(|_| words.len() == wanted.len())
}
