//! Puts cases to a function: one at a time, smallest first, to one process while it passes.

use queens_sandbox::{End, Process};

use super::{Built, Fault, Outcome, Run, in_series, protocol, unless_killed};
use crate::course::{Case, Manifest};
use crate::judge;
use crate::report::{CaseResult, Verdict};
use crate::wording::shorten;

/// A harness process, started when needed and replaced after any failure.
struct Session<'a> {
    built: &'a Built<'a>,
    starter: Option<&'a Built<'a>>,
    manifest: &'a Manifest,
    case_count: usize,
    process: Option<Process>,
}

impl Built<'_> {
    /// `starter` is what a case with a `speedup` is timed against.
    pub(crate) fn call(
        &self,
        manifest: &Manifest,
        cases: &[Case],
        starter: Option<&Built>,
    ) -> Result<Run, Fault> {
        let session =
            || Session { built: self, starter, manifest, case_count: cases.len(), process: None };
        let mut shared = session();
        // The cases from here on went to the process that is running.
        let mut first_in_process = 0;
        let mut run = Run::default();
        for (index, case) in cases.iter().enumerate() {
            if run.outcomes.iter().any(|outcome| outcome.ends_series) {
                run.outcomes.push(Outcome::skipped());
                continue;
            }
            let mut outcome = shared.ask(case)?;
            let may_be_state = matches!(outcome.result.verdict, Verdict::Wrong | Verdict::Crash);
            if may_be_state && index > first_in_process {
                let alone = session().ask(case)?;
                if !alone.passed() {
                    outcome = alone;
                } else if session().fails_last(&cases[first_in_process..=index])? {
                    let state_kept = Some(called_again(case, &cases[index - 1], outcome.result));
                    return Ok(Run {
                        outcomes: in_series(cases, |it| session().ask(it))?,
                        state_kept,
                    });
                }
            }
            if !outcome.passed() {
                first_in_process = index + 1;
            }
            run.outcomes.push(outcome);
        }
        Ok(run)
    }

    /// One case, in a process of its own.
    pub(super) fn call_alone(&self, manifest: &Manifest, case: &Case) -> Result<Outcome, Fault> {
        Session { built: self, starter: None, manifest, case_count: 1, process: None }.ask(case)
    }
}

fn called_again(case: &Case, previous: &Case, failure: CaseResult) -> CaseResult {
    let message = format!(
        "{} is right in a new process, but not when called after {}. {}",
        case.name, previous.name, failure.message
    );
    CaseResult { name: "called again".to_owned(), verdict: Verdict::Wrong, message, ..failure }
}

impl Session<'_> {
    /// Whether the same calls fail in the same place again, which luck would not do.
    fn fails_last(&mut self, cases: &[Case]) -> Result<bool, Fault> {
        for (index, case) in cases.iter().enumerate() {
            if !self.ask(case)?.passed() {
                return Ok(index + 1 == cases.len());
            }
        }
        Ok(false)
    }

    fn ask(&mut self, case: &Case) -> Result<Outcome, Fault> {
        let mut outcome = match self.starter.zip(case.speedup) {
            Some((starter, needed)) => self.built.race(starter, self.manifest, case, needed)?,
            None => unless_killed(|| self.ask_once(case))?,
        };
        if !outcome.passed() {
            self.process = None;
            outcome.result.boards.splice(..0, case.given_board().map(|it| it.draw("given")));
            let is_told = case.given_board().is_some()
                || case.args.iter().all(|it| case.name.contains(&it.to_string()));
            let args: Vec<String> =
                case.args.iter().map(|it| shorten(&it.to_string(), 300)).collect();
            outcome.result.given = (!is_told).then(|| args.join(", "));
        }
        Ok(outcome)
    }

    fn ask_once(&mut self, case: &Case) -> Result<(Outcome, End), Fault> {
        let (built, limits) = (self.built, self.built.limits);
        let mut process = match self.process.take() {
            Some(process) => process,
            None => {
                let mut process = built.start(&[], self.case_count, true)?;
                let step = process.wait(limits.to_load())?;
                if !matches!(step.end, End::Reply(_)) {
                    let mut outcome = built.unanswered(&step, limits.load_seconds)?;
                    outcome.result.message +=
                        " This happened while loading the file, before any call.";
                    outcome.ends_series = true;
                    return Ok((built.with_step(outcome, &step, limits.to_load()), step.end));
                }
                process
            }
        };
        process.send(protocol::request(&case.args).as_bytes());
        let step = process.wait(limits.per_case())?;
        let mut outcome = match &step.end {
            End::Reply(reply) => {
                let (mut result, seen) = judge::returned(self.manifest, case, reply);
                if step.read_input && result.failed() {
                    result = built.stopped(queens_sandbox::Limit::Input, limits.case_seconds);
                }
                Outcome { result, seen, answered: true, ..Outcome::default() }
            }
            _ => built.unanswered(&step, limits.case_seconds)?,
        };
        outcome.process_ms = process.cpu_spent().as_secs_f64() * 1e3;
        self.process = outcome.passed().then_some(process);
        Ok((built.with_step(outcome, &step, limits.per_case()), step.end))
    }
}
