impl io::Io {
    /// The next pair of 64-bit numbers, and up to `most - 1` more that need no wait or refusal.
    fn wide_pairs(&mut self, most: u64, what: &str) -> Vec<(u64, u64)> {
        let mut pairs = Vec::with_capacity(most as usize);
        pairs.push((self.number(what, io::ANY), self.number(what, io::ANY)));
        for _ in 1..most {
            self.skip_blanks();
            let text = self.unread();
            let (x, gap) = match decode_wide(text) {
                Some((x, length)) if text[length] == b' ' => (x, length),
                _ => break,
            };
            let (y, end) = match decode_wide(&text[gap + 1..]) {
                Some((y, length)) if length > 0 => (y, gap + 1 + length),
                _ => break,
            };
            if !io::is_blank(text[end]) {
                break;
            }
            self.skip(end);
            pairs.push((x, y));
        }
        pairs
    }
}

/// The value and the count of the digits that start `text`, in three steps of up to eight. Steps
/// past the last digit add nothing, so there is no branch on the length for a processor to guess.
#[inline(always)]
fn decode_wide(text: &[u8]) -> Option<(u64, usize)> {
    const TENS: [u64; 9] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];
    // Multiplying by entry d moves the low d bytes of a word to its top, and drops the others.
    const KEEP: [u64; 9] = [0, 1 << 56, 1 << 48, 1 << 40, 1 << 32, 1 << 24, 1 << 16, 1 << 8, 1];
    let text = text.get(..25)?;
    let (mut value, mut length) = (0u64, 0);
    for start in [0, 8, 16] {
        let mut bytes = [0; 8];
        bytes.copy_from_slice(&text[start..start + 8]);
        // Digits become 0 to 9: the only bytes that stay below 16 when 6 is added.
        let word = u64::from_le_bytes(bytes) ^ 0x3030303030303030;
        let others = (word | word.wrapping_add(0x0606060606060606)) & 0xf0f0f0f0f0f0f0f0;
        let has_ended = length < start;
        let digits = (others.trailing_zeros() as usize / 8) * usize::from(!has_ended);
        let part = join_digits(word.wrapping_mul(KEEP[digits]));
        value = value.checked_mul(TENS[digits])?.checked_add(part)?;
        length += digits;
    }
    Some((value, length))
}
