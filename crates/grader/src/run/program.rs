//! Puts cases to a program: a new process for each.

use queens_sandbox::{End, Exit, Limit};
use serde_json::Value;

use super::{Built, Fault, Outcome, Run, unless_killed};
use crate::course::{Case, Manifest};
use crate::judge::{self, Output};
use crate::report::Verdict;

const IGNORES_ARGUMENTS: &str = "The program never reads its command-line arguments, so N must be \
    fixed in its source. Take N from the first argument, and print the answer for that N.";

impl Built<'_> {
    pub(crate) fn run(
        &self,
        manifest: &Manifest,
        cases: &[Case],
        takes_arguments: bool,
    ) -> Result<Run, Fault> {
        if !takes_arguments && let Some(run) = self.refuse_fixed_input(manifest, cases)? {
            return Ok(run);
        }
        let mut outcomes: Vec<Outcome> = Vec::new();
        for case in cases {
            // Looping on a bad argument says nothing of the search, nor the other way round.
            let is_over = cases.iter().zip(&outcomes).any(|(earlier, outcome)| {
                outcome.ends_series && earlier.answer().is_some() == case.answer().is_some()
            });
            outcomes.push(if is_over {
                Outcome::skipped()
            } else {
                self.run_case(manifest, case)?
            });
        }
        Ok(Run { outcomes, state_kept: None })
    }

    /// The source shows no use of its arguments. Unless it answers two cases all the same, one
    /// message says so, and an answer that happens to fit one case earns nothing.
    fn refuse_fixed_input(
        &self,
        manifest: &Manifest,
        cases: &[Case],
    ) -> Result<Option<Run>, Fault> {
        let answers = cases.iter().enumerate().filter(|(_, it)| it.answer().is_some());
        for (index, case) in answers.take(2) {
            let mut outcome = self.run_case(manifest, case)?;
            if outcome.passed() {
                continue;
            }
            if outcome.result.verdict == Verdict::Wrong && !outcome.ends_series {
                outcome.result.message = IGNORES_ARGUMENTS.to_owned();
                (outcome.result.expected, outcome.result.actual) = (None, None);
                outcome.result.boards.clear();
            }
            let mut outcomes: Vec<Outcome> = cases.iter().map(|_| Outcome::skipped()).collect();
            outcomes[index] = Outcome { result: outcome.result, ..Outcome::default() };
            return Ok(Some(Run { outcomes, state_kept: None }));
        }
        Ok(None)
    }

    pub(super) fn run_case(&self, manifest: &Manifest, case: &Case) -> Result<Outcome, Fault> {
        let word = |arg: &Value| arg.as_str().map_or_else(|| arg.to_string(), str::to_owned);
        let args: Vec<String> = case.args.iter().map(word).collect();
        let (limit, seconds) = (self.limits.per_case(), self.limits.case_seconds);
        unless_killed(|| {
            let step = self.start(&args, 1, false)?.wait(limit)?;
            let (stdout, stderr) = (step.stdout.text(), step.stderr.text());
            let outcome = match step.end {
                End::Exited(exit @ Exit::Code(status)) if !self.crashed(exit, &stderr) => {
                    let output = Output { stdout: &stdout, stderr: &stderr, status };
                    let (mut result, mut seen) = judge::printed(manifest, case, &output);
                    seen.offer = (case.is_open() && status == 0).then(|| stdout.lines().collect());
                    let waits = step.read_input && result.failed();
                    if waits {
                        result = self.stopped(Limit::Input, seconds);
                    } else if !step.stdout.is_whole() {
                        result = self.stopped(Limit::Reply, seconds);
                    }
                    let ends_series = waits || !step.stdout.is_whole();
                    let seen = if ends_series { Default::default() } else { seen };
                    Outcome { result, seen, answered: true, ends_series, ..Outcome::default() }
                }
                _ => self.unanswered(&step, seconds)?,
            };
            Ok((self.with_step(outcome, &step, limit), step.end))
        })
    }
}
