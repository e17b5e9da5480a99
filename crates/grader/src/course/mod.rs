//! The course: exercises as data, with their cases and expected answers.

mod files;
mod fixture;
mod manifest;
mod rule;
mod signature;

use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::digest::Digest;
use crate::wording::{join, suggest};
use files::Files;
pub use fixture::{Fixture, fixtures_from_solver};
use manifest::{CaseEntry, Index};
pub(crate) use manifest::{Checker, Kind, Limits, Manifest, Problem};
pub(crate) use rule::{Check, Rule, Tool};
pub(crate) use signature::{Signature, Type};

/// `exercises/` and `fixtures/`, read and checked.
#[derive(Debug)]
pub struct Course {
    files: Files,
    pub(crate) aliases: Vec<String>,
    pub(crate) exercises: Vec<Exercise>,
}

/// One task that students hand in.
#[derive(Debug)]
pub struct Exercise {
    pub(crate) name: String,
    pub(crate) manifest: Manifest,
    pub(crate) cases: Vec<Case>,
}

#[derive(Debug)]
pub(crate) struct Case {
    pub(crate) name: String,
    pub(crate) args: Vec<Value>,
    pub(crate) expected: Expected,
    pub(crate) weight: f64,
    /// A stub would pass it, so it counts only once a real case passes.
    pub(crate) trivial: bool,
}

#[derive(Debug)]
pub(crate) enum Expected {
    /// The fixture's answer, for the exercise's checker.
    Answer(Value),
    /// A program prints one of these lines and exits with this status.
    Message { any_of: Vec<String>, status: i32 },
}

/// A course that cannot be used.
#[derive(Debug, thiserror::Error)]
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
    /// The user named an exercise that it does not have.
    #[error(
        "there is no exercise `{name}`; {}the exercises are {}",
        suggest(name, known),
        join(known, "and")
    )]
    NoSuchExercise {
        /// What the user typed.
        name: String,
        /// What there is.
        known: Vec<String>,
    },
}

impl Course {
    /// Reads the course in `folder`, or the built-in one.
    pub fn open(folder: Option<&Path>) -> Result<Course, CourseError> {
        let files = Files::new(folder)?;
        let index = Index::read(&files)?;
        let read = |name| Exercise::read(&files, name);
        let exercises = index.exercises.into_iter().map(read).collect::<Result<_, _>>()?;
        Ok(Course { files, aliases: index.aliases, exercises })
    }

    /// Whether `folder` is the root of a course.
    pub fn is_at(folder: &Path) -> bool {
        folder.join(files::INDEX).is_file()
    }

    /// Its folder; `None` for the built-in course.
    pub fn folder(&self) -> Option<&Path> {
        self.files.folder()
    }

    /// The named exercises in course order, or all of them when none is named.
    pub fn assignment(&self, names: &[String]) -> Result<Vec<&Exercise>, CourseError> {
        let known: Vec<String> = self.exercises.iter().map(|it| it.name.clone()).collect();
        let names: Vec<String> = names.iter().map(|name| name.to_lowercase()).collect();
        if let Some(name) = names.iter().find(|name| !known.contains(name)) {
            return Err(CourseError::NoSuchExercise { name: name.clone(), known });
        }
        Ok(self
            .exercises
            .iter()
            .filter(|it| names.is_empty() || names.contains(&it.name))
            .collect())
    }

    /// Changes whenever a manifest or a fixture does.
    pub(crate) fn fingerprint(&self) -> String {
        let names = self.exercises.iter().map(|exercise| &exercise.name);
        let paths = names.flat_map(|name| [files::manifest(name), files::fixture(name)]);
        let texts =
            paths.chain([files::INDEX.to_owned()]).filter_map(|it| self.files.text(&it).ok());
        texts.fold(Digest::new(), Digest::add).finish()
    }

    /// The path and bytes of each file in one of an exercise's folders, such as `examples`.
    pub(crate) fn samples(&self, exercise: &Exercise, folder: &str) -> Vec<(String, Vec<u8>)> {
        self.files.under(&format!("exercises/{}/{folder}", exercise.name))
    }
}

impl Exercise {
    fn read(files: &Files, name: String) -> Result<Exercise, CourseError> {
        let manifest = Manifest::read(files, &name)?;
        let mut answers = fixture::Answers::new(files, &name, &manifest);
        let case = |entry: &CaseEntry| {
            let name = manifest.case_name(entry);
            let expected = match &entry.prints {
                Some(lines) => Expected::Message { any_of: lines.clone(), status: entry.status },
                None => Expected::Answer(answers.take(&name, &entry.args)?),
            };
            let (args, weight, trivial) = (entry.args.clone(), entry.weight, entry.trivial);
            Ok(Case { name, args, expected, weight, trivial })
        };
        let cases = manifest.cases().map(case).collect::<Result<_, CourseError>>()?;
        Ok(Exercise { name, manifest, cases })
    }

    /// `probe(n)` returns `n`: the least that a working toolchain can pass.
    pub(crate) fn probe(limits: Limits) -> Exercise {
        let (name, eight) = ("probe".to_owned(), Value::from(8));
        let expected = Expected::Answer(eight.clone());
        let case =
            Case { name: name.clone(), args: vec![eight], expected, weight: 1.0, trivial: false };
        Exercise { name, manifest: Manifest::probe(limits), cases: vec![case] }
    }

    /// The function to write; `None` when the exercise is a program.
    pub(crate) fn function(&self) -> Option<&Signature> {
        (self.manifest.kind == Kind::Function).then_some(&self.manifest.signature)
    }
}

impl Case {
    /// The fixture's answer, unless the case expects a message.
    pub(crate) fn answer(&self) -> Option<&Value> {
        match &self.expected {
            Expected::Answer(answer) => Some(answer),
            Expected::Message { .. } => None,
        }
    }

    /// N, when the case is about a board of that size.
    pub(crate) fn size(&self) -> Option<usize> {
        match (&self.expected, self.args.as_slice()) {
            (Expected::Answer(_), [n]) => n.as_u64().map(|n| n as usize),
            _ => None,
        }
    }
}
