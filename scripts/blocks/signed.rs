impl io::Io {
    /// The next number, which may be negative but must lie within `most` of 0.
    fn signed(&mut self, what: &str, most: i64) -> i64 {
        let token = String::from_utf8_lossy(self.token()).into_owned();
        match token.parse() {
            Ok(value) if (-most..=most).contains(&value) => value,
            _ => self.refuse_token(&format!("{} ({} to {})", what, -most, most), &token),
        }
    }
}
