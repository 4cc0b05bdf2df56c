impl io::Io {
    /// The next word or grid row, which must pass `valid`. `what` names it in a refusal.
    fn word(&mut self, what: &str, valid: impl Fn(&[u8]) -> bool) -> &[u8] {
        let start = if self.at_end() { self.text.len() } else { self.at };
        // Hurry through a long word 32 bytes at a time, and leave its end to `token`.
        let is_solid = |part: &[u8]| part.iter().fold(true, |all, &byte| all & (byte > b' '));
        while self.at + 33 <= self.text.len() && is_solid(&self.text[self.at + 1..self.at + 33]) {
            self.at += 32;
        }
        self.token();
        let word = start..self.at;
        if !(1..=io::LONGEST_TOKEN).contains(&word.len()) || !valid(&self.text[word.clone()]) {
            let found = String::from_utf8_lossy(&self.text[word]).into_owned();
            self.refuse_token(what, &found);
        }
        &self.text[word]
    }
}
