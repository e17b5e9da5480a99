//! The course: exercises as data, with their cases and expected answers.

mod draw;
mod files;
mod fixture;
mod manifest;
mod rule;
mod signature;

use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::digest::Digest;
use crate::judge::Placement;
use crate::language::{LANGUAGES, Language};
use crate::source::decode;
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
    pub(crate) seed: u64,
    pub(crate) aliases: Vec<String>,
    pub(crate) exercises: Vec<Exercise>,
}

/// One task that students hand in.
#[derive(Debug)]
pub struct Exercise {
    pub(crate) name: String,
    pub(crate) manifest: Manifest,
    /// Changes whenever its manifest, its fixture or a starter does.
    pub(crate) fingerprint: String,
    pub(crate) seed: u64,
    /// Those for every language.
    cases: Vec<Case>,
    /// All of the cases of each language that has some of its own.
    cases_by_language: Vec<(&'static str, Vec<Case>)>,
    /// Its starters' paths and bytes.
    starters: Vec<(String, Vec<u8>)>,
}

#[derive(Clone, Debug)]
pub(crate) struct Case {
    pub(crate) name: String,
    pub(crate) args: Vec<Value>,
    pub(crate) expected: Expected,
    pub(crate) weight: f64,
    /// A stub would pass it, so it counts only once a real case passes.
    pub(crate) trivial: bool,
    /// How many times as fast as the starter it must be answered.
    pub(crate) speedup: Option<f64>,
}

#[derive(Clone, Debug)]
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
        let read = |name| Exercise::read(&files, name, seed);
        let exercises = index.exercises.into_iter().map(read).collect::<Result<_, _>>()?;
        Ok(Course { files, seed, aliases: index.aliases, exercises })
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
    pub fn assignment(&self, names: &[String]) -> Result<Vec<&Exercise>, CourseError> {
        let named: Vec<&str> =
            names.iter().map(|name| Ok(self.exercise(name)?.name())).collect::<Result<_, _>>()?;
        Ok(self
            .exercises
            .iter()
            .filter(|it| names.is_empty() || named.contains(&it.name()))
            .collect())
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
        self.files.under(&format!("exercises/{}/{folder}", exercise.name))
    }
}

impl Exercise {
    fn read(files: &Files, name: String, seed: u64) -> Result<Exercise, CourseError> {
        let manifest = Manifest::read(files, &name)?;
        let mut answers = fixture::Answers::new(files, &name, &manifest);
        let case = |entry: &CaseEntry| {
            let name = manifest.case_name(entry);
            let args = entry
                .draw
                .map_or_else(|| entry.args.clone(), |draw| vec![draw.rows(seed, &name).into()]);
            let expected = match (&entry.prints, entry.draw) {
                (Some(lines), _) => {
                    Expected::Message { any_of: lines.clone(), status: entry.status }
                }
                (None, Some(draw)) => Expected::Answer((draw.kind == draw::Kind::Solvable).into()),
                (None, None) => Expected::Answer(answers.take(&name, &args)?),
            };
            let CaseEntry { weight, trivial, speedup, .. } = *entry;
            Ok((entry.language.clone(), Case { name, args, expected, weight, trivial, speedup }))
        };
        let all: Vec<(Option<String>, Case)> =
            manifest.cases().map(case).collect::<Result<_, CourseError>>()?;
        let cases_of = |language: &str| {
            let applying =
                all.iter().filter(|(only, _)| only.as_ref().is_none_or(|it| it == language));
            applying.map(|(_, case)| case.clone()).collect::<Vec<Case>>()
        };
        let particular = LANGUAGES
            .iter()
            .filter(|it| all.iter().any(|(only, _)| only.as_deref() == Some(it.name)));
        let (cases, cases_by_language) =
            (cases_of(""), particular.map(|it| (it.name, cases_of(it.name))).collect());
        if cases.is_empty() {
            let problem = "every case names a language; add one that is for all".to_owned();
            return Err(files.broken(&files::manifest(&name), None, problem));
        }
        let starters = files.under(&format!("exercises/{name}/starter"));
        let texts = [files::manifest(&name), files::fixture(&name)].map(|it| files.text(&it).ok());
        let texts =
            texts.into_iter().chain(starters.iter().map(|(_, bytes)| decode(bytes))).flatten();
        let fingerprint = texts.fold(Digest::new().add(&name), Digest::add).finish();
        Ok(Exercise { name, fingerprint, seed, manifest, cases, cases_by_language, starters })
    }

    /// As on the command line.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What it asks for, in a few words.
    pub fn title(&self) -> &str {
        &self.manifest.title
    }

    /// What it is worth.
    pub fn points(&self) -> f64 {
        self.manifest.points
    }

    /// The gentlest first.
    pub fn hints(&self) -> &[String] {
        &self.manifest.hints
    }

    /// Smallest first. There is at least one.
    pub(crate) fn cases(&self, language: &Language) -> &[Case] {
        let own = self.cases_by_language.iter().find(|(name, _)| *name == language.name);
        own.map_or(&self.cases, |(_, cases)| cases)
    }

    /// The file's name and its bytes.
    pub(crate) fn starter(&self, language: &str) -> Option<(&str, &[u8])> {
        let is_in_language =
            |path: &str| Language::of_file(path).is_some_and(|it| it.name == language);
        let (path, bytes) = self.starters.iter().find(|(path, _)| is_in_language(path))?;
        Some((path.rsplit('/').next()?, bytes))
    }

    /// `probe(n)` returns `n`: the least that a working toolchain can pass.
    pub(crate) fn probe(limits: Limits) -> Exercise {
        let (name, eight) = ("probe".to_owned(), Value::from(8));
        let expected = Expected::Answer(eight.clone());
        let case = Case {
            name: name.clone(),
            args: vec![eight],
            expected,
            weight: 1.0,
            trivial: false,
            speedup: None,
        };
        Exercise {
            name,
            manifest: Manifest::probe(limits),
            fingerprint: String::new(),
            seed: 0,
            cases: vec![case],
            cases_by_language: Vec::new(),
            starters: Vec::new(),
        }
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

    /// The board to complete, when the case has one.
    pub(crate) fn given_board(&self) -> Option<Placement> {
        Placement::from_square(self.args.first()?)
    }

    /// N, when the case is about a board of that size.
    pub(crate) fn size(&self) -> Option<usize> {
        match (&self.expected, self.args.as_slice()) {
            (Expected::Answer(_), [n]) => n.as_u64().map(|n| n as usize),
            _ => None,
        }
    }
}
