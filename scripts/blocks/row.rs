impl io::Io {
    /// Writes numbers as one line, several times faster than `format!` would.
    fn row(&mut self, values: &[u64]) {
        for (index, &value) in values.iter().enumerate() {
            if self.output.len() >= 1 << 16 {
                self.flush();
            }
            let (mut text, mut start, mut rest) = ([b' '; 21], 21, value);
            while rest > 0 || start == 21 {
                start -= 1;
                text[start] = b'0' + (rest % 10) as u8;
                rest /= 10;
            }
            self.output.extend_from_slice(&text[if index == 0 { start } else { start - 1 }..]);
        }
        self.line("");
    }
}
