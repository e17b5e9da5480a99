//! A student's own place: `submissions/`, and beside it a note of how far they have got.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

use queens_grader::{Course, Report, Verdict};
use serde::{Deserialize, Serialize};

use crate::files;
use crate::terminal::invocation;

const SUBMISSIONS: &str = "submissions";
const STATE: &str = ".queens";

pub(crate) struct Desk {
    /// Empty when it is the working directory.
    root: PathBuf,
    pub(crate) progress: Progress,
}

/// Losing it costs only a regrade, so a damaged file counts as none.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    /// The one last started or graded in.
    pub(crate) language: Option<String>,
    pub(crate) exercises: BTreeMap<String, Standing>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Standing {
    pub(crate) hints_shown: usize,
    /// The diagnosis of the last attempt, as a sentence or three.
    pub(crate) diagnosis: Option<String>,
    /// By file.
    pub(crate) attempts: BTreeMap<String, Attempt>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Attempt {
    pub(crate) sha256: String,
    pub(crate) verdict: Verdict,
    pub(crate) score: Option<f64>,
}

impl Desk {
    /// Here if `submissions/` is, or is where we are; else beside the course; else here.
    pub(crate) fn find(course: &Course) -> Desk {
        let here = env::current_dir().unwrap_or_default();
        let root = match course.folder() {
            _ if Path::new(SUBMISSIONS).is_dir() => PathBuf::new(),
            _ if here.ends_with(SUBMISSIONS) => "..".into(),
            Some(folder) if folder != here && here.starts_with(folder) => folder.to_owned(),
            _ => PathBuf::new(),
        };
        let saved = fs::read(root.join(STATE).join("progress.json")).unwrap_or_default();
        Desk { progress: serde_json::from_slice(&saved).unwrap_or_default(), root }
    }

    pub(crate) fn submissions(&self) -> PathBuf {
        self.root.join(SUBMISSIONS)
    }

    /// Whether the paths are all within `submissions/`.
    pub(crate) fn holds(&self, paths: &[PathBuf]) -> bool {
        let is_inside =
            |folder: &Path, path| fs::canonicalize(path).is_ok_and(|it| it.starts_with(folder));
        let folder = fs::canonicalize(self.submissions());
        !paths.is_empty()
            && folder.is_ok_and(|folder| paths.iter().all(|path| is_inside(&folder, path)))
    }

    pub(crate) fn record(&mut self, report: &Report) {
        for graded in report.all_graded() {
            let standing = self.progress.exercises.entry(graded.exercise.clone()).or_default();
            standing.diagnosis = graded.diagnosis().map(str::to_owned);
            let attempt = Attempt {
                sha256: graded.sha256.clone(),
                verdict: graded.verdict,
                score: graded.score,
            };
            standing.attempts.insert(file_name(&graded.file).to_owned(), attempt);
            self.progress.language.get_or_insert_with(|| graded.language.clone());
        }
    }

    pub(crate) fn save(&self) -> anyhow::Result<()> {
        let folder = self.root.join(STATE);
        if !folder.exists() {
            files::replace(&folder.join(".gitignore"), b"*\n")?;
        }
        files::replace(&folder.join("progress.json"), &serde_json::to_vec_pretty(&self.progress)?)
    }

    /// What to do after this report.
    pub(crate) fn advice(&self, course: &Course, report: &Report) -> Option<String> {
        let kit = invocation();
        match report.all_graded().into_iter().find(|it| it.verdict != Verdict::Pass) {
            Some(graded) if graded.verdict == Verdict::Ungraded => {
                Some(format!("`{kit} doctor` shows what is missing here."))
            }
            Some(graded) => Some(format!(
                "Edit {} and save it. Stuck? `{kit} hint {}`",
                file_name(&graded.file),
                graded.exercise
            )),
            None => Some(self.next_step(course)).filter(|_| !report.submissions.is_empty()),
        }
    }

    /// The first exercise that has not been passed.
    pub(crate) fn next_step(&self, course: &Course) -> String {
        let (kit, language) = (invocation(), self.progress.language.as_deref().unwrap_or("python"));
        let attempts = |name: &str| {
            self.progress.exercises.get(name).into_iter().flat_map(|it| it.attempts.values())
        };
        let next = course
            .exercises()
            .iter()
            .find(|it| !attempts(it.name()).any(|it| it.verdict == Verdict::Pass));
        match next.map(|exercise| exercise.name()) {
            None => "Every exercise has passed. Well done!".to_owned(),
            Some(name) if attempts(name).next().is_some() => {
                format!("Next: finish {name}. Stuck? `{kit} hint {name}`")
            }
            Some(name) => format!("Next: `{kit} start {name} --lang {language}`"),
        }
    }
}

pub(crate) fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}
