//! Runs a program on one input, within limits on its time and its output.

use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{channel, Receiver};
use std::thread;
use std::time::{Duration, Instant};

const STDERR_KEPT: usize = 4096;

#[derive(Debug, PartialEq)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

pub struct Run {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    pub time: Duration,
}

/// Reads up to `most` bytes on another thread; with `drain`, it then discards the rest.
fn collect(mut pipe: impl Read + Send + 'static, most: usize, drain: bool) -> Receiver<Vec<u8>> {
    let (sender, receiver) = channel();
    thread::spawn(move || {
        let mut bytes = Vec::new();
        let _ = pipe.by_ref().take(most as u64).read_to_end(&mut bytes);
        let _ = sender.send(bytes);
        if drain {
            let _ = io::copy(&mut pipe, &mut io::sink());
        }
    });
    receiver
}

/// Stops what a process has started, as far as the system's own tools allow.
fn stop_descendants(id: &str) {
    let output = |program: &str, arguments: &[&str]| Command::new(program).args(arguments).output();
    if cfg!(windows) {
        let _ = output("taskkill", &["/T", "/F", "/PID", id]);
    } else if let Ok(children) = output("pgrep", &["-P", id]) {
        for child in String::from_utf8_lossy(&children.stdout).lines() {
            stop_descendants(child);
            let _ = output("kill", &["-KILL", child]);
        }
    }
}

fn wait_until(child: &mut Child, deadline: Instant) -> io::Result<Option<ExitStatus>> {
    let mut pause = Duration::from_micros(20);
    loop {
        match child.try_wait()? {
            None if Instant::now() < deadline => thread::sleep(pause),
            status => return Ok(status),
        }
        pause = (pause * 2).min(Duration::from_millis(5));
    }
}

/// The error means that the program could not be started.
pub fn run(
    command: &mut Command,
    input: Vec<u8>,
    time_limit: Duration,
    output_limit: usize,
) -> io::Result<Run> {
    let start = Instant::now();
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    let pipes = (child.stdin.take(), child.stdout.take(), child.stderr.take());
    let (Some(mut stdin), Some(stdout), Some(stderr)) = pipes else {
        unreachable!("all are piped")
    };
    // No thread is joined: a process that the program left behind may hold its pipe open.
    thread::spawn(move || stdin.write_all(&input));
    let stderr = collect(stderr, STDERR_KEPT, true);
    let stdout = collect(stdout, output_limit + 1, false).recv_timeout(time_limit);
    let ending = match &stdout {
        Err(_) => Ending::TimedOut,
        Ok(bytes) if bytes.len() > output_limit => Ending::Flooded,
        Ok(_) => {
            wait_until(&mut child, start + time_limit)?.map_or(Ending::TimedOut, Ending::Exited)
        }
    };
    let time = start.elapsed();
    if child.try_wait()?.is_none() {
        stop_descendants(&child.id().to_string());
        let _ = child.kill();
        child.wait()?;
    }
    let stderr = stderr.recv_timeout(Duration::from_secs(1)).unwrap_or_default();
    Ok(Run { ending, stdout: stdout.unwrap_or_default(), stderr, time })
}
