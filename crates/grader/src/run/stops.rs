//! Why a step gave no answer, in plain words.

use queens_sandbox::{Capture, End, Exit, Limit, Step};

use super::build::DISK_MIB;
use super::{Built, Fault, Outcome};
use crate::report::{CaseResult, Verdict};

/// Printing is slow enough that an endless print loop may reach the time limit first.
fn is_flood(stream: &Capture) -> bool {
    stream.total() > 1 << 20 || stream.text().lines().count() > 20_000
}

impl Built<'_> {
    /// Whether a program that ended did so by crashing, and not by choosing its exit status.
    pub(super) fn crashed(&self, exit: Exit, stderr: &str) -> bool {
        let mut signs = self.language.crash_signs.iter().chain(self.language.memory_signs);
        match exit {
            Exit::Code(status) => status != 0 && signs.any(|sign| stderr.contains(sign)),
            _ => true,
        }
    }

    /// `seconds` is the time that the step was allowed.
    pub(super) fn unanswered(&self, step: &Step, seconds: f64) -> Result<Outcome, Fault> {
        let stderr = step.stderr.text();
        self.rule_out_full_disk(&stderr)?;
        let ran_out_of_memory = self.language.memory_signs.iter().any(|sign| stderr.contains(sign));
        let has_flooded = is_flood(&step.stdout) || is_flood(&step.stderr);
        let result = match step.end {
            _ if step.read_input => self.stopped(Limit::Input, seconds),
            End::Stopped(Limit::Cpu) if has_flooded => self.stopped(Limit::Output, seconds),
            End::Stopped(limit) => self.stopped(limit, seconds),
            _ if ran_out_of_memory => self.stopped(Limit::Memory, seconds),
            End::Exited(exit) => {
                CaseResult::new(Verdict::Crash, self.crash(exit, &stderr) + self.refusal(&stderr))
            }
            End::Reply(_) => CaseResult::new(Verdict::Crash, "It answered out of turn."),
        };
        let was_awake = step.end != End::Stopped(Limit::Idle);
        Ok(Outcome {
            was_awake,
            ends_series: result.verdict != Verdict::Crash,
            result,
            ..Outcome::default()
        })
    }

    pub(super) fn stopped(&self, limit: Limit, seconds: f64) -> CaseResult {
        let (memory, output) = (self.limits.memory_mib, self.limits.output_mib);
        let (verdict, message) = match limit {
            Limit::Cpu => {
                (Verdict::Timeout, format!("Stopped at the time limit of {seconds} s of CPU time."))
            }
            Limit::Idle => (
                Verdict::Timeout,
                format!(
                    "Stopped at the time limit of {seconds} s, asleep or waiting for something."
                ),
            ),
            Limit::Memory => {
                (Verdict::MemoryLimit, format!("Stopped at the memory limit of {memory} MiB."))
            }
            Limit::Threads => {
                (Verdict::MemoryLimit, "Stopped for starting hundreds of threads.".to_owned())
            }
            Limit::Output => (
                Verdict::OutputLimit,
                format!(
                    "Stopped for printing without end: the output limit is {output} MiB, within the \
                     time limit. Look for a print inside a loop or the search."
                ),
            ),
            Limit::Disk => (
                Verdict::OutputLimit,
                format!("Stopped at the disk limit of {DISK_MIB} MiB in 2,000 files."),
            ),
            Limit::Reply => {
                (Verdict::Wrong, "The answer is far longer than any right one.".to_owned())
            }
            Limit::Input => (
                Verdict::Wrong,
                "The code waits for keyboard input (stdin), and nobody types during grading. \
                 Take N from the argument that it is given."
                    .to_owned(),
            ),
        };
        CaseResult::new(verdict, message)
    }

    /// A sentence on which of the kit's walls an error seems to have met, or nothing.
    pub(super) fn refusal(&self, error: &str) -> &'static str {
        if error.contains(self.language.import_sign) {
            return " Only the standard library, and your own files in the same folder, can be imported.";
        }
        let (error, is_confined) =
            (error.to_lowercase(), !self.sandbox.containment().layers.is_empty());
        if is_confined && error.contains("permission denied") {
            " The sandbox lets a submission use only the files in its own folder."
        } else if is_confined
            && (error.contains("operation not permitted") || error.contains("eperm"))
        {
            " The sandbox does not let a submission use the network, start or signal processes, or \
             change files' settings. Threads are allowed."
        } else {
            ""
        }
    }

    fn crash(&self, exit: Exit, stderr: &str) -> String {
        match exit {
            Exit::Code(status) if !self.crashed(exit, stderr) => {
                format!(
                    "The code ended the program, with exit status {status}, and returned no answer."
                )
            }
            Exit::Code(_) | Exit::Aborted if !stderr.trim().is_empty() => {
                "The code crashed.".to_owned()
            }
            Exit::Code(_) | Exit::Aborted => {
                "The code was aborted. Check that every path through a function returns a value."
                    .to_owned()
            }
            Exit::BadMemoryAccess => {
                "The code crashed on a bad memory access (a segmentation fault). \
                 Look for an index out of range, or recursion that never ends."
                    .to_owned()
            }
            Exit::BadArithmetic => "The code crashed by dividing by zero.".to_owned(),
            Exit::Signal(signal) => format!("The code was ended by signal {signal}."),
        }
    }
}
