/// The numbers from 0000 to 9999, spelt out by the compiler.
static FOUR_DIGITS: [[u8; 4]; 10_000] = {
    let (mut table, mut n) = ([[0; 4]; 10_000], 0);
    while n < 10_000 {
        let digits = (n / 1000) | ((n / 100 % 10) << 8) | ((n / 10 % 10) << 16) | ((n % 10) << 24);
        table[n] = (digits as u32 | 0x3030_3030).to_le_bytes();
        n += 1;
    }
    table
};

impl io::Io {
    /// Writes a number as a line, four digits at a time.
    #[inline(always)]
    fn wide_line(&mut self, value: u64) {
        let (high, low) = (value / 100_000_000, value % 100_000_000);
        let (top, middle) = (high / 100_000_000, high % 100_000_000);
        let fours = [top, middle / 10_000, middle % 10_000, low / 10_000, low % 10_000];
        let mut text = [b'\n'; 44];
        for (place, &four) in fours.iter().enumerate() {
            text[4 * place..4 * place + 4].copy_from_slice(&FOUR_DIGITS[four as usize]);
        }
        let mut zeros = usize::from(top < 1000) + usize::from(top < 100);
        while top < 10 && zeros < 19 && text[zeros] == b'0' {
            zeros += 1;
        }
        // A copy of a fixed length is quickest; the surplus is cut off again.
        self.output.extend_from_slice(&text[zeros..zeros + 24]);
        self.output.truncate(self.output.len() - 3 - zeros);
    }
}
