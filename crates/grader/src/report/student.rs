//! A student's row: who they are, and what they scored.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Student {
    #[serde(rename = "student")]
    pub(crate) name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) lms: Option<Lms>,
    /// What that LMS knows them by.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) email: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) commit: Option<String>,
    /// The name under which the LMS's bulk upload returns a file to them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) feedback_file: Option<String>,
    pub(crate) score: Option<f64>,
    pub(crate) max_score: f64,
    /// By exercise.
    pub(crate) scores: BTreeMap<String, Option<f64>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) overrides: Vec<Override>,
    /// Why nothing of theirs was graded.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) note: Option<String>,
    /// A file of theirs could not be read, so their scores are unknown.
    #[serde(skip)]
    pub(crate) is_unread: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Lms {
    Canvas,
    Moodle,
    Blackboard,
    Gradescope,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Override {
    pub(crate) exercise: String,
    pub(crate) score: f64,
    pub(crate) reason: String,
    /// What the kit gave.
    pub(crate) graded_score: Option<f64>,
}

impl Student {
    pub(crate) fn named(name: &str) -> Student {
        Student { name: name.to_owned(), ..Student::default() }
    }

    /// Without the id that tells them from a namesake.
    pub(crate) fn bare_name(&self) -> &str {
        self.id
            .as_ref()
            .and_then(|id| self.name.strip_suffix(&format!(" ({id})")))
            .unwrap_or(&self.name)
    }

    /// What there is to say beyond their submissions.
    pub(crate) fn remarks(&self) -> impl Iterator<Item = String> {
        let remark = |it: &Override| {
            format!("The instructor set {} to {}: {}", it.exercise, it.score, it.reason)
                .trim_end_matches([' ', ':'])
                .to_owned()
        };
        self.note.iter().cloned().chain(self.overrides.iter().map(remark))
    }
}
