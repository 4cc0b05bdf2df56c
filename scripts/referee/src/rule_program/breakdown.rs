//! What to say when a run of a rule program fails.

use super::protocol::Dialect;
use super::respondent::{Breakdown, Quota, Respondent};
use crate::text::excerpt_of_ends;

pub(crate) fn input_of(states: &[&[u8]]) -> String {
    let mut input = states.join(&b'\n');
    input.extend((!states.is_empty()).then_some(b'\n'));
    String::from_utf8(input).expect("a rule program's states are text")
}

fn with_stderr(message: String, stderr: &str) -> String {
    match stderr {
        "" => message,
        _ => format!("{message}\nIts stderr:\n{}", excerpt_of_ends(stderr).trim_end()),
    }
}

/// The place of the first state that makes a program crash, found by halving. Its output does not
/// tell, since a crash loses what was buffered. `None` if it crashes on no input at all.
fn crashing_place(to: &mut dyn Respondent, states: &[&[u8]], quota: Quota) -> Option<usize> {
    let survives = |&count: &usize| {
        to.send(input_of(&states[..count]), quota);
        !matches!(to.receive(), Err(Breakdown::Crash(..)))
    };
    Vec::from_iter(0..states.len()).partition_point(survives).checked_sub(1)
}

/// A whole message on a failed run of these states, and the place of the one at fault if it is known.
pub(crate) fn explain(
    breakdown: Breakdown,
    to: &mut dyn Respondent,
    states: &[&[u8]],
    (quota, dialect): (Quota, Dialect),
) -> (Option<usize>, String) {
    match breakdown {
        Breakdown::CannotRun(message) => (None, message),
        Breakdown::Flood(_) => (None, "the rule program lists too many moves".into()),
        Breakdown::Crash(status, stderr) => {
            let place = crashing_place(to, states, quota);
            let on = match place {
                Some(place) => format!(" on {}", dialect.name(states[place])),
                None => ", as it does on empty input".into(),
            };
            (place, with_stderr(format!("the rule program crashed{on} ({status})"), &stderr))
        }
        Breakdown::TimeOut(stderr) => {
            let advice = match dialect {
                Dialect::Numbers(_) => " If it is only slow, give a smaller --size.",
                Dialect::Verdicts | Dialect::Scores => "",
            };
            let [first, last] = [states.first(), states.last()]
                .map(|state| dialect.name(state.copied().unwrap_or_default()));
            let message = format!(
                "the rule program hangs: it still ran after {:?} on {} {}s, from {first} to {last}\n\
                 It must stop at the end of its input.{advice}",
                quota.time,
                states.len(),
                dialect.noun()
            );
            (None, with_stderr(message, &stderr))
        }
    }
}
