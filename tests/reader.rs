//! Seeded property tests of the io block, against a naive parser and `format!`.

include!("../scripts/io.rs");

use std::cell::RefCell;
use std::io::{ErrorKind, Read, Write};
use std::rc::Rc;

use referee::random::Rng;

/// Delivers its bytes in pieces of random sizes, and is sometimes interrupted.
struct Trickle {
    bytes: std::io::Cursor<Vec<u8>>,
    most: usize,
    rng: Rng,
}

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        if self.rng.one_in(20) {
            return Err(ErrorKind::Interrupted.into());
        }
        let length = self.rng.size(1..=self.most).min(buffer.len());
        self.bytes.read(&mut buffer[..length])
    }
}

fn reader(bytes: Vec<u8>, rng: &mut Rng) -> io::Io {
    let (most, rng) = (rng.choose(&[1, 3, 9, 100, 5000, 1 << 20]), Rng::new(rng.number(io::ANY)));
    io::Io::new(
        Box::new(Trickle { bytes: std::io::Cursor::new(bytes), most, rng }),
        Box::new(std::io::sink()),
    )
}

/// Tokens of every length and separators of every kind; one in `calm` is an unusual one.
fn random_text(rng: &mut Rng, tokens: usize, calm: usize) -> String {
    let (mut text, longest) = (String::new(), rng.choose(&[1, 4, 9, 19]));
    for _ in 0..tokens {
        text += &match rng.one_in(calm) {
            true => rng
                .choose(&[
                    "+7",
                    "18446744073709551615",
                    "18446744073709551616",
                    "000000000000000000000042",
                    "99999999999999999999",
                    "x",
                    "-3",
                    "1.5",
                    "12a",
                    "/",
                    ":",
                ])
                .into(),
            false => rng.word(1..=longest, "0123456789"),
        };
        text += if rng.one_in(calm) {
            rng.choose(&["\u{a0}", "\u{3000}", "\r", "\x0b\x0c", " \n\n\t "])
        } else {
            rng.choose(&[" ", " ", "\n", "\r\n"])
        };
    }
    text + rng.choose(&["", "", "5"])
}

/// Each token with its line.
fn naive_tokens(text: &str) -> Vec<(usize, String)> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let lines = text.split('\n').zip(1..);
    lines
        .flat_map(|(line, number)| line.split_whitespace().map(move |token| (number, token.into())))
        .collect()
}

fn encode(text: &str, rng: &mut Rng) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    match rng.below(8) {
        0 => marked.into(),
        1 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        2 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => text.into(),
    }
}

#[test]
fn reads_what_a_naive_parser_reads() {
    for seed in 0..400 {
        let rng = &mut Rng::new(seed);
        let (length, calm) = (rng.choose(&[0, 5, 300, 30_000]), rng.choose(&[3, 500, 1_000_000]));
        let text = random_text(rng, length, calm);
        let (mut reader, tokens) = (reader(encode(&text, rng), rng), naive_tokens(&text));
        let mut rest = &tokens[..];
        while let Some((line, token)) = rest.first() {
            if rng.one_in(5) {
                assert_eq!(reader.word("a word", |_| true), Ok(token.as_bytes()), "seed {seed}");
                assert_eq!(
                    reader.refuse("a", "b"),
                    format!("line {line}: expected a, found b"),
                    "seed {seed}"
                );
                rest = &rest[1..];
                continue;
            }
            let count = rng.choose(&[1, 2, 40, 4000]).min(rest.len());
            let range = rng.choose(&[0, 0, 0, 1])
                ..=rng.choose(&[u64::MAX, u64::MAX, 999_999_999_999_999_999]);
            let good = rest[..count]
                .iter()
                .map_while(|(_, token)| token.parse().ok().filter(|n| range.contains(n)));
            let (wanted, mut found): (Vec<u64>, _) = (good.collect(), Vec::new());
            let result = reader.each(count as u64, "it", range, |number| found.push(number));
            assert_eq!(found, wanted, "seed {seed}");
            match rest[..count].get(wanted.len()) {
                None => assert_eq!(result, Ok(()), "seed {seed}"),
                Some((line, token)) => {
                    let refusal = result.unwrap_err();
                    let as_wanted = refusal.starts_with(&format!("line {line}: "))
                        && refusal.ends_with(&format!("found \"{token}\""));
                    assert!(as_wanted, "seed {seed}: {refusal}, for {token} on line {line}");
                }
            }
            rest = &rest[count.min(wanted.len() + 1)..];
        }
        assert_eq!(reader.number_or_end("it", io::ANY), Ok(None), "seed {seed}");
    }
}

#[test]
fn random_bytes_never_cause_a_panic() {
    let alphabets: [&[u8]; 4] = [
        &Vec::from_iter(0..=255),
        b"09 \n",
        b"1 \r\x1a\0+\xc2\xa0\xe3\x80\xef\xbb\xbf\xff\xfe\xd8",
        b"0",
    ];
    for seed in 0..1500 {
        let rng = &mut Rng::new(seed);
        let (alphabet, length) =
            (rng.choose(&alphabets), rng.choose(&[1, 2, 7, 100, 100, 4000, 70_000]));
        let mut bytes = rng.choose(&[&b""[..], b"", b"\xff\xfe", b"\xfe\xff"]).to_vec();
        bytes.extend((0..length).map(|_| rng.choose(alphabet)));
        let mut reader = reader(bytes, rng);
        let answers = (0..length + 3).map(|_| reader.number_or_end("it", io::ANY));
        let mut refusals = answers.take(300).filter_map(Result::err);
        assert!(
            refusals
                .all(|text| text.len() < 200 && text.bytes().all(|b| (b' '..=b'~').contains(&b))),
            "seed {seed}"
        );
    }
}

#[test]
fn an_endless_token_is_refused() {
    for byte in [b'0', b'7', b'x', 0] {
        let mut reader = io::Io::new(Box::new(std::io::repeat(byte)), Box::new(std::io::sink()));
        assert!(reader.number("it", io::ANY).unwrap_err().starts_with("line 1: expected it"));
    }
}

#[derive(Clone, Default)]
struct Shared(Rc<RefCell<Vec<u8>>>);

impl Write for Shared {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

#[test]
fn writes_numbers_as_format_does() {
    let (sink, mut rng) = (Shared::default(), Rng::new(1));
    let edges =
        (0..20).flat_map(|digits| [10u64.pow(digits) - 1, 10u64.pow(digits)]).chain([u64::MAX]);
    let random = (0..50_000).map(|_| rng.number(io::ANY) >> rng.below(64));
    let rows = [vec![0], Vec::new(), edges.collect(), random.collect()];
    let mut writer = io::Io::new(Box::new(std::io::empty()), Box::new(sink.clone()));
    rows.iter().for_each(|row| writer.row(row));
    writer.flush();
    assert!(
        *sink.0.borrow() == rows.map(|row| referee::text::join(row) + "\n").concat().into_bytes()
    );
}

#[test]
fn a_long_listing_counts_the_rest() {
    assert_eq!(io::brief(1..=3, ", "), "1, 2, 3");
    assert!(io::brief(1..=25, " ").ends_with(" 19 20 ... and 5 more"));
    assert!(io::brief((1..=50).filter(|n| n % 2 == 0), " ").ends_with(" 38 40 ... and 5 more"));
}
