//! Gives a program the large stack that it has on a judge.
//!
//! On Unix a shell raises the limit and then becomes the program. On Windows the size is fixed
//! when a program is linked.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use super::process::{Ending, Run};

/// The shell's name for itself, with which its own complaints begin.
const SHELL_NAME: &str = "referee-launcher";

/// The largest stack up to `wanted`, in megabytes, that the system lets a shell arrange.
pub(crate) fn available(wanted: u64) -> Option<u64> {
    if !cfg!(unix) {
        return None;
    }
    let asked = Command::new("/bin/sh").args(["-c", "ulimit -H -s"]).output().ok()?;
    match String::from_utf8_lossy(&asked.stdout).trim() {
        "unlimited" => Some(wanted),
        kilobytes => Some(wanted.min(kilobytes.parse::<u64>().ok()? / 1024)),
    }
}

/// The words of a command that runs `words` with this stack. The shell reads none of them as code.
pub(crate) fn launcher(megabytes: u64, mut words: Vec<OsString>) -> Vec<OsString> {
    // Some shells would take a leading dash for an option of `exec`.
    if words[0].as_encoded_bytes().starts_with(b"-") {
        words[0] = Path::new(".").join(&words[0]).into();
    }
    let script = format!("ulimit -S -s {} 2>/dev/null; exec \"$@\"", megabytes * 1024);
    ["/bin/sh", "-c", &script, SHELL_NAME].into_iter().map(OsString::from).chain(words).collect()
}

/// Why the launcher could not become the program, if that is how the run ended.
pub(crate) fn launch_error(run: &Run) -> Option<String> {
    let Ending::Exited(status) = run.ending else { return None };
    let complaint = String::from_utf8_lossy(run.stderr.strip_prefix(SHELL_NAME.as_bytes())?);
    let reason = complaint.trim_end().rsplit(": ").next()?;
    matches!(status.code(), Some(126 | 127)).then(|| reason.into())
}
