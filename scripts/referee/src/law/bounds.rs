//! Proves by intervals that an expression is defined in C++ for every number up to 10^18.
//!
//! An expression has bounds only if it cannot overflow, divide by zero, shift too far, count the
//! zeros of 0, or give a negative operand to anything but `+ - *`, min, max and a comparison.

use super::expression::{Binary, Expr, Unary};
use crate::explore::table::LARGEST_NUMBER;

/// The helper functions in C++ are exact up to here.
const LARGEST_ARGUMENT: i128 = 4 * LARGEST_NUMBER as i128;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Bounds {
    low: i128,
    high: i128,
}

impl Bounds {
    pub(crate) const TRUTH: Bounds = Bounds { low: 0, high: 1 };

    /// The bounds of an expression whose numbers are at least `least`.
    pub(crate) fn of(expr: &Expr, least: u64) -> Option<Bounds> {
        let operands = expr.operands().into_iter().map(|operand| Bounds::of(operand, least));
        let operands: Vec<Bounds> = operands.collect::<Option<_>>()?;
        match expr {
            Expr::Number(_) => Some(Bounds { low: least.into(), high: LARGEST_NUMBER.into() }),
            Expr::Constant(value) => Some(Bounds { low: (*value).into(), high: (*value).into() }),
            Expr::Unary(function, _) => operands[0].after(*function),
            Expr::Binary(operator, ..) => operands[0].combined(*operator, operands[1]),
            Expr::Truth(_) | Expr::Compare(..) | Expr::All(_) | Expr::Any(_) => Some(Bounds::TRUTH),
            Expr::If(..) => {
                let (then, otherwise) = (operands[1], operands[2]);
                let (low, high) = (then.low.min(otherwise.low), then.high.max(otherwise.high));
                Some(Bounds { low, high })
            }
            Expr::Lookup(_, array, _) => {
                let (low, high) = (*array.iter().min()?, *array.iter().max()?);
                let inside = operands[0].low >= 0 && operands[0].high < array.len() as i128;
                inside.then_some(Bounds { low: low.into(), high: high.into() })
            }
        }
    }

    pub(crate) fn fit_64_bits(self) -> bool {
        self.low >= -i128::from(i64::MAX) && self.high <= i64::MAX.into()
    }

    pub(crate) fn after(self, function: Unary) -> Option<Bounds> {
        let least = i128::from(matches!(function, Unary::TrailingZeros | Unary::Log2));
        if self.low < least || self.high > LARGEST_ARGUMENT {
            return None;
        }
        let bits = i128::from(128 - self.high.leading_zeros());
        let (low, high) = match function {
            Unary::Lowbit | Unary::Lowfib => (self.low.min(1), self.high),
            Unary::TrailingZeros | Unary::Log2 => (0, bits - 1),
            Unary::Popcount => (self.low.min(1), bits),
            Unary::PrimeFactors => (0, bits),
            Unary::Sqrt => (self.low.min(1), 1 << ((bits + 1) / 2)),
            Unary::Golden => (self.low, self.high * 13 / 8),
        };
        Some(Bounds { low, high })
    }

    pub(crate) fn combined(self, operator: Binary, other: Bounds) -> Option<Bounds> {
        let (x, y) = (self, other);
        if !y.fit_64_bits() || !x.fit_64_bits() && operator != Binary::Remainder {
            return None;
        }
        let natural = x.low >= 0 && y.low >= 0;
        let all_bits = || (1 << (128 - x.high.max(y.high).leading_zeros())) - 1;
        let (low, high) = match operator {
            Binary::Add => (x.low + y.low, x.high + y.high),
            Binary::Subtract => (x.low - y.high, x.high - y.low),
            Binary::Multiply | Binary::WideMultiply => {
                let corners = [x.low * y.low, x.low * y.high, x.high * y.low, x.high * y.high];
                (corners.into_iter().min()?, corners.into_iter().max()?)
            }
            Binary::Min => (x.low.min(y.low), x.high.min(y.high)),
            Binary::Max => (x.low.max(y.low), x.high.max(y.high)),
            _ if !natural => return None,
            Binary::Divide | Binary::Remainder if y.low == 0 => return None,
            Binary::Divide => (i128::from(x.low >= y.high), x.high / y.low),
            Binary::Remainder => (0, x.high.min(y.high - 1)),
            Binary::And => (0, x.high.min(y.high)),
            Binary::Or => (x.low.max(y.low), all_bits()),
            Binary::Xor => (0, all_bits()),
            // A small left side may be an `int` in C++, which cannot be shifted as far.
            Binary::ShiftRight if y.high > 62 || x.high <= i32::MAX.into() => return None,
            Binary::ShiftRight => (0, x.high >> y.low),
            Binary::Difference => (0, x.high.max(y.high)),
            Binary::Gcd => (x.low.max(y.low).min(1), x.high.max(y.high)),
        };
        let bounds = Bounds { low, high };
        (bounds.fit_64_bits() != (operator == Binary::WideMultiply)).then_some(bounds)
    }
}
