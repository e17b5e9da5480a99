//! The results of a run, as plain data. docs/formats.md describes their JSON.

mod text;

use std::collections::HashMap;
use std::fmt;
use std::io::{self, Write};

use queens_sandbox::Containment;
use serde::{Deserialize, Serialize};

use crate::course::Course;
use crate::intake::Intake;
use crate::judge::round;

const SCHEMA: u32 = 1;

/// Everything that any format shows.
#[derive(Debug, Serialize)]
pub struct Report {
    schema: u32,
    kit_version: String,
    course_fingerprint: String,
    seed: u64,
    containment: Contained,
    exercises: Vec<Assigned>,
    students: Vec<Total>,
    /// One for each file and exercise that was graded.
    pub submissions: Vec<Graded>,
    ignored: Vec<Ignored>,
}

#[derive(Debug, Serialize)]
struct Contained {
    /// `full`, `partial` or `off`.
    level: String,
    layers: Vec<String>,
}

impl Contained {
    fn new(containment: &Containment) -> Contained {
        let layers: Vec<String> =
            containment.layers.iter().map(|it| it.name().to_owned()).collect();
        let level = if containment.is_full() {
            "full"
        } else if layers.is_empty() {
            "off"
        } else {
            "partial"
        };
        Contained { level: level.to_owned(), layers }
    }
}

#[derive(Debug, Serialize)]
struct Assigned {
    exercise: String,
    max_score: f64,
}

#[derive(Debug, Serialize)]
struct Total {
    student: String,
    score: Option<f64>,
    max_score: f64,
}

/// The result of one submission.
#[derive(Debug, Serialize)]
pub struct Graded {
    /// Whose it is.
    pub student: String,
    /// What it answers.
    pub exercise: String,
    /// What it is written in.
    pub language: String,
    /// The entry file.
    pub file: String,
    /// That of its first failing case.
    pub verdict: Verdict,
    /// `None` when it is ungraded.
    pub score: Option<f64>,
    pub(crate) max_score: f64,
    pub(crate) diagnoses: Vec<Diagnosis>,
    pub(crate) flags: Vec<Flag>,
    pub(crate) notes: Vec<String>,
    pub(crate) cases: Vec<CaseResult>,
    pub(crate) helpers: Vec<String>,
    /// Of the entry file as handed in.
    pub sha256: String,
    pub(crate) toolchain: Option<String>,
}

/// How a submission or a case did. docs/grading.md defines each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs)]
pub enum Verdict {
    #[default]
    Pass,
    Wrong,
    Crash,
    Timeout,
    MemoryLimit,
    OutputLimit,
    CompileError,
    NotStarted,
    Ungraded,
    Skipped,
}

#[derive(Debug, Serialize)]
pub(crate) struct Diagnosis {
    pub(crate) id: String,
    pub(crate) message: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) boards: Vec<Drawing>,
    /// The kit's arguments that animate it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) animation: Option<String>,
}

#[derive(Debug, Serialize)]
pub(crate) struct Flag {
    pub(crate) id: String,
    pub(crate) message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) location: Option<Location>,
}

#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct CaseResult {
    pub(crate) name: String,
    pub(crate) verdict: Verdict,
    pub(crate) message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) expected: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) actual: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) boards: Vec<Drawing>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) printed: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) error: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) location: Option<Location>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) time_ms: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) speedup: Option<f64>,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Drawing {
    pub(crate) caption: String,
    pub(crate) rows: Vec<String>,
    /// Two queens that attack each other, each as row and column.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) attack: Option<[[usize; 2]; 2]>,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Location {
    /// The name of the entry file, or of a helper beside it.
    pub(crate) file: String,
    pub(crate) line: usize,
}

#[derive(Debug, Serialize)]
pub(crate) struct Ignored {
    pub(crate) file: String,
    reason: String,
}

/// A way to render a report.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// For a person, with ANSI colours.
    Text,
    /// For a program, and for keeping.
    Json,
}

