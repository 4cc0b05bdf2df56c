//! Builds a source file with the flags that judges use.
//!
//! The compiler gets a clean copy in the private folder, under a name of our choosing. So the
//! user's file name is never an argument, and nothing is written beside that file.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::io::ErrorKind;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use super::java;
use super::language::Language;
use super::process::{Ending, Runner};
use crate::text::{decode, excerpt, with_newlines};

const COMPILE_LIMIT: Duration = Duration::from_secs(120);
const MOST_SOURCE_BYTES: u64 = 16 << 20;
/// The largest stack that Java accepts.
const MOST_JAVA_STACK_MEGABYTES: u64 = 1024;

/// Compiles a copy so that tracebacks name the original, and prints where the interpreter is,
/// since a version manager's stand-in for it can take longer to start than a run does.
const PYTHON_COMPILER: &str = "\
import importlib.util, marshal, os, sys
sys.tracebacklimit = 0
code = compile(open('solution.py', encoding='utf-8').read(), os.environ['SOURCE'], 'exec')
with open('solution.pyc', 'wb') as file:
    file.write(importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
sys.stdout.buffer.write(os.fsencode(sys.executable))";

pub(crate) struct Built {
    /// The command that runs the program, in the private folder.
    pub words: Vec<OsString>,
    /// Whether the build has seen to the stack.
    pub has_stack: bool,
}

struct Build<'a> {
    runner: &'a mut Runner,
    source: &'a Path,
    language: Language,
    text: String,
    stack_megabytes: u64,
}

/// What a compiler printed: its output if it succeeded, or else its complaint.
type Compiled = Result<String, String>;

