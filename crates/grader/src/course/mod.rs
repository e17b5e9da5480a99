//! The course: exercises as data, with their cases and expected answers.

mod copies;
mod document;
mod draw;
mod exercise;
mod files;
mod fixture;
mod index;
mod manifest;
mod rule;
mod scaffold;
mod signature;

use std::path::{Path, PathBuf};

use crate::digest::Digest;
use crate::language::Language;
use crate::wording::{join, suggest};
pub use exercise::Exercise;
pub(crate) use exercise::{Case, Expected};
use files::Files;
pub use fixture::Fixture;
use index::Index;
pub(crate) use manifest::{Checker, Kind, Limits, Manifest, Problem};
pub(crate) use rule::{Check, Rule, Tool};
pub use scaffold::Scaffold;
pub(crate) use signature::{Signature, Type};

/// `exercises/` and `fixtures/`, read and checked.
#[derive(Debug)]
pub struct Course {
    files: Files,
    pub(crate) seed: u64,
    index: Index,
    pub(crate) exercises: Vec<Exercise>,
}

/// A course that cannot be used.
#[derive(Clone, Debug, thiserror::Error)]
pub enum CourseError {
    /// The folder has no `exercises/course.toml`.
    #[error(
        "{} holds no course; --course takes the folder that has exercises/course.toml in it",
        .0.display()
    )]
    NotACourse(PathBuf),
    /// One of its files is missing or wrong.
    #[error("{place}: {problem}")]
    Broken {
        /// The file, and the line if known.
        place: String,
        /// What is wrong, and how to mend it.
        problem: String,
    },
    /// What was asked of it cannot be done, for this reason and with this cure.
    #[error("{0}")]
    Refused(String),
    /// The user named an exercise or a language that there is not.
    #[error("there is no {what} `{name}`; {}choose {}", suggest(name, known), join(known, "or"))]
    Unknown {
        /// Which of the two.
        what: &'static str,
        /// What the user typed.
        name: String,
        /// What there is.
        known: Vec<String>,
    },
}

impl Course {
    /// Reads the course in `folder`, or the built-in one. `seed` decides the cases that are drawn.
    pub fn open(folder: Option<&Path>, seed: u64) -> Result<Course, CourseError> {
        let files = Files::new(folder)?;
        let index = Index::read(&files)?;
        let languages = index.languages.as_ref().map(|it| it.get_ref());
        let read = |name: &String| Exercise::read(&files, name.clone(), seed, languages);
        let exercises = index.exercises.get_ref().iter().map(read).collect::<Result<_, _>>()?;
        Ok(Course { files, seed, index, exercises })
    }

    /// On keys that the kit does not know, each with its file and line.
    pub fn warnings(&self) -> impl Iterator<Item = &String> {
        self.index.warnings.iter().chain(self.exercises.iter().flat_map(|it| &it.manifest.warnings))
    }

    /// Whether it names a built kit to download.
    pub fn names_release(&self) -> bool {
        self.index.kit_url.is_some()
    }

    /// Whether it says where a machine without the kit can get it.
    pub fn names_kit(&self) -> bool {
        self.names_release() || self.index.kit_git.is_some()
    }

    /// File names that say nothing of the student or the exercise.
    pub(crate) fn aliases(&self) -> &[String] {
        &self.index.aliases
    }

    /// Whether `folder` is the root of a course.
    pub fn is_at(folder: &Path) -> bool {
        folder.join(files::INDEX).is_file()
    }

    /// Its folder; `None` for the built-in course.
    pub fn folder(&self) -> Option<&Path> {
        self.files.folder()
    }

    /// In teaching order. There is at least one.
    pub fn exercises(&self) -> &[Exercise] {
        &self.exercises
    }

    /// By name, in any letter case.
    pub fn exercise(&self, name: &str) -> Result<&Exercise, CourseError> {
        self.exercises.iter().find(|it| it.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
            let known = self.exercises.iter().map(|it| it.name.clone()).collect();
            CourseError::Unknown { what: "exercise", name: name.to_lowercase(), known }
        })
    }

    /// The named exercises in course order, or all of them when none is named.
    pub fn select(&self, names: &[String]) -> Result<Vec<&Exercise>, CourseError> {
        let named: Vec<&str> =
            names.iter().map(|name| Ok(self.exercise(name)?.name())).collect::<Result<_, _>>()?;
        Ok(self
            .exercises
            .iter()
            .filter(|it| names.is_empty() || named.contains(&it.name()))
            .collect())
    }

    /// The same, for grading: each must have its answers.
    pub fn assignment(&self, names: &[String]) -> Result<Vec<&Exercise>, CourseError> {
        self.select(names)?
            .into_iter()
            .map(|it| it.unanswered.clone().map_or(Ok(it), Err))
            .collect()
    }

    /// The task, in Markdown.
    pub fn statement(&self, exercise: &Exercise) -> String {
        self.files.text(&format!("exercises/{}/README.md", exercise.name)).unwrap_or_default()
    }

    /// The name and the bytes of the file that a student begins with.
    pub fn starter(
        &self,
        exercise: &Exercise,
        language: &str,
    ) -> Result<(String, Vec<u8>), CourseError> {
        if let Some(refusal) = Language::named(language).and_then(|it| exercise.refuses(it)) {
            return Err(CourseError::Refused(format!("{refusal}; choose another --lang")));
        }
        let (name, bytes) = exercise.starter(language).ok_or_else(|| {
            let problem = format!("there is no starter in {language}; choose another language");
            self.files.broken(&format!("exercises/{}/starter", exercise.name), None, problem)
        })?;
        Ok((name.to_owned(), bytes.to_vec()))
    }

    /// Changes whenever a manifest, a fixture or a starter does.
    pub(crate) fn fingerprint(&self) -> String {
        let index = Digest::new().add(self.files.text(files::INDEX).unwrap_or_default());
        self.exercises.iter().map(|it| &it.fingerprint).fold(index, Digest::add).finish()
    }

    /// The path and bytes of each file in one of an exercise's folders, such as `examples`.
    pub(crate) fn samples(&self, exercise: &Exercise, folder: &str) -> Vec<(String, Vec<u8>)> {
        let mut files = self.files.under(&format!("exercises/{}/{folder}", exercise.name));
        files.retain(|(path, _)| {
            Language::of_file(path).is_some_and(|it| exercise.refuses(it).is_none())
        });
        files
    }
}
