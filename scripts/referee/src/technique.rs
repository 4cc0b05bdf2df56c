//! The techniques by which the problems are grouped, in both languages of the manual.

/// A few words in both languages of the manual.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Phrase {
    pub english: &'static str,
    pub chinese: &'static str,
}

impl Phrase {
    pub(crate) const MISSING: Phrase = phrase("", "");
}

pub const fn phrase(english: &'static str, chinese: &'static str) -> Phrase {
    Phrase { english, chinese }
}

/// Its English name is a heading in `with_games!`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Technique(pub Phrase);

macro_rules! techniques {
    ($($visibility:vis $name:ident: $english:literal $chinese:literal;)*) => {
        impl Technique {
            $($visibility const $name: Technique = Technique(phrase($english, $chinese));)*

            /// Each technique with its short name, in the learning order.
            pub const ALL: &[(&str, Technique)] = &[$((stringify!($name), Technique::$name)),*];
        }
    };
}

techniques! {
    pub OUTCOMES: "Won and lost positions" "必胜态与必败态";
    PAIRING: "Parity, pairing and symmetry" "奇偶、配对与对称";
    pub NIM: "Nim and its relatives" "Nim 及其变形";
    pub STEALING: "Strategy stealing" "策略窃取";
    pub PATTERNS: "Patterns in the table" "打表找规律";
    pub GRUNDY: "Grundy values and sums" "SG 函数与游戏的和";
    pub OCTAL: "Splitting and octal games" "Multi-SG 与八进制游戏";
    pub MISERE: "Misere play" "反常游戏";
    SEVERAL: "Moves in several games at once" "同时在多个游戏中行动";
    pub SEARCH: "Search, draws and scores" "搜索、平局与得分";
    pub HACKENBUSH: "Hackenbush" "删边游戏";
    pub MATCHINGS: "Matchings" "匹配与博弈";
    pub DISGUISE: "Grundy values in disguise" "隐藏的 SG 函数";
    pub NIM_PRODUCTS: "Nim products" "Nim 积";
    pub PARTISAN: "Partisan games" "不平等博弈与超现实数";
    MIXED: "Mixed strategies" "混合策略";
}

impl Technique {
    /// The technique under a heading of `with_games!`. A wrong heading stops the build.
    pub(crate) const fn headed(heading: &str) -> Technique {
        let mut index = 0;
        while index < Technique::ALL.len() {
            let technique = Technique::ALL[index].1;
            if is_same(technique.0.english, heading) {
                return technique;
            }
            index += 1;
        }
        panic!("a heading in `with_games!` is no technique of technique.rs")
    }
}

/// `==` for a constant.
pub(crate) const fn is_same(a: &str, b: &str) -> bool {
    let (a, b, mut index) = (a.as_bytes(), b.as_bytes(), 0);
    while index < a.len() && index < b.len() && a[index] == b[index] {
        index += 1;
    }
    index == a.len() && index == b.len()
}
