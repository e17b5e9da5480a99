//! A student's own place: `submissions/`, and beside it a note of how far they have got.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

use queens_grader::{Course, Report, Verdict};
use serde::{Deserialize, Serialize};

use crate::files;
use crate::terminal::{invocation, notice};

pub(crate) const SUBMISSIONS: &str = "submissions";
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
    /// The diagnosis of the last attempt, or else its failure.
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

    /// The name that all of `submissions/` goes under, unless several share it.
    pub(crate) fn student(&self, course: &Course) -> Option<&'static str> {
        is_one_students(&self.submissions(), course).then_some(SUBMISSIONS)
    }

    /// For a path that does not exist: the file in `submissions/` with that name or stem.
    pub(crate) fn file_meant_by(&self, path: &Path) -> Option<PathBuf> {
        if fs::symlink_metadata(path).is_ok() {
            return None;
        }
        let mut files = fs::read_dir(self.submissions()).ok()?.flatten().map(|it| it.path());
        files.find(|it| {
            [it.file_name(), it.file_stem()]
                .into_iter()
                .flatten()
                .any(|name| name.eq_ignore_ascii_case(path))
        })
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
            standing.diagnosis = graded
                .diagnosis()
                .or(graded.failure())
                .filter(|_| graded.verdict != Verdict::NotStarted)
                .map(str::to_owned);
            let attempt = Attempt {
                sha256: graded.sha256.clone(),
                verdict: graded.verdict,
                score: graded.score,
            };
            standing.attempts.insert(file_name(&graded.file).to_owned(), attempt);
            self.progress.language.get_or_insert_with(|| graded.language.clone());
        }
    }

    /// What was asked for has been done, so failing to note it is no error.
    pub(crate) fn save(&self) {
        let folder = self.root.join(STATE);
        let saved = files::create(&folder.join(".gitignore"), b"*\n").and_then(|_| {
            files::replace(
                &folder.join("progress.json"),
                &serde_json::to_vec_pretty(&self.progress)?,
            )
        });
        saved.unwrap_or_else(|error| notice(format_args!("Your progress was not noted: {error}.")));
    }

    /// What to do after this report.
    pub(crate) fn advice(&self, course: &Course, report: &Report) -> Option<String> {
        let kit = invocation();
        let failures = report.all_graded().into_iter().filter(|it| it.verdict != Verdict::Pass);
        match failures.min_by_key(|it| Some(&it.language) != self.progress.language.as_ref()) {
            Some(graded) if graded.verdict == Verdict::Ungraded => {
                Some(format!("`{kit} doctor` shows what is missing here."))
            }
            Some(graded) => Some(format!(
                "Edit {}{} and save it. Stuck? `{kit} hint {}`",
                report.folder, graded.file, graded.exercise
            )),
            None => Some(self.next_step(course)).filter(|_| !report.submissions.is_empty()),
        }
    }

    /// The first exercise that has not been passed, and whether it has been tried.
    pub(crate) fn current<'a>(&self, course: &'a Course) -> Option<(&'a str, bool)> {
        let attempts = |name: &str| {
            self.progress.exercises.get(name).into_iter().flat_map(|it| it.attempts.values())
        };
        let next = course
            .exercises()
            .iter()
            .find(|it| !attempts(it.name()).any(|it| it.verdict == Verdict::Pass))?;
        Some((next.name(), attempts(next.name()).next().is_some()))
    }

    pub(crate) fn next_step(&self, course: &Course) -> String {
        let (kit, language) = (invocation(), self.progress.language.as_deref().unwrap_or("python"));
        match self.current(course) {
            None => "Every exercise has passed. Well done!".to_owned(),
            Some((name, true)) => {
                format!("Next: finish {name}. Stuck? `{kit} hint {name}`")
            }
            Some((name, false)) => format!("Next: `{kit} start {name} --lang {language}`"),
        }
    }
}

pub(crate) fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// Whether `submissions/` has a file named for an exercise, as `start` makes. A shared one has folders.
pub(crate) fn is_one_students(submissions: &Path, course: &Course) -> bool {
    let paths: Vec<PathBuf> =
        fs::read_dir(submissions).into_iter().flatten().flatten().map(|it| it.path()).collect();
    let is_work = |path: &PathBuf| {
        path.file_stem().is_some_and(|it| course.exercise(&it.to_string_lossy()).is_ok())
    };
    let is_student = |path: &PathBuf| {
        path.is_dir()
            && !is_work(path)
            && !path.file_name().is_some_and(|it| it.to_string_lossy().starts_with(['.', '_']))
    };
    paths.iter().any(is_work) && !paths.iter().any(is_student)
}
