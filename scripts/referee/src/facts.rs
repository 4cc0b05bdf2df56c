//! What is known about a problem beside its rules. The manual's tables, the benchmark and the
//! tests all read it from here.

use crate::problem::Scale;
use crate::search::Position;

/// A problem's file gives what differs from `Facts::DEFAULT`.
#[non_exhaustive]
pub struct Facts {
    /// `None` for a problem whose format is ours.
    pub judge: Option<Judge>,
    /// The title on a Chinese judge, if the problem has one.
    pub chinese_title: Option<&'static str>,
    /// The game's short name.
    pub game: Phrase,
    pub technique: Technique,
    /// The solution's insight, in a few words.
    pub idea: Phrase,
    pub seconds: Allowance,
    pub megabytes: Allowance,
    pub comparison: Comparison,
    /// The most that `Case::share_of_total` may add up to over the cases of one input.
    pub most_total: u64,
    /// The forms of the `# move:` line of `--explain`.
    pub moves: &'static [&'static str],
    /// When a move is named, or why none is, if that is not the usual rule.
    pub move_note: &'static str,
    /// Whether the input holds words, so that the benchmark's `scanf` must read words too.
    pub reads_words: bool,
    /// The most time that the solution may take, as a multiple of the `scanf` bound.
    pub most_scanf_ratio: f64,
    /// Whether a build without optimisation must meet the time limit.
    pub in_time_unoptimised: bool,
    pub refusals: &'static [Refusal],
    pub traps: &'static [Trap],
    pub table: Option<Table>,
}

impl Facts {
    pub const DEFAULT: Facts = Facts {
        judge: None,
        chinese_title: None,
        game: Phrase::MISSING,
        technique: Technique(Phrase::MISSING),
        idea: Phrase::MISSING,
        seconds: Allowance::Assumed(1),
        megabytes: Allowance::Assumed(125),
        comparison: Comparison::Lines,
        most_total: u64::MAX,
        moves: &[],
        move_note: "",
        reads_words: false,
        most_scanf_ratio: 1.0,
        in_time_unoptimised: true,
        refusals: &[],
        traps: &[],
        table: None,
    };

    /// What the trap of this name is for.
    pub fn purpose_of(&self, trap: &str) -> Option<&'static str> {
        self.traps.iter().find(|known| known.name == trap).map(|known| known.purpose)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Judge {
    /// The site, and the problem's number there.
    pub name: &'static str,
    pub link: &'static str,
}

/// A few words in both languages of the manual.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Phrase {
    pub english: &'static str,
    pub chinese: &'static str,
}

impl Phrase {
    const MISSING: Phrase = phrase("", "");
}

pub const fn phrase(english: &'static str, chinese: &'static str) -> Phrase {
    Phrase { english, chinese }
}

/// Its English name is a heading in `with_games!`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Technique(pub Phrase);

macro_rules! techniques {
    ($($name:ident: $english:literal $chinese:literal;)*) => {
        impl Technique {
            $(pub const $name: Technique = Technique(phrase($english, $chinese));)*

            /// Each technique with the name of its constant.
            pub const ALL: &[(&str, Technique)] = &[$((stringify!($name), Technique::$name)),*];
        }
    };
}

techniques! {
    OUTCOMES: "Won and lost positions" "必胜态与必败态";
    NIM: "Nim and its relatives" "Nim 及其变形";
    STEALING: "Strategy stealing" "策略窃取";
    PATTERNS: "Patterns in the table" "打表找规律";
    GRUNDY: "Grundy values and sums" "SG 函数与游戏的和";
    OCTAL: "Splitting and octal games" "Multi-SG 与八进制游戏";
    MISERE: "Misere play" "反常游戏";
    SEARCH: "Search, draws and scores" "搜索、平局与得分";
    HACKENBUSH: "Hackenbush" "删边游戏";
    MATCHINGS: "Matchings" "匹配与博弈";
    DISGUISE: "Grundy values in disguise" "隐藏的 SG 函数";
    NIM_PRODUCTS: "Nim products" "Nim 积";
    PARTISAN: "Partisan games" "不平等博弈与超现实数";
}

