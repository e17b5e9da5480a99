//! Builds a submission once, and puts its cases to it in the sandbox.

mod build;
mod errors;
mod function;
mod program;
mod protocol;
mod race;
mod stops;

use std::time::Duration;

use queens_sandbox::{End, Exit, Limit, Step};

use crate::course::{Case, Kind, Manifest};
use crate::judge::Seen;
use crate::report::{CaseResult, Verdict};
use crate::wording::excerpt;
pub(crate) use build::{Built, DOES_NOT_COMPILE};

/// A fault of the kit or the machine, with its cure. The work is `ungraded`.
#[derive(Debug)]
pub(crate) struct Fault(pub(crate) String);

impl From<queens_sandbox::Error> for Fault {
    fn from(error: queens_sandbox::Error) -> Fault {
        Fault(format!("The work was not graded: {error}."))
    }
}

/// How a submission did.
#[derive(Debug, Default)]
pub(crate) struct Run {
    /// One for each case, in order.
    pub(crate) outcomes: Vec<Outcome>,
    /// The case that was right in a new process, but wrong after earlier calls.
    pub(crate) state_kept: Option<CaseResult>,
}

/// How it did on one case.
#[derive(Debug, Default)]
pub(crate) struct Outcome {
    pub(crate) result: CaseResult,
    pub(crate) seen: Seen,
    /// What a failing case printed, unless it was stopped.
    pub(crate) stdout: String,
    /// Whether the function returned, or the program ended by itself without a crash.
    pub(crate) answered: bool,
    /// Whether a case with no answer was computing, and not asleep.
    pub(crate) was_awake: bool,
    /// The CPU time of its process so far, loading included.
    process_ms: f64,
    /// Whether trying a larger case would only waste time.
    ends_series: bool,
}

impl Run {
    /// A run that ended before its first case.
    pub(crate) fn halted(cases: &[Case], why: CaseResult) -> Run {
        let mut outcomes: Vec<Outcome> = cases.iter().map(|_| Outcome::skipped()).collect();
        outcomes[0].result = why;
        Run { outcomes, state_kept: None }
    }

    pub(crate) fn first_failure(&self) -> Option<&CaseResult> {
        self.outcomes.iter().map(|outcome| &outcome.result).find(|result| result.failed())
    }
}

impl Outcome {
    fn skipped() -> Outcome {
        let result = CaseResult::new(Verdict::Skipped, "Not tried, because of an earlier failure.");
        Outcome { result, ..Outcome::default() }
    }

    fn passed(&self) -> bool {
        self.result.verdict == Verdict::Pass
    }
}

impl Built<'_> {
    /// Each case in a process of its own.
    pub(crate) fn each_alone(
        &self,
        manifest: &Manifest,
        cases: &[Case],
    ) -> Result<Vec<Outcome>, Fault> {
        in_series(cases, |case| match manifest.kind {
            Kind::Function => self.call_alone(manifest, case),
            Kind::Program => self.run_case(manifest, case),
        })
    }

    /// Adds what the step cost and, beside a failure, what it printed.
    fn with_step(&self, mut outcome: Outcome, step: &Step, limit: Duration) -> Outcome {
        let result = &mut outcome.result;
        result.is_fickle = is_fickle(&step.end);
        result.time_ms = Some(step.cpu.as_micros() as f64 / 1000.0);
        if !result.failed() {
            if step.cpu > limit / 2 {
                result.message = "Passed, but used over half of the time limit.".to_owned();
            }
            return outcome;
        }
        // How far a stopped job got depends on the machine, so only its first lines are shown.
        let tail = if matches!(step.end, End::Stopped(_)) { 0 } else { 5 };
        let stdout = self.anonymise(&step.stdout.text());
        result.printed = Some(excerpt(&stdout, 10, tail)).filter(|text| !text.is_empty());
        self.attach_error(result, &step.stderr.text(), (10, 3 * tail));
        if tail > 0 {
            outcome.stdout = stdout;
        }
        outcome
    }
}

/// Tries once more when something else on the machine killed the job.
fn unless_killed(
    mut attempt: impl FnMut() -> Result<(Outcome, End), Fault>,
) -> Result<Outcome, Fault> {
    match attempt()? {
        (_, End::Exited(Exit::Signal(9 | 15))) => Ok(attempt()?.0),
        (outcome, _) => Ok(outcome),
    }
}

fn is_fickle(end: &End) -> bool {
    matches!(end, End::Stopped(Limit::Idle | Limit::Input) | End::Exited(Exit::Signal(9 | 15)))
}

/// Asks each case, until trying a larger one would only waste time.
fn in_series(
    cases: &[Case],
    ask: impl Fn(&Case) -> Result<Outcome, Fault>,
) -> Result<Vec<Outcome>, Fault> {
    let mut outcomes: Vec<Outcome> = Vec::new();
    for case in cases {
        let is_over = outcomes.iter().any(|outcome| outcome.ends_series);
        outcomes.push(if is_over { Outcome::skipped() } else { ask(case)? });
    }
    Ok(outcomes)
}
