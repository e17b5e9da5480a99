//! Grades a whole intake, in parallel.

mod probe;
mod submission;

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use queens_sandbox::{Error, Sandbox};

use crate::course::Course;
use crate::inspect::Tools;
use crate::intake::Intake;
use crate::language::{Host, Toolchains};
use crate::report::{Graded, Report};
pub use probe::Health;

/// The choices of one run.
#[derive(Debug)]
pub struct Settings {
    /// How many submissions run at once.
    pub jobs: NonZeroUsize,
    /// The paths being graded. No toolchain is taken from them.
    pub graded: Vec<PathBuf>,
}

impl Default for Settings {
    fn default() -> Settings {
        let jobs = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        Settings { jobs, graded: Vec::new() }
    }
}

/// Builds, runs and judges submissions.
pub struct Grader {
    sandbox: Sandbox,
    toolchains: Toolchains,
    tools: Tools,
    settings: Settings,
}

impl Grader {
    /// Toolchains are looked for later, each when it is first needed.
    pub fn new(sandbox: Sandbox, settings: Settings) -> Result<Grader, Error> {
        let toolchains = Toolchains::new(Host::new(&sandbox, &settings.graded)?);
        Ok(Grader { sandbox, toolchains, tools: Tools::default(), settings })
    }

    /// Calls `progress` as each submission is finished. The order of the report is the intake's.
    pub fn grade(
        &self,
        course: &Course,
        intake: Intake,
        progress: impl Fn(&Graded) + Sync,
    ) -> Result<Report, Error> {
        let graded = self.in_parallel(&intake.submissions, |submission| {
            let graded = self.grade_submission(submission);
            progress(&graded);
            graded
        })?;
        Ok(Report::new(course, self.sandbox.containment(), intake, graded))
    }

    fn in_parallel<T: Sync, R: Send + Sync>(
        &self,
        items: &[T],
        work: impl Fn(&T) -> R + Sync,
    ) -> Result<Vec<R>, Error> {
        let results: Vec<OnceLock<R>> = items.iter().map(|_| OnceLock::new()).collect();
        let next = AtomicUsize::new(0);
        let take_turns = || {
            while !self.sandbox.is_interrupted() {
                let index = next.fetch_add(1, Ordering::Relaxed);
                let Some(item) = items.get(index) else { break };
                results[index].get_or_init(|| work(item));
            }
        };
        thread::scope(|scope| {
            for _ in 1..self.settings.jobs.get().min(items.len()) {
                // With fewer threads than asked for, the work only takes longer.
                let _ = thread::Builder::new().spawn_scoped(scope, take_turns);
            }
            take_turns();
        });
        if self.sandbox.is_interrupted() {
            return Err(Error::Interrupted);
        }
        Ok(results.into_iter().filter_map(OnceLock::into_inner).collect())
    }
}
