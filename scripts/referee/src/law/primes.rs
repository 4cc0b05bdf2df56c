//! The count of a number's prime factors, here and in C++. Games on divisors have their laws in it.

/// What has no factor up to here has at most two, since it is below this number's cube.
const LARGEST_TRIED: u64 = 1_600_000;

/// The test of Miller and Rabin is exact with these bases for all of 64 bits.
const BASES: [u128; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];

/// For a number with no factor among the bases.
fn is_prime(x: u128) -> bool {
    let twos = (x - 1).trailing_zeros();
    BASES.into_iter().all(|base| {
        let (mut power, mut square, mut exponent) = (1, base, (x - 1) >> twos);
        while exponent > 0 {
            if exponent % 2 == 1 {
                power = power * square % x;
            }
            (square, exponent) = (square * square % x, exponent / 2);
        }
        let squares = std::iter::successors(Some(power), |power| Some(power * power % x));
        power == 1 || squares.take(twos as usize).any(|power| power == x - 1)
    })
}

/// With repeats, so 3 for 12; and 0 for 0 and 1.
pub(crate) fn prime_factors(mut x: u64) -> u64 {
    let mut count = 0;
    for divisor in 2..=LARGEST_TRIED {
        if divisor * divisor > x {
            return count + u64::from(x > 1);
        }
        while x % divisor == 0 {
            (x, count) = (x / divisor, count + 1);
        }
    }
    count + u64::from(x > 1) + u64::from(x > 1 && !is_prime(x.into()))
}

pub(crate) const PRIME_FACTORS_IN_CPP: &str = "\
long long prime_factors(long long x) {  // how many, with repeats: 1 for a prime, 3 for 12
    long long count = 0, d = 2;
    for (; d * d <= x && d <= 1600000; d++)
        while (x % d == 0) x /= d, count++;
    if (d * d > x) return count + (x > 1);
    for (int base : {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37}) {  // Miller-Rabin
        long long odd = (x - 1) / ((x - 1) & (1 - x));
        __int128 power = 1, square = base;
        for (long long e = odd; e > 0; e /= 2, square = square * square % x)
            if (e % 2 == 1) power = power * square % x;
        if (power == 1) continue;
        for (; odd * 2 < x - 1 && power != x - 1; odd *= 2) power = power * power % x;
        if (power != x - 1) return count + 2;
    }
    return count + 1;
}";
