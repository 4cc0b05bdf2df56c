//! Prints an expression as C++ over `long long` variables, with the definitions that it needs.

use super::expression::{Binary, Expr, Relation, Unary};
use super::golden::{GOLDEN_IN_CPP, LOWFIB_IN_CPP};
use super::primes::PRIME_FACTORS_IN_CPP;
use crate::explore::layout::wrap;

/// How tightly a form binds, loosest first. C++ orders the bit operators among the comparisons in
/// a way that few remember, so they count as looser than all of those, and get brackets.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Binding {
    Choice,
    Logic,
    Bits,
    Comparison,
    Sum,
    Product,
    Whole,
}

/// A function's name and definition.
fn function(function: Unary) -> (&'static str, &'static str) {
    match function {
        Unary::Lowbit => ("lowbit", "long long lowbit(long long x) { return x & -x; }"),
        Unary::TrailingZeros => {
            ("ctz", "long long ctz(long long x) { return __builtin_ctzll(x); }")
        }
        Unary::Popcount => {
            ("popcount", "long long popcount(long long x) { return __builtin_popcountll(x); }")
        }
        Unary::Log2 => {
            ("ilog2", "long long ilog2(long long x) { return 63 - __builtin_clzll(x); }")
        }
        Unary::Sqrt => ("isqrt", ISQRT_IN_CPP),
        Unary::PrimeFactors => ("prime_factors", PRIME_FACTORS_IN_CPP),
        Unary::Golden => ("golden", GOLDEN_IN_CPP),
        Unary::Lowfib => ("lowfib", LOWFIB_IN_CPP),
    }
}

const ISQRT_IN_CPP: &str = "\
long long isqrt(long long x) {  // floor(sqrt(x)), exactly
    long long y = 0;
    for (long long bit = 1LL << 30; bit > 0; bit /= 2)
        if ((y + bit) * (y + bit) <= x) y += bit;
    return y;
}";

const GCD_IN_CPP: &str =
    "long long gcd(long long x, long long y) { return y ? gcd(y, x % y) : x; }";

fn sign(relation: Relation) -> &'static str {
    match relation {
        Relation::Equal => "==",
        Relation::Unequal => "!=",
        Relation::Less => "<",
        Relation::AtMost => "<=",
        Relation::Greater => ">",
        Relation::AtLeast => ">=",
    }
}

/// Whether C++ is sure to give the expression the type `long long`, and not `int` or `bool`.
fn is_long(expr: &Expr) -> bool {
    match expr {
        Expr::Number(_) | Expr::Unary(..) | Expr::Lookup(..) => true,
        Expr::Binary(Binary::ShiftRight, x, _) => is_long(x),
        Expr::Binary(_, x, y) => is_long(x) || is_long(y),
        _ => false,
    }
}

struct Printer<'a> {
    variables: &'a [&'a str],
}

impl Printer<'_> {
    /// The text of an operand, in brackets unless it binds at least as tightly as `needed`.
    fn operand(&self, expr: &Expr, needed: Binding) -> String {
        match self.form(expr) {
            (text, binding) if binding >= needed => text,
            (text, _) => format!("({text})"),
        }
    }

    fn plain(&self, expr: &Expr) -> String {
        self.form(expr).0
    }

    fn form(&self, expr: &Expr) -> (String, Binding) {
        let joined = |parts: &[Expr], by: &str| {
            let parts = parts.iter().map(|part| self.operand(part, Binding::Comparison));
            (Vec::from_iter(parts).join(by), Binding::Logic)
        };
        let whole = |text: String| (text, Binding::Whole);
        match expr {
            Expr::Number(place) => whole(self.variables[*place].to_string()),
            Expr::Constant(value) => whole(value.to_string()),
            Expr::Truth(truth) => whole(truth.to_string()),
            Expr::Unary(name, x) => whole(format!("{}({})", function(*name).0, self.plain(x))),
            Expr::Lookup(name, _, index) => whole(format!("{name}[{}]", self.plain(index))),
            Expr::Binary(operator, x, y) => self.binary(*operator, x, y),
            Expr::Compare(relation, x, y) => {
                let (x, y) = (self.operand(x, Binding::Sum), self.operand(y, Binding::Sum));
                (format!("{x} {} {y}", sign(*relation)), Binding::Comparison)
            }
            Expr::All(parts) => joined(parts, " && "),
            Expr::Any(parts) => joined(parts, " || "),
            Expr::If(guard, then, otherwise) => {
                let guard = self.operand(guard, Binding::Logic);
                let then = self.operand(then, Binding::Logic);
                (format!("{guard} ? {then} : {}", self.plain(otherwise)), Binding::Choice)
            }
        }
    }

    fn binary(&self, operator: Binary, x: &Expr, y: &Expr) -> (String, Binding) {
        use Binding::{Bits, Product, Sum, Whole};
        let infix = |sign: &str, left: Binding, right: Binding| {
            format!("{} {sign} {}", self.operand(x, left), self.operand(y, right))
        };
        let bits = |sign: &str| {
            let chained = matches!(x, Expr::Binary(inner, ..) if *inner == operator);
            (infix(sign, if chained { Bits } else { Whole }, Whole), Bits)
        };
        match operator {
            Binary::Add => (infix("+", Sum, Product), Sum),
            Binary::Subtract => (infix("-", Sum, Product), Sum),
            Binary::Multiply => (infix("*", Product, Whole), Product),
            Binary::WideMultiply => (format!("(__int128){}", infix("*", Whole, Whole)), Product),
            Binary::Divide => (infix("/", Product, Whole), Product),
            Binary::Remainder if matches!(x, Expr::Binary(Binary::WideMultiply, ..)) => {
                (format!("(long long)({})", infix("%", Product, Whole)), Whole)
            }
            Binary::Remainder => (infix("%", Product, Whole), Product),
            Binary::And => bits("&"),
            Binary::Or => bits("|"),
            Binary::Xor => bits("^"),
            Binary::ShiftRight => bits(">>"),
            Binary::Min => (self.extreme("std::min", x, y), Whole),
            Binary::Max => (self.extreme("std::max", x, y), Whole),
            Binary::Difference => (format!("std::abs({})", infix("-", Sum, Product)), Whole),
            Binary::Gcd => (format!("gcd({}, {})", self.plain(x), self.plain(y)), Whole),
        }
    }

    /// `std::min` and `std::max` take two operands of one type.
    fn extreme(&self, name: &str, x: &Expr, y: &Expr) -> String {
        let long = |expr: &Expr| match expr {
            Expr::Constant(value) => format!("{value}LL"),
            _ if is_long(expr) => self.plain(expr),
            _ => format!("(long long){}", self.operand(expr, Binding::Whole)),
        };
        format!("{name}({}, {})", long(x), long(y))
    }
}

pub(crate) fn print(expr: &Expr, variables: &[&str]) -> String {
    Printer { variables }.plain(expr)
}

/// Adds the functions and arrays that the expression uses to a list that holds each once.
pub(crate) fn add_definitions(expr: &Expr, definitions: &mut Vec<String>) {
    let definition = match expr {
        Expr::Unary(name, _) => Some(function(*name).1.to_string()),
        Expr::Binary(Binary::Gcd, ..) => Some(GCD_IN_CPP.to_string()),
        Expr::Lookup(name, array, _) => {
            let opening = format!("const long long {name}[{}] = {{", array.len());
            Some(wrap(&opening, array.iter().map(i64::to_string), "    ") + "};")
        }
        _ => None,
    };
    definitions.extend(definition.filter(|definition| !definitions.contains(definition)));
    for operand in expr.operands() {
        add_definitions(operand, definitions);
    }
}
