//! Mistakes that give the right answer, but too late.

/// No judge's machine takes more simple steps than this in a second.
const STEPS_A_SECOND: f64 = 2e9;

/// What a solution prints that needs `steps` simple steps to find `answer`.
pub(crate) fn if_in_time(steps: f64, seconds: u32, answer: &str) -> String {
    if steps <= STEPS_A_SECOND * f64::from(seconds) { answer } else { "(time-out)\n" }.into()
}
