impl io::Io {
    /// The next pair of 64-bit numbers, and up to `most - 1` more that need no wait or refusal.
    fn wide_pairs(&mut self, most: u64, what: &str) -> Vec<(u64, u64)> {
        let mut pairs = Vec::with_capacity(most as usize);
        pairs.push((self.number(what, io::ANY), self.number(what, io::ANY)));
        let plain = &self.text[..self.plain_until];
        for _ in 1..most {
            let mut at = self.at;
            match (decode_wide(plain, &mut at), decode_wide(plain, &mut at)) {
                (Some(x), Some(y)) => pairs.push((x, y)),
                _ => break,
            }
            self.at = at;
        }
        pairs
    }
}

/// Decodes the next number in a text of digits and blanks, eight digits a step to its very end.
#[inline(always)]
fn decode_wide(text: &[u8], at: &mut usize) -> Option<u64> {
    const TENS: [u64; 8] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000];
    while *text.get(*at)? < b'0' {
        *at += 1;
    }
    let (ahead, mut value) = (text.get(*at..*at + 24)?, 0u64);
    for step in 0..3 {
        let mut bytes = [0; 8];
        bytes.copy_from_slice(&ahead[8 * step..8 * step + 8]);
        let word = u64::from_le_bytes(bytes);
        let blanks = !word & 0x1010_1010_1010_1010;
        if blanks != 0 {
            let length = blanks.trailing_zeros() as usize / 8;
            *at += 8 * step + length + 1;
            let last = io::eight_digits((word << 8) << (56 - 8 * length));
            return value.checked_mul(TENS[length])?.checked_add(last);
        }
        value = value.wrapping_mul(100_000_000).wrapping_add(io::eight_digits(word));
    }
    None
}
