//! The launcher, on a small package that stands in for the referee.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

/// Prints its arguments and its input, and exits with 3.
const ECHO: &str = r#"fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    print!("{:?} {input}", Vec::from_iter(std::env::args().skip(1)));
    std::process::exit(3)
}"#;

fn package_with(name: &str, source: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("launch").join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(folder.join("src")).unwrap();
    let manifest = "[package]\nname = \"tool\"\nedition = \"2021\"\n[workspace]\n";
    for (file, text) in [("Cargo.toml", manifest), ("src/main.rs", source), ("input", "typed")] {
        fs::write(folder.join(file), text).unwrap();
    }
    folder
}

/// The exit code, stdout and stderr.
fn launch(folder: &Path) -> (Option<i32>, String, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_launch"))
        .args(["tool", "a b", "--", "--help"])
        .current_dir(folder)
        .env("CARGO_TARGET_DIR", folder.join("target"))
        .stdin(File::open(folder.join("input")).unwrap())
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

#[test]
fn only_a_run_that_must_build_says_so() {
    let folder = package_with("works", ECHO);
    for notices in [1, 0] {
        let (code, stdout, stderr) = launch(&folder);
        assert_eq!((code, &*stdout), (Some(3), r#"["a b", "--", "--help"] typed"#), "{stderr}");
        assert_eq!(stderr.lines().count(), notices, "{stderr}");
        assert_eq!(stderr.matches("building tool first").count(), notices, "{stderr}");
    }
}

#[test]
fn a_failed_build_shows_the_compilers_error_once() {
    let (code, stdout, stderr) = launch(&package_with("broken", "fn main() { missing() }"));
    assert_eq!((code, &*stdout), (Some(101), ""));
    assert_eq!(stderr.matches("cannot find function `missing`").count(), 1, "{stderr}");
}
