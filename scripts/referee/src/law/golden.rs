//! The golden ratio and Fibonacci numbers in exact integers, here and in C++.
//!
//! With these two functions the formula search can state the golden rules: Beatty pairs, a ratio
//! on one side of phi, a Fibonacci number, and a bound on a Zeckendorf sum.

/// floor(x * phi), which is (x + sqrt(5 x^2)) / 2 rounded down.
pub(crate) fn golden(x: u64) -> u64 {
    let x = u128::from(x);
    ((x + (5 * x * x).isqrt()) / 2) as u64
}

pub(crate) const GOLDEN_IN_CPP: &str = "\
long long golden(long long x) {  // floor(x * 1.618...), exactly
    long long y = 0;
    for (long long bit = 1LL << 61; bit > 0; bit /= 2)
        if ((__int128)(y + bit) * (y + bit + x) <= (__int128)x * x) y += bit;
    return x + y;
}";

/// The smallest term when x is written greedily as a sum of Fibonacci numbers; 0 for 0.
pub(crate) fn lowfib(mut x: u64) -> u64 {
    let (mut term, mut next) = (1, 1);
    while next <= x {
        (term, next) = (next, term + next);
    }
    while x > 0 && x != term {
        if term < x {
            x -= term;
        }
        (term, next) = (next - term, term);
    }
    x
}

pub(crate) const LOWFIB_IN_CPP: &str = "\
long long lowfib(long long x) {  // the smallest Fibonacci number in x's Zeckendorf sum
    long long p = 1, q = 1;
    while (q <= x) q += p, p = q - p;
    for (; x > 0 && x != p; p = q - p, q -= p)
        if (p < x) x -= p;
    return x;
}";