impl Report {
    pub(crate) fn new(
        course: &Course,
        containment: &Containment,
        intake: Intake,
        submissions: Vec<Graded>,
    ) -> Report {
        let max_score = round(intake.assignment.iter().map(|it| it.manifest.points).sum());
        // Of several files for one exercise, the best counts. An ungraded one might be the best.
        let mut best: HashMap<(&str, &str), Option<f64>> = HashMap::new();
        for graded in &submissions {
            let score = best.entry((&graded.student, &graded.exercise)).or_insert(Some(0.0));
            *score = score.zip(graded.score).map(|(a, b)| a.max(b));
        }
        let total = |student: &String| {
            let of = |name: &str| best.get(&(student, name)).copied().unwrap_or(Some(0.0));
            let sum: Option<f64> = intake.assignment.iter().map(|it| of(&it.name)).sum();
            let score = sum.filter(|_| !intake.unread_students.contains(student)).map(round);
            Total { student: student.clone(), score, max_score }
        };
        let assigned = intake.assignment.iter().map(|it| (it.name.clone(), it.manifest.points));
        Report {
            schema: SCHEMA,
            kit_version: env!("CARGO_PKG_VERSION").to_owned(),
            course_fingerprint: course.fingerprint(),
            seed: course.seed,
            containment: Contained::new(containment),
            exercises: assigned
                .map(|(exercise, max_score)| Assigned { exercise, max_score })
                .collect(),
            students: intake.students.union(&intake.unread_students).map(total).collect(),
            submissions,
            ignored: intake.ignored,
        }
    }

    /// Whether the kit failed to do part of its job.
    pub fn is_incomplete(&self) -> bool {
        self.students.iter().any(|total| total.score.is_none())
            || self.submissions.iter().any(|graded| graded.verdict == Verdict::Ungraded)
    }

    /// Each file that was not graded, with the reason.
    pub fn ignored(&self) -> impl Iterator<Item = String> {
        self.ignored.iter().map(|ignored| format!("{}: {}", ignored.file, ignored.reason))
    }

    /// Renders it. `program` is how the reader runs the kit.
    pub fn write(&self, format: Format, program: &str, mut out: impl Write) -> io::Result<()> {
        match format {
            Format::Text => text::write(self, program, &mut out),
            Format::Json => {
                serde_json::to_writer_pretty(&mut out, self)?;
                writeln!(out)
            }
        }
    }
}

impl CaseResult {
    pub(crate) fn new(verdict: Verdict, message: impl Into<String>) -> CaseResult {
        CaseResult { verdict, message: message.into(), ..CaseResult::default() }
    }

    pub(crate) fn wrong(message: impl Into<String>) -> CaseResult {
        CaseResult::new(Verdict::Wrong, message)
    }

    pub(crate) fn comparing(self, expected: String, actual: String) -> CaseResult {
        CaseResult { expected: Some(expected), actual: Some(actual), ..self }
    }

    pub(crate) fn failed(&self) -> bool {
        !matches!(self.verdict, Verdict::Pass | Verdict::Skipped)
    }
}

impl Ignored {
    pub(crate) fn new(file: String, reason: &str) -> Ignored {
        Ignored { file, reason: reason.to_owned() }
    }
}

impl Graded {
    /// The ids of its diagnoses, the likeliest first.
    pub fn diagnosed(&self) -> Vec<&str> {
        self.diagnoses.iter().map(|diagnosis| diagnosis.id.as_str()).collect()
    }

    /// The words of its likeliest diagnosis.
    pub fn diagnosis(&self) -> Option<&str> {
        self.diagnoses.first().map(|diagnosis| diagnosis.message.as_str())
    }

    /// What went wrong first, if anything did.
    pub fn failure(&self) -> Option<&str> {
        self.cases.iter().find(|case| case.failed()).map(|case| case.message.as_str())
    }
}

/// The name that it has in JSON.
impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(serde_json::json!(self).as_str().unwrap_or_default())
    }
}