impl Build<'_> {
    fn call_compiler(&mut self, arguments: &[&str]) -> Result<Compiled, String> {
        let (folder, compilers) = (self.runner.folder().to_owned(), self.language.compilers());
        for compiler in compilers {
            let mut command = Command::new(compiler);
            command.args(arguments).current_dir(&folder).env("TMPDIR", &folder);
            command.env("SOURCE", std::path::absolute(self.source).unwrap_or_default());
            let run = match self.runner.run(&mut command, Stdio::null(), COMPILE_LIMIT, 1 << 20) {
                Err(error) if error.kind() == ErrorKind::NotFound => continue,
                Err(error) => return Err(format!("cannot start {compiler}: {error}")),
                Ok(run) => run,
            };
            return match run.ending {
                Ending::Exited(status) if status.success() => Ok(Ok(decode(&run.stdout))),
                Ending::TimedOut => Err(format!("{compiler} still ran after {COMPILE_LIMIT:?}")),
                _ => Ok(Err(decode(&run.stderr) + &decode(&run.stdout))),
            };
        }
        Err(format!(
            "{} needs {}, which is not on the PATH; install it, or give a command after --",
            self.language,
            compilers.join(" or ")
        ))
    }

    /// Compiles a copy of this name. Judges offer several dialects of a language, so each flag of
    /// `dialects` is tried in turn. The complaint is that of the first that the compiler knows.
    fn compile(&mut self, copy: &str, dialects: &[&str], flags: &[&str]) -> Result<String, String> {
        let path = self.runner.folder().join(copy);
        fs::write(&path, &self.text)
            .map_err(|error| format!("cannot write {}: {error}", path.display()))?;
        let mut complaints = Vec::new();
        for dialect in dialects {
            match self.call_compiler(&[&[*dialect], flags].concat())? {
                Ok(printed) => return Ok(printed),
                Err(complaint) => complaints.push((dialect, complaint)),
            }
        }
        let is_about_the_flag = |dialect: &str, complaint: &str| {
            complaint.lines().next().is_some_and(|line| line.contains(dialect))
        };
        complaints.sort_by_key(|(dialect, complaint)| is_about_the_flag(dialect, complaint));
        let name = self.source.file_name().unwrap_or_default().to_string_lossy();
        let complaint = complaints[0].1.replace(&format!("{copy}:"), &format!("{name}:"));
        let (source, complaint) = (self.source.display(), excerpt(&complaint.replace('\t', " ")));
        Err(format!("{source} does not compile as {}:\n{}", self.language, complaint.trim_end()))
    }

    /// The flag by which this language's linker sets the stack on Windows.
    fn stack_flag(&mut self) -> Result<String, String> {
        let bytes = self.stack_megabytes << 20;
        let is_rust = self.language == Language::Rust;
        let target = self.call_compiler(&[if is_rust { "-vV" } else { "-dumpmachine" }])?;
        Ok(match (is_rust, target.is_ok_and(|target| target.contains("msvc"))) {
            (true, true) => format!("-Clink-arg=/STACK:{bytes}"),
            (true, false) => format!("-Clink-arg=-Wl,--stack,{bytes}"),
            (false, true) => format!("-Wl,/STACK:{bytes}"),
            (false, false) => format!("-Wl,--stack,{bytes}"),
        })
    }

    fn native(&mut self, copy: &str, dialects: &[&str], flags: &[&str]) -> Result<Built, String> {
        let program = format!("solution{EXE_SUFFIX}");
        let stack = if cfg!(windows) { Some(self.stack_flag()?) } else { None };
        let mut flags = [&[copy, "-o", &program], flags].concat();
        flags.extend(stack.as_deref());
        self.compile(copy, dialects, &flags)?;
        let words = vec![self.runner.folder().join(&program).into()];
        Ok(Built { words, has_stack: stack.is_some() })
    }

    fn python(&mut self) -> Result<Built, String> {
        let interpreter = self.compile("solution.py", &["-Xutf8"], &["-c", PYTHON_COMPILER])?;
        let words = [&*interpreter, "-Xutf8", "solution.pyc"];
        Ok(Built { words: words.map(OsString::from).into(), has_stack: false })
    }

    fn java(&mut self) -> Result<Built, String> {
        let names = java::names(&self.text);
        let copy = format!("{}.java", names.file_stem);
        // Messages in another language would come in the system's encoding, which may not be UTF-8.
        let flags = ["-J-Duser.language=en", "-encoding", "UTF-8", "-d", ".", &copy];
        self.compile(&copy, &["-nowarn"], &flags)?;
        let stack = format!("-Xss{}m", self.stack_megabytes.min(MOST_JAVA_STACK_MEGABYTES));
        let flags = ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-DONLINE_JUDGE=true", "-cp", "."];
        let words = [&["java", &stack], &flags[..], &[&names.main_class]].concat();
        Ok(Built { words: words.into_iter().map(OsString::from).collect(), has_stack: true })
    }
}

fn read_source(source: &Path) -> Result<String, String> {
    let cannot_read = |error| format!("cannot read {}: {error}", source.display());
    if fs::metadata(source).map_err(cannot_read)?.len() > MOST_SOURCE_BYTES {
        return Err(format!("{} is over {} MB", source.display(), MOST_SOURCE_BYTES >> 20));
    }
    Ok(with_newlines(&decode(&fs::read(source).map_err(cannot_read)?)))
}

pub(crate) fn build(
    runner: &mut Runner,
    source: &Path,
    stack_megabytes: u64,
) -> Result<Built, String> {
    let language = Language::of(source).ok_or_else(|| {
        format!(
            "{} has none of the endings {}\nTo run a program as it stands, put -- before its command.",
            source.display(),
            Language::all_endings()
        )
    })?;
    let mut build = Build { runner, source, language, text: read_source(source)?, stack_megabytes };
    let c_flags = ["-O2", "-w", "-DONLINE_JUDGE", "-lm"];
    match language {
        Language::Cpp => build.native("solution.cpp", &["-std=gnu++2a", "-std=gnu++14"], &c_flags),
        Language::C => build.native("solution.c", &["-std=gnu11"], &c_flags),
        Language::Rust => build.native(
            "solution.rs",
            &["--edition=2021", "--edition=2024"],
            &["-O", "-Awarnings"],
        ),
        Language::Python => build.python(),
        Language::Java => build.java(),
    }
}
