impl io::Io {
    /// The next number, which may be negative but must lie within `most` of 0.
    fn signed(&mut self, what: &str, most: i64) -> i64 {
        let token = self.token();
        match token.parse() {
            Ok(value) if (-most..=most).contains(&value) => value,
            _ => self.refuse_token(&format!("{} ({} to {})", what, -most, most), &token),
        }
    }
}
