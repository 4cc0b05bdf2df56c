//! A problem: its input format, and where its cases come from.

use crate::case::{any, at_place, Answer, AnyCase, Case, Terminator};
use crate::order::sort_on;
use crate::random::Rng;
use crate::search::{Search, Searched, TooLarge};
use crate::text::{compare, Parsed, Tokens};

/// How the cases of one input are laid out.
#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Single,
    /// The number of cases comes first; the judge sets at most this many.
    Counted(usize),
    UntilEnd,
}

/// How large a constructed case is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scale {
    /// Small enough to search, so that a test can check the construction itself.
    Tiny,
    Judge,
    Tenfold,
    /// The most that our solution accepts.
    Limit,
}

impl Scale {
    /// Chooses among the values for tiny, judge, tenfold and limit.
    pub fn pick<T: Copy>(self, values: [T; 4]) -> T {
        values[self as usize]
    }

    /// The scale of one case among many. An input at our limit has two cases of that size, since
    /// more would fill gigabytes, and then cases of the judge's size.
    pub(crate) fn of_case(self, case: usize) -> Scale {
        if self == Scale::Limit && case >= 2 {
            Scale::Judge
        } else {
            self
        }
    }

    /// Random numbers from `least` to the judge's `most`; at our limit, some fill 64 bits.
    pub fn numbers(self, rng: &mut Rng, count: usize, least: u64, most: u64) -> Vec<u64> {
        let most = |index: usize| match self {
            Scale::Tiny => least + 3,
            Scale::Judge | Scale::Tenfold => most,
            Scale::Limit if index % 100 == 1 => u64::MAX,
            Scale::Limit => least + 9, // Short numbers keep the longest inputs quick to write.
        };
        (0..count).map(|index| rng.number(least..=most(index))).collect()
    }
}

pub struct Problem {
    pub id: &'static str,
    pub title: &'static str,
    pub format: Format,
    /// Whether a position is sure to mean the same in every case. A `Search` goes by `Game::rules`.
    pub shared_rules: bool,
    pub read: fn(&mut Tokens) -> Parsed<AnyCase>,
    /// What `small` covers, in words.
    pub bound: &'static str,
    /// Every position up to the bound.
    pub small: fn() -> Vec<AnyCase>,
    /// A position beyond the bound that the search can still answer.
    pub random: fn(&mut Rng) -> AnyCase,
    /// Cases, by name, that are valid for the judge and that wrong solutions tend to fail.
    pub traps: &'static [(&'static str, &'static str)],
    pub large: fn(Scale, &mut Rng, &mut Tests),
}

#[derive(Clone)]
pub struct Solved {
    pub case: AnyCase,
    pub answer: Answer,
}

/// One input for a program, with the answers to its cases.
#[derive(Clone)]
pub struct Test {
    pub name: String,
    pub format: Format,
    pub cases: Vec<Solved>,
}

/// Judges an output against an expected one. The error is the reason for rejecting it.
pub fn check(cases: &[AnyCase], actual: &str, expected: &str) -> Result<(), String> {
    match cases {
        [only] => only.check(actual, expected),
        _ => compare(actual, expected),
    }
}

impl Format {
    pub fn most_cases(self) -> usize {
        match self {
            Format::Single => 1,
            Format::Counted(most) => most,
            Format::UntilEnd => usize::MAX,
        }
    }

    pub fn input<'a>(self, cases: impl ExactSizeIterator<Item = &'a AnyCase>) -> String {
        let mut input = match self {
            Format::Counted(_) => format!("{}\n", cases.len()),
            _ => String::new(),
        };
        let mut cases = cases.peekable();
        let terminator = cases.peek().and_then(|case| case.terminator());
        input.extend(cases.map(|case| case.input()));
        input.extend(terminator.map(|Terminator(number)| format!("{number}\n")));
        input
    }
}

impl Test {
    pub fn input(&self) -> String {
        self.format.input(self.cases.iter().map(|solved| &solved.case))
    }

    pub fn expected(&self) -> String {
        (1..).zip(&self.cases).map(|(place, solved)| at_place(place, &solved.answer.text)).collect()
    }

    /// Judges a program's output. The error is the reason for rejecting it.
    pub fn check(&self, actual: &str) -> Result<(), String> {
        let cases: Vec<AnyCase> = self.cases.iter().map(|solved| solved.case.clone()).collect();
        check(&cases, actual, &self.expected())
    }

    pub fn with_cases(&self, cases: &[Solved]) -> Test {
        Test { name: self.name.clone(), format: self.format, cases: cases.to_vec() }
    }
}

/// Collects constructed cases. Those that are added under one name form one input.
pub struct Tests {
    format: Format,
    list: Vec<Test>,
    only_the_first: bool,
}

impl Tests {
    /// Whether no further input is wanted, so that a generator with costly ones may stop.
    pub fn is_full(&self) -> bool {
        self.only_the_first && !self.list.is_empty()
    }

