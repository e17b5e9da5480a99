//! Grades a whole intake, in parallel.

mod answers;
mod cache;
mod probe;
mod submission;

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use queens_sandbox::{Error, Sandbox};

use crate::course::Course;
use crate::digest::Digest;
use crate::inspect::Tools;
use crate::intake::{Intake, Submission};
use crate::language::{Host, Language, Toolchains};
use crate::report::{Flag, Graded, Report, SourceText, Verdict};
use crate::source::Source;
use cache::Cache;
pub use probe::Health;

/// The choices of one run.
#[derive(Debug)]
pub struct Settings {
    /// How many submissions run at once.
    pub jobs: NonZeroUsize,
    /// The paths being graded. No toolchain is taken from them.
    pub graded: Vec<PathBuf>,
    /// Whether to reuse and keep results.
    pub use_cache: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        let jobs = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        Settings { jobs, graded: Vec::new(), use_cache: false }
    }
}

/// Builds, runs and judges submissions.
pub struct Grader {
    sandbox: Sandbox,
    toolchains: Toolchains,
    tools: Tools,
    cache: Option<Cache>,
    settings: Settings,
}

impl Grader {
    /// Toolchains are looked for later, each when it is first needed.
    pub fn new(sandbox: Sandbox, settings: Settings) -> Result<Grader, Error> {
        let toolchains = Toolchains::new(Host::new(&sandbox, &settings.graded)?);
        let cache = settings
            .use_cache
            .then(|| Cache::open(toolchains.host.cache(), &settings.graded))
            .flatten();
        Ok(Grader { sandbox, cache, toolchains, tools: Tools::default(), settings })
    }

    /// Calls `progress` as each submission is finished, with whether its result was in the cache.
    pub fn grade(
        &self,
        course: &Course,
        intake: Intake,
        progress: impl Fn(bool) + Sync,
    ) -> Result<Report, Error> {
        let examples = if intake.is_samples() {
            HashSet::new()
        } else {
            example_codes(course, &intake.submissions)
        };
        let graded = self.in_parallel(&intake.submissions, |submission| {
            let (graded, was_cached) = self.recall_or_grade(submission);
            progress(was_cached);
            labelled(graded, submission, &examples)
        })?;
        Ok(Report::new(course, self.sandbox.containment(), intake, graded))
    }

    fn recall_or_grade(&self, submission: &Submission) -> (Graded, bool) {
        let slot = self
            .cache
            .as_ref()
            .filter(|_| !submission.is_starter)
            .and_then(|cache| Some((cache, self.key(cache, submission)?)));
        if let Some(graded) = slot.as_ref().and_then(|(cache, key)| cache.get(key)) {
            return (graded, true);
        }
        let graded = self.grade_submission(submission);
        let is_lasting = graded.verdict != Verdict::Ungraded
            && !graded.cases.iter().any(|it| it.is_fickle)
            && !self.sandbox.is_interrupted();
        if let Some((cache, key)) = slot.filter(|_| is_lasting) {
            cache.put(&key, &graded);
        }
        (graded, false)
    }

    fn key(&self, cache: &Cache, submission: &Submission) -> Option<String> {
        let (exercise, language) = (submission.exercise, submission.entry.language);
        let tools = self.tools.describe(&exercise.manifest.rules, language, &self.toolchains.host);
        let machine = format!(
            "{} {tools} {:?}",
            self.toolchains.get(language).ok()?.version(),
            self.sandbox.containment().layers
        );
        let key =
            cache.key().add(machine).add(&exercise.fingerprint).add(exercise.seed.to_string());
        Some(submission.sources().fold(key, |key, it| key.add(&it.name).add(&it.sha256)).finish())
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

/// Adds what the cache does not hold: whose it is, and how it was handed in.
fn labelled(mut graded: Graded, submission: &Submission, examples: &HashSet<String>) -> Graded {
    let has_code =
        graded.verdict != Verdict::NotStarted && submission.entry.words().next().is_some();
    graded.code_sha256 = has_code.then(|| code_digest(submission.sources()));
    graded.sources = submission
        .sources()
        .map(|it| SourceText { name: it.name.clone(), text: it.text.clone() })
        .collect();
    if submission.is_late {
        graded
            .flags
            .push(Flag::new("late", "The LMS marks it as late. No points were taken for that."));
    }
    if graded.code_sha256.as_ref().is_some_and(|it| examples.contains(it)) {
        graded.flags.push(Flag::new(
            "identical",
            "Apart from comments and spacing, this is one of the course's own examples.",
        ));
    }
    Graded { student: submission.student.clone(), file: submission.file.clone(), ..graded }
}

fn code_digest<'a>(sources: impl IntoIterator<Item = &'a Source>) -> String {
    sources.into_iter().flat_map(Source::words).fold(Digest::new(), Digest::add).finish()
}

/// Of the examples in the exercises and languages that were handed in.
fn example_codes(course: &Course, submissions: &[Submission]) -> HashSet<String> {
    let wanted: HashSet<(&str, &str)> =
        submissions.iter().map(|it| (it.exercise.name(), it.entry.language.name)).collect();
    let mut codes = HashSet::new();
    for exercise in
        course.exercises().iter().filter(|it| wanted.iter().any(|(name, _)| *name == it.name))
    {
        for (path, bytes) in course.samples(exercise, "examples") {
            let language =
                Language::of_file(&path).filter(|it| wanted.contains(&(exercise.name(), it.name)));
            codes.extend(language.map(|it| code_digest([&Source::new(&path, it, &bytes)])));
        }
    }
    codes
}
