impl io::Io {
    /// The next word or grid row, which must pass `valid`. `what` names it in a refusal.
    fn word(&mut self, what: &str, valid: impl Fn(&[u8]) -> bool) -> Vec<u8> {
        self.at_end(); // Moves on to its first byte.
        let mut word = self.word_part();
        while self.unread().is_empty() && word.len() <= io::LONGEST_TOKEN && self.has_byte() {
            word.extend(self.word_part());
        }
        if word.is_empty() || word.len() > io::LONGEST_TOKEN || !valid(&word) {
            self.refuse_token(what, &String::from_utf8_lossy(&word));
        }
        word
    }

    /// As much of a word as this piece of the input holds.
    fn word_part(&mut self) -> Vec<u8> {
        let text = self.unread();
        // No blank is above the space, so the least of 16 bytes can vouch for them all.
        let has_no_blank = |group: &&[u8]| group.iter().fold(u8::MAX, |a, &b| a.min(b)) > b' ';
        let mut length = 16 * text.chunks_exact(16).take_while(has_no_blank).count();
        while length < text.len() && !io::is_blank(text[length]) {
            length += 1;
        }
        let part = text[..length].to_vec();
        self.skip(length);
        part
    }
}