    pub fn add(&mut self, name: &str, case: impl Case + 'static, answer: Answer) {
        self.add_solved(name, Solved { case: any(case), answer });
    }

    fn add_solved(&mut self, name: &str, solved: Solved) {
        match self.list.iter_mut().find(|test| test.name == name) {
            Some(test) => test.cases.push(solved),
            None => {
                self.list.push(Test { name: name.into(), format: self.format, cases: vec![solved] })
            }
        }
    }

    /// Adds a case that the game's theorem answers.
    pub fn add_by_theorem(&mut self, name: &str, case: impl Case + 'static) {
        if self.is_full() && self.list[0].name != name {
            return;
        }
        let answer = case.theorem().expect("the theorem covers this construction");
        self.add(name, case, answer);
    }
}

/// Whether an input of such cases ends here. If a terminator says so, this reads it.
fn takes_the_end(tokens: &mut Tokens, case: &dyn Case) -> Parsed<bool> {
    let Some(Terminator(number)) = case.terminator() else { return Ok(tokens.at_end()) };
    if tokens.at_end() {
        tokens.word(&format!("a case or the final {number}"), |_| false)?;
    }
    Ok(tokens.skip(number))
}

impl Problem {
    /// The cases of a whole input.
    pub fn parse(&self, input: &str) -> Parsed<Vec<AnyCase>> {
        self.parse_from(&mut Tokens::new(input))
    }

    /// The cases of a whole input. What follows them stays in `tokens`.
    pub fn parse_from(&self, tokens: &mut Tokens) -> Parsed<Vec<AnyCase>> {
        let mut cases = Vec::new();
        let count = match self.format {
            Format::Counted(_) => tokens.number("the number of cases", ..)?,
            _ => 1,
        };
        for _ in 0..count {
            cases.push((self.read)(tokens)?);
        }
        while self.format == Format::UntilEnd && !takes_the_end(tokens, &*cases[0])? {
            cases.push((self.read)(tokens)?);
        }
        Ok(cases)
    }

    /// Whether the judge could set these cases as one input.
    pub fn fits_judge<'a>(&self, cases: impl IntoIterator<Item = &'a AnyCase>) -> bool {
        let cases: Vec<&AnyCase> = cases.into_iter().collect();
        let total: u64 = cases.iter().map(|case| case.share_of_total()).sum();
        (1..=self.format.most_cases()).contains(&cases.len())
            && total <= self.facts().most_total
            && cases.iter().all(|case| case.fits_judge())
    }

    /// The answer from the rules alone.
    pub fn search(&self, case: &AnyCase, search: &mut Search) -> Searched<Solved> {
        Ok(Solved { case: case.clone(), answer: case.search(search)? })
    }

    /// The answer by search, or failing that by the game's theorem.
    pub fn solve(&self, case: &AnyCase, search: &mut Search) -> Searched<Solved> {
        self.search(case, search)
            .or_else(|_| Ok(Solved { case: case.clone(), answer: case.theorem().ok_or(TooLarge)? }))
    }

    /// Makes one input of cases from this problem's own generators, which are all searchable.
    pub fn test(&self, name: &str, cases: &[AnyCase], search: &mut Search) -> Test {
        let solved = cases.iter().map(|case| {
            self.search(case, search).unwrap_or_else(|_| panic!("too large:\n{}", case.input()))
        });
        Test { name: name.into(), format: self.format, cases: solved.collect() }
    }

    pub fn trap_tests(&self) -> Vec<Test> {
        let tests = self.traps.iter().map(|&(name, input)| {
            let case = (self.read)(&mut Tokens::new(input)).expect("a trap is valid input");
            let solved = self.solve(&case, &mut Search::with_budget(50_000_000));
            let cases = vec![solved.expect("a trap has an answer")];
            Test { name: name.into(), format: self.format, cases }
        });
        tests.collect()
    }

    pub fn large_tests(&self, scale: Scale, seed: u64) -> Vec<Test> {
        self.construct(scale, seed, false)
    }

    /// The first of `large_tests`, at less cost.
    pub fn first_large_test(&self, scale: Scale, seed: u64) -> Option<Test> {
        self.construct(scale, seed, true).into_iter().next()
    }

    fn construct(&self, scale: Scale, seed: u64, only_the_first: bool) -> Vec<Test> {
        let mut tests = Tests { format: self.format, list: Vec::new(), only_the_first };
        (self.large)(scale, &mut Rng::new(seed), &mut tests);
        tests.list
    }

    /// The small positions that the judge could set, shortest first.
    pub fn small_for_judge(&self) -> Vec<AnyCase> {
        let mut cases = (self.small)();
        cases.retain(|case| case.fits_judge());
        sort_on(&mut cases, |case| case.input().len());
        cases
    }

    /// Random positions that the judge could set.
    pub fn random_for_judge(&self, rng: &mut Rng, count: usize) -> Vec<AnyCase> {
        let cases = std::iter::repeat_with(|| (self.random)(rng));
        cases.filter(|case| case.fits_judge()).take(count).collect()
    }
}
