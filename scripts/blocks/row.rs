impl io::Io {
    /// Writes numbers as one line, several times faster than `format!` would.
    fn row(&mut self, values: &[u64]) {
        for (index, &value) in values.iter().enumerate() {
            // Spell the number backwards, from the end of a field of spaces.
            let mut field = [b' '; 21];
            let mut start = field.len();
            let mut rest = value;
            loop {
                start -= 1;
                field[start] = b'0' + (rest % 10) as u8;
                rest /= 10;
                if rest == 0 {
                    break;
                }
            }
            let spaces = if index == 0 { 0 } else { 1 };
            self.write(&field[start - spaces..]);
        }
        self.line("");
    }
}
