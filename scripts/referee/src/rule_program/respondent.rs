//! What answers a batch of states: a program, on several cores at once.

use std::collections::VecDeque;
use std::process::ExitStatus;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crate::text::decode;
use crate::trial::{Ending, Language, Origin, Program, Run};

const STACK_MEGABYTES: u64 = 256;
const MOST_PYTHON_MEGABYTES: u64 = 1024;
/// More would only wait for the one thread that reads their output.
const MOST_WORKERS: usize = 4;

/// What one run may take.
#[derive(Clone, Copy)]
pub(crate) struct Quota {
    pub time: Duration,
    pub bytes: usize,
}

impl Quota {
    /// For states that no move has led to, and that a program need not be able to answer.
    pub(crate) const FOR_A_GUESS: Quota = Quota { time: Duration::from_secs(2), bytes: 6 << 20 };
}

/// How a run went wrong.
pub(crate) enum Breakdown {
    /// With the start of the output.
    Flood(String),
    /// With its stderr.
    TimeOut(String),
    Crash(ExitStatus, String),
    /// A whole message.
    CannotRun(String),
}

/// The output of a run, and its time.
pub(crate) type Reply = Result<(String, Duration), Breakdown>;

/// Replies come in the order of the inputs.
pub(crate) trait Respondent {
    /// How many inputs may wait for their replies.
    fn room(&self) -> usize;

    fn send(&mut self, input: String, quota: Quota);

    fn receive(&mut self) -> Reply;
}

pub(crate) fn run_once(program: &mut Program, input: &str, quota: Quota) -> Reply {
    let run = program.run(input.as_bytes(), quota.time, quota.bytes);
    let Run { ending, stdout, stderr, time } = run.map_err(Breakdown::CannotRun)?;
    match ending {
        Ending::Exited(status) if status.success() => Ok((decode(&stdout), time)),
        Ending::Exited(status) => Err(Breakdown::Crash(status, decode(&stderr))),
        Ending::Flooded => Err(Breakdown::Flood(decode(&stdout))),
        Ending::TimedOut => Err(Breakdown::TimeOut(decode(&stderr))),
    }
}

/// Copies of one program, each run by a thread of its own.
pub(crate) struct Workers {
    idle: Vec<Program>,
    busy: VecDeque<JoinHandle<(Program, Reply)>>,
}

impl Workers {
    /// Builds the program if need be. The error is a whole message.
    pub(crate) fn new(origin: &Origin) -> Result<Workers, String> {
        Workers::of(Program::prepare(origin, STACK_MEGABYTES)?, origin)
    }

    /// For a program that is given cases of unknown cost. In Python, one line can ask for more
    /// memory than the machine has; it then ends in a `MemoryError`.
    pub(crate) fn with_bounded_memory(origin: &Origin) -> Result<Workers, String> {
        let mut program = Program::prepare(origin, STACK_MEGABYTES)?;
        if matches!(origin, Origin::Source(file) if Language::of(file) == Some(Language::Python)) {
            program.bound_memory(MOST_PYTHON_MEGABYTES);
        }
        Workers::of(program, origin)
    }

    fn of(mut program: Program, origin: &Origin) -> Result<Workers, String> {
        if let Origin::Source(source) = origin {
            program.let_import_beside(source);
        }
        let cores = thread::available_parallelism().map_or(1, usize::from).min(MOST_WORKERS);
        let mut idle = (1..cores).map(|_| program.twin()).collect::<Result<Vec<_>, _>>()?;
        idle.push(program);
        Ok(Workers { idle, busy: VecDeque::new() })
    }
}

impl Respondent for Workers {
    fn room(&self) -> usize {
        self.idle.len() + self.busy.len()
    }

    fn send(&mut self, input: String, quota: Quota) {
        let mut program = self.idle.pop().expect("there is room");
        self.busy.push_back(thread::spawn(move || {
            let reply = run_once(&mut program, &input, quota);
            (program, reply)
        }));
    }

    fn receive(&mut self) -> Reply {
        let worker = self.busy.pop_front().expect("an input was sent");
        let (program, reply) = worker.join().expect("no run panics");
        self.idle.push(program);
        reply
    }
}
