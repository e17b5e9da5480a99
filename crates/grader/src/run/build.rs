//! Stages a plan's files in a scratch folder and runs its commands there.

use std::time::Duration;

use queens_sandbox::{End, Exit, Job, Limit, Limits, Process, Sandbox, Scratch};

use super::Fault;
use crate::course;
use crate::language::{Command, Language, Plan};
use crate::report::{CaseResult, Verdict};

pub(crate) const DOES_NOT_COMPILE: &str = "The code does not compile.";
const MIB: u64 = 1 << 20;
pub(super) const DISK_MIB: u64 = 64;
/// Longer than any right answer, and short enough to parse in little memory.
const LONGEST_ANSWER: usize = 2 << 20;
const BUILD_LIMITS: Limits = Limits {
    total_cpu: Duration::from_secs(30),
    memory: 1536 * MIB,
    disk: 4 * DISK_MIB * MIB,
    output: 16 * MIB,
    kept: 64 * 1024,
};

/// A submission in its scratch folder.
pub(crate) struct Built<'a> {
    pub(super) sandbox: &'a Sandbox,
    pub(super) language: &'static Language,
    pub(super) limits: course::Limits,
    pub(super) plan: Plan,
    pub(super) scratch: Scratch,
}

impl<'a> Built<'a> {
    pub(crate) fn stage(
        sandbox: &'a Sandbox,
        language: &'static Language,
        limits: course::Limits,
        plan: Plan,
    ) -> Result<Built<'a>, Fault> {
        let scratch = sandbox.scratch()?;
        for file in &plan.files {
            scratch.write(&file.name, file.text.as_bytes())?;
        }
        Ok(Built { sandbox, language, limits, plan, scratch })
    }

    /// The compiler's complaint, if it has one.
    pub(crate) fn compile(&self) -> Result<Option<CaseResult>, Fault> {
        if self.plan.shortcut.is_some() {
            // Only what is refused outright gets a second try: a build that hit a limit would hit it again.
            let complaint = self.first_complaint(self.plan.shortcut.as_slice())?;
            if complaint.as_ref().is_none_or(|it| !it.message.starts_with(DOES_NOT_COMPILE)) {
                return Ok(complaint);
            }
        }
        self.first_complaint(&self.plan.build)
    }

    /// A syntax error, in a language that has no build.
    pub(crate) fn check_syntax(&self) -> Result<Option<CaseResult>, Fault> {
        self.first_complaint(&self.plan.check)
    }

    fn first_complaint(&self, commands: &[Command]) -> Result<Option<CaseResult>, Fault> {
        for command in commands {
            let job = self.job(command, BUILD_LIMITS);
            let step = self.sandbox.spawn(&job, &self.scratch)?.wait(BUILD_LIMITS.total_cpu)?;
            let message = match step.end {
                End::Exited(Exit::Code(0)) => continue,
                End::Exited(Exit::Signal(9 | 15)) => {
                    let cause = "The compiler was killed from outside, perhaps for lack of memory";
                    return Err(Fault(format!("{cause}; grade again with fewer --jobs.")));
                }
                End::Stopped(Limit::Cpu | Limit::Idle | Limit::Input) => {
                    "Compiling took too long, and was stopped. Simplify what is computed at compile time."
                }
                End::Stopped(Limit::Memory) => "Compiling took too much memory, and was stopped.",
                End::Stopped(Limit::Disk) => "Compiling wrote too much to disk, and was stopped.",
                _ => DOES_NOT_COMPILE,
            };
            let printed = step.stdout.text() + &step.stderr.text();
            self.rule_out_full_disk(&printed)?;
            let mut complaint =
                CaseResult::new(Verdict::CompileError, message.to_owned() + self.refusal(&printed));
            complaint.is_fickle = super::is_fickle(&step.end);
            self.attach_error(&mut complaint, &printed, (30, 5));
            return Ok(Some(complaint));
        }
        Ok(None)
    }

    /// A learner can print these words too, so the disk itself has the last one.
    pub(super) fn rule_out_full_disk(&self, printed: &str) -> Result<(), Fault> {
        let printed = printed.to_lowercase();
        if ["no space left", "quota exceeded", "not enough space"]
            .iter()
            .any(|it| printed.contains(it))
        {
            self.scratch.check_space()?;
        }
        Ok(())
    }

    /// Starts the submission, for at most `cases` cases.
    pub(super) fn start(
        &self,
        args: &[String],
        cases: usize,
        channel: bool,
    ) -> Result<Process, Fault> {
        let limits = Limits {
            total_cpu: self.limits.to_load() + self.limits.per_case() * cases as u32,
            memory: (self.limits.memory_mib + self.plan.runtime_mib) * MIB,
            disk: DISK_MIB * MIB,
            output: self.limits.output_mib * MIB,
            kept: LONGEST_ANSWER,
        };
        let job = Job {
            channel,
            may_spawn: false,
            ..self.job(&self.plan.run.clone().args(args), limits)
        };
        Ok(self.sandbox.spawn(&job, &self.scratch)?)
    }

    fn job(&self, command: &Command, limits: Limits) -> Job {
        let Command { program, args } = command.clone();
        let (env, readable) = (self.plan.env.clone(), self.plan.readable.clone());
        Job { program, args, env, channel: false, readable, may_spawn: true, limits }
    }
}