/// A limit on time or memory: the statement's, or our guess where no copy of it gives one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Allowance {
    Stated(u32),
    Assumed(u32),
}

impl Allowance {
    pub fn amount(self) -> u32 {
        let (Allowance::Stated(amount) | Allowance::Assumed(amount)) = self;
        amount
    }

    pub fn is_assumed(self) -> bool {
        matches!(self, Allowance::Assumed(_))
    }
}

/// How a judge compares an output with the expected one.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Comparison {
    /// As Luogu does: by lines, without the blanks at their ends or empty lines at the end.
    Lines,
    /// As Codeforces, AtCoder and CSES do: by words, whatever stands between them.
    Tokens,
}

/// An input of one line that our solution must refuse.
#[non_exhaustive]
pub struct Refusal {
    pub input: &'static str,
    /// The part of the error that matters.
    pub says: &'static str,
}

/// A case that the judge could set, and that wrong solutions tend to fail.
#[non_exhaustive]
pub struct Trap {
    pub name: &'static str,
    /// One case, without any leading number of cases.
    pub input: &'static str,
    /// A sentence for the student whose program fails here.
    pub purpose: &'static str,
}

/// The traps as `Problem::traps` holds them.
pub const fn named_inputs<const N: usize>(traps: &[Trap; N]) -> [(&'static str, &'static str); N] {
    let mut pairs = [("", ""); N];
    let mut index = 0;
    while index < N {
        pairs[index] = (traps[index].name, traps[index].input);
        index += 1;
    }
    pairs
}

/// One size of a problem, such as its number of piles, at each scale of the large cases.
#[derive(Clone, Copy)]
pub struct Limit<T> {
    /// Small enough to search.
    pub tiny: T,
    /// The statement's bound.
    pub judge: T,
    pub tenfold: T,
    /// The most that our solution accepts.
    pub ours: T,
}

impl<T: Copy> Limit<T> {
    pub fn at(&self, scale: Scale) -> T {
        scale.pick([self.tiny, self.judge, self.tenfold, self.ours])
    }
}

/// How `referee table` lays out a game's positions. A problem's file gives what differs from
/// `Table::DEFAULT`.
#[non_exhaustive]
pub struct Table {
    /// The names that ask for it, beside the problem's own.
    pub aliases: &'static [&'static str],
    /// One case, as input, whose rules all the positions follow.
    pub rules: fn(&TableSetting) -> String,
    /// A short name for each parameter of a position.
    pub parameters: &'static [&'static str],
    /// Each parameter runs from this number to the table's size.
    pub least: u64,
    /// The position for some parameters, or `None` where the table has no entry.
    pub position: fn(&[u64], &TableSetting) -> Option<Position>,
    /// What the parameters mean. The amounts follow it, if the table takes some.
    pub legend: &'static str,
    pub default_size: u64,
    pub shows: Shown,
    /// Whether it is a subtraction game, whose amounts the user may choose.
    pub takes_amounts: bool,
}

impl Table {
    /// The outcomes of a game whose position is two numbers.
    pub const DEFAULT: Table = Table {
        aliases: &[],
        rules: |_| "1 1".into(),
        parameters: &["a", "b"],
        least: 0,
        position: |parameters, _| Some(parameters.to_vec()),
        legend: "rows and columns are the two numbers",
        default_size: 16,
        shows: Shown::Outcomes,
        takes_amounts: false,
    };
}

/// What the user has chosen for a table.
#[non_exhaustive]
pub struct TableSetting {
    /// The largest parameter.
    pub size: u64,
    pub amounts: Vec<u64>,
}

impl TableSetting {
    pub fn new(size: u64, amounts: Vec<u64>) -> TableSetting {
        TableSetting { size, amounts }
    }
}

/// What a table shows unless the user asks for the other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shown {
    Outcomes,
    GrundyValues,
}
