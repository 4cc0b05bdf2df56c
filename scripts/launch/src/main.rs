//! `launch PACKAGE ARGUMENT...` stands behind `cargo referee` and `cargo upkeep`.
//!
//! `cargo run --quiet` is silent through a build of a minute or more, and without `--quiet` it adds
//! two lines to every run. This speaks only when there is something to build.

use std::env;
use std::ffi::OsStr;
use std::io::{self, BufRead, BufReader, Write};
use std::process::{exit, Command, ExitStatus, Stdio};

/// Cargo's own exit code for a failure.
const CARGO_FAILED: i32 = 101;
/// The first words of the lines in which cargo says that it has work to do.
const SIGNS_OF_WORK: [&str; 3] = ["Updating", "Downloading", "Compiling"];

fn cargo(action: &str, package: &OsStr) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command.args([action, "--package"]).arg(package);
    command
}

/// Cargo's report is shown only if the build fails. Of one that works, `cargo run` repeats the
/// warnings.
fn build(package: &OsStr) -> io::Result<ExitStatus> {
    let mut command = cargo("build", package);
    command.args(["--color", "never"]).stdin(Stdio::null()).stderr(Stdio::piped());
    let mut child = command.spawn()?;
    let (mut report, mut announced) = (String::new(), false);
    for line in BufReader::new(child.stderr.take().expect("stderr is piped")).split(b'\n') {
        let line = String::from_utf8_lossy(&line?).into_owned();
        if !announced && SIGNS_OF_WORK.iter().any(|sign| line.trim_start().starts_with(sign)) {
            announced = true;
            let _ = writeln!(
                io::stderr(),
                "building {} first; this can take a minute or two, and later runs start at once",
                package.to_string_lossy()
            );
        }
        report.extend([&line, "\n"]);
    }
    let status = child.wait()?;
    if !status.success() {
        io::stderr().write_all(report.as_bytes())?;
    }
    Ok(status)
}

/// The tool takes this process's place, so that signals reach it.
#[cfg(unix)]
fn hand_over(command: &mut Command) -> io::Result<ExitStatus> {
    Err(std::os::unix::process::CommandExt::exec(command))
}

#[cfg(not(unix))]
fn hand_over(command: &mut Command) -> io::Result<ExitStatus> {
    command.status()
}

fn launch() -> io::Result<ExitStatus> {
    let mut arguments = env::args_os().skip(1);
    let package = arguments.next().ok_or(io::Error::other("expected the name of a package"))?;
    match build(&package)? {
        failed if !failed.success() => Ok(failed),
        _ => hand_over(cargo("run", &package).args(["--quiet", "--"]).args(arguments)),
    }
}

fn main() {
    match launch() {
        Ok(status) => exit(status.code().unwrap_or(CARGO_FAILED)),
        Err(error) => {
            eprintln!("error: cannot run cargo: {error}");
            exit(CARGO_FAILED)
        }
    }
}
