//! The result of one submission, and its parts.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The result of one submission.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Graded {
    /// Whose it is.
    pub student: String,
    /// What it answers.
    pub exercise: String,
    /// What it is written in.
    pub language: String,
    /// The entry file.
    pub file: String,
    /// Where its function begins, or 1.
    pub(crate) line: usize,
    /// That of its first failing case.
    pub verdict: Verdict,
    /// `None` when it is ungraded.
    pub score: Option<f64>,
    pub(crate) max_score: f64,
    pub(crate) diagnoses: Vec<Diagnosis>,
    pub(crate) flags: Vec<Flag>,
    pub(crate) notes: Vec<String>,
    pub(crate) cases: Vec<CaseResult>,

    /// Of the entry file as handed in.
    pub sha256: String,
    pub(crate) toolchain: Option<String>,
    /// Of all of its code without comments or spacing; `None` for a starter or a file with no code.
    pub(crate) code_sha256: Option<String>,
    /// The entry file, and then its helpers.
    pub(crate) sources: Vec<SourceText>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct SourceText {
    #[serde(rename = "file")]
    pub(crate) name: String,
    pub(crate) text: String,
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

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Diagnosis {
    pub(crate) id: String,
    /// The same for everyone who makes this mistake.
    pub(crate) summary: String,
    pub(crate) message: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) boards: Vec<Drawing>,
    /// The kit's arguments that animate it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) animation: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Flag {
    pub(crate) id: String,
    pub(crate) message: String,
    /// It depends on who else is in the results.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) of_classmates: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) location: Option<Location>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct CaseResult {
    pub(crate) name: String,
    pub(crate) verdict: Verdict,
    pub(crate) message: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) hidden: bool,
    /// The arguments, unless the name or a board shows them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) given: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) expected: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) actual: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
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
    /// The wall clock or another process ended it, so the next run may differ.
    #[serde(skip)]
    pub(crate) is_fickle: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Drawing {
    pub(crate) caption: String,
    pub(crate) rows: Vec<String>,
    /// Two queens that attack each other, each as row and column.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) attack: Option<[[usize; 2]; 2]>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Location {
    /// The name of the entry file, or of a helper beside it.
    pub(crate) file: String,
    pub(crate) line: usize,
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
        self.first_failure().map(|case| case.message.as_str())
    }

    pub(crate) fn first_failure(&self) -> Option<&CaseResult> {
        self.cases.iter().find(|case| case.failed())
    }
}

/// The name that it has in JSON.
impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(serde_json::json!(self).as_str().unwrap_or_default())
    }
}

impl Flag {
    pub(crate) fn new(id: &str, message: impl Into<String>) -> Flag {
        Flag { id: id.to_owned(), message: message.into(), of_classmates: false, location: None }
    }
}

impl CaseResult {
    /// Whether it is about this case, and not about all of them.
    pub(crate) fn has_run(&self) -> bool {
        !matches!(self.verdict, Verdict::CompileError | Verdict::NotStarted | Verdict::Ungraded)
    }
}
