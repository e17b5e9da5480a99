//! The results of a run, as plain data. docs/results.md describes their JSON.

mod assemble;
mod graded;
mod merge;

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::wording::{join, shorten};

use crate::roll::{Ignored, Shard, Student, Why};
pub(crate) use graded::{CaseResult, Diagnosis, Drawing, Flag, Location, SourceText};
pub use graded::{Graded, Verdict};

const SCHEMA: u32 = 1;

/// Everything that any format shows.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Report {
    schema: u32,
    pub(crate) kit_version: String,
    pub(crate) course_fingerprint: String,
    pub(crate) seed: u64,
    pub(crate) containment: Contained,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) shard: Option<Shard>,
    /// Whether these are the course's own examples, starters and mistakes.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub samples: bool,
    pub(crate) exercises: Vec<Assigned>,
    pub(crate) students: Vec<Student>,
    /// One for each student and exercise that was answered.
    pub submissions: Vec<Graded>,
    pub(crate) ignored: Vec<Ignored>,
    /// Graded, but another file counts. One student at work still wants to see these.
    #[serde(skip)]
    pub(crate) passed_over: Vec<Graded>,
    /// What goes before a file's path to make it that in its repository.
    #[serde(skip)]
    pub folder: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Contained {
    /// `full`, `partial` or `off`.
    pub(crate) level: String,
    layers: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Assigned {
    pub(crate) exercise: String,
    pub(crate) max_score: f64,
}

/// All that is one student's.
pub(crate) struct Record<'a> {
    pub(crate) student: &'a Student,
    pub(crate) submissions: Vec<&'a Graded>,
    pub(crate) ignored: Vec<&'a Ignored>,
}

impl Report {
    /// Whether the kit failed to do part of its job, and no override stands in for it.
    pub fn is_incomplete(&self) -> bool {
        self.students.iter().any(|it| it.score.is_none())
            || self.submissions.iter().any(|it| it.score.is_none())
    }

    /// Whether someone handed in nothing that could be graded.
    pub fn has_empty_hands(&self) -> bool {
        self.students.iter().any(|it| it.note.is_some())
    }

    /// Whether there is code that was not graded, and lost to no other file either.
    pub fn has_stray_code(&self) -> bool {
        self.ignored
            .iter()
            .any(|it| crate::language::is_source_file(&it.file) && !it.lost_to_another())
    }

    /// Signs that a class was not graded as its instructor meant.
    pub fn doubts(&self) -> Vec<String> {
        let is_unanswered =
            |name: &&String| self.submissions.iter().all(|it| it.exercise != **name);
        let unanswered: Vec<&String> =
            self.exercises.iter().map(|it| &it.exercise).filter(is_unanswered).collect();
        let unassigned = (self.students.len() > 1 && self.shard.is_none() && !unanswered.is_empty()).then(|| {
  format!("Nobody answered {}, yet every total counts that. Name what was assigned with --exercise.", join(&unanswered, "or"))
 });
        let is_crowd = |row: &Record| {
            let mut best_of =
                row.ignored.iter().filter(|it| it.kind == Why::NotBest).map(|it| &it.file);
            let folder = |file: &'_ String| file.rsplit_once('/').map(|it| it.0.to_owned());
            row.student.lms.is_none()
                && best_of
                    .any(|file| row.submissions.iter().all(|it| folder(&it.file) != folder(file)))
        };
        let crowds = self.records().into_iter().filter(is_crowd).take(5).map(|row| {
  format!("{} has one exercise in several folders, and only the best counts. If those are several students, give that folder as a path of its own.", row.student.name)
 });
        unassigned.into_iter().chain(crowds).collect()
    }

    /// Whether it is only a share of a class.
    pub fn is_a_shard(&self) -> bool {
        self.shard.is_some()
    }

    /// How many rows a gradebook gets from it.
    pub fn student_count(&self) -> usize {
        self.students.len()
    }

    /// The submissions and the files that lost to them, by exercise.
    pub fn all_graded(&self) -> Vec<&Graded> {
        let mut all: Vec<&Graded> = self.submissions.iter().chain(&self.passed_over).collect();
        all.sort_by_key(|it| self.place_of(it));
        all
    }

    /// Each file that was not graded, with the reason.
    pub fn ignored(&self) -> impl Iterator<Item = String> {
        self.ignored.iter().map(|ignored| format!("{}: {}", ignored.file, ignored.reason))
    }

    /// Leaves of each hidden case only its verdict.
    pub fn conceal_hidden_cases(&mut self) {
        for graded in self.submissions.iter_mut().chain(&mut self.passed_over) {
            for (case, number) in graded.cases.iter_mut().filter(|it| it.hidden).zip(1..) {
                let message = if case.failed() {
                    "This case is hidden, so only its verdict is shown."
                } else {
                    ""
                };
                *case = CaseResult {
                    name: format!("hidden {number}"),
                    hidden: true,
                    ..CaseResult::new(case.verdict, message)
                };
            }
        }
    }

    /// Without what is for the instructor alone.
    pub(crate) fn for_students(&self) -> Report {
        let mut report = self.clone();
        report.conceal_hidden_cases();
        for graded in report.submissions.iter_mut().chain(&mut report.passed_over) {
            graded.flags.retain(|flag| ["rule", "late"].contains(&&*flag.id));
        }
        report
    }

    pub(crate) fn records(&self) -> Vec<Record<'_>> {
        let index: HashMap<&String, usize> =
            self.students.iter().map(|it| &it.name).zip(0..).collect();
        let mut rows: Vec<Record> = self
            .students
            .iter()
            .map(|student| Record { student, submissions: Vec::new(), ignored: Vec::new() })
            .collect();
        for graded in &self.submissions {
            index.get(&graded.student).inspect(|&&at| rows[at].submissions.push(graded));
        }
        for ignored in &self.ignored {
            ignored
                .student
                .as_ref()
                .and_then(|it| index.get(it))
                .inspect(|&&at| rows[at].ignored.push(ignored));
        }
        rows
    }

    fn place_of<'a>(&self, graded: &'a Graded) -> (&'a str, Option<usize>) {
        (&graded.student, self.exercises.iter().position(|it| it.exercise == graded.exercise))
    }
}

impl Record<'_> {
    pub(crate) fn submission(&self, exercise: &str) -> Option<&Graded> {
        self.submissions.iter().copied().find(|it| it.exercise == exercise)
    }

    /// Each kind once.
    pub(crate) fn flags(&self) -> Vec<&str> {
        let mut ids: Vec<&str> =
            self.submissions.iter().flat_map(|it| &it.flags).map(|flag| &*flag.id).collect();
        ids.sort_unstable();
        ids.dedup();
        ids
    }

    /// The likeliest of each submission.
    pub(crate) fn mistakes(&self) -> Vec<&str> {
        self.submissions.iter().filter_map(|it| it.diagnosed().first().copied()).collect()
    }

    /// Why there is no score, or no submission, and what the instructor decided.
    pub(crate) fn remarks(&self) -> Vec<String> {
        let ungraded = self.submissions.iter().filter(|it| it.score.is_none());
        let causes = ungraded
            .map(|it| format!("{} is ungraded. {}", it.exercise, it.failure().unwrap_or_default()));
        let rivals = self.rivals().map(|it| format!("Passed over: {it}."));
        self.student.remarks().chain(causes).chain(rivals).collect()
    }

    fn rivals(&self) -> Option<String> {
        let files: Vec<&str> =
            self.ignored.iter().filter(|it| it.lost_to_another()).map(|it| &*it.file).collect();
        (!files.is_empty()).then(|| shorten(&files.join(", "), 200))
    }
}
