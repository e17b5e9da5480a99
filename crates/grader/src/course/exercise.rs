//! One exercise, and its cases.

use serde_json::Value;

use super::files::{self, Files};
use super::manifest::CaseEntry;
use super::{CourseError, Kind, Limits, Manifest, Signature, draw, fixture};
use crate::digest::Digest;
use crate::judge::Placement;
use crate::language::{LANGUAGES, Language};
use crate::source::decode;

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
    /// Those that it may be written in.
    pub(crate) languages: Vec<&'static Language>,
    /// What is wrong with its fixture, which matters only once it is to be graded.
    pub(super) unanswered: Option<CourseError>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Case {
    pub(crate) name: String,
    pub(crate) args: Vec<Value>,
    pub(crate) expected: Expected,
    pub(crate) weight: f64,
    /// A stub would pass it, so it counts only once a real case passes.
    pub(crate) trivial: bool,
    pub(crate) hidden: bool,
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

impl Exercise {
    pub(super) fn read(
        files: &Files,
        name: String,
        seed: u64,
        usual_languages: Option<&Vec<String>>,
    ) -> Result<Exercise, CourseError> {
        let manifest = Manifest::read(files, &name)?;
        let mut answers = fixture::Answers::new(files, &name, &manifest);
        let mut unanswered = None;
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
                (None, None) => answers.take(&name, &args).map_or_else(
                    |error| {
                        unanswered.get_or_insert(error);
                        Expected::default()
                    },
                    Expected::Answer,
                ),
            };
            let CaseEntry { weight, trivial, hidden, speedup, .. } = *entry;
            (
                entry.language.clone(),
                Case { name, args, expected, weight, trivial, hidden, speedup },
            )
        };
        let mut all: Vec<(Option<String>, Case)> = manifest.cases().map(case).collect();
        all.sort_by_key(|(_, case)| case.hidden);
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
        if !cases.iter().any(|it| !it.hidden) {
            let problem =
                "every case is hidden or names a language; add one that is for everyone".to_owned();
            return Err(files.broken(&files::manifest(&name), None, problem));
        }
        let starters = files.under(&format!("exercises/{name}/starter"));
        let texts = [files::manifest(&name), files::fixture(&name)].map(|it| files.text(&it).ok());
        let texts =
            texts.into_iter().chain(starters.iter().map(|(_, bytes)| decode(bytes))).flatten();
        let fingerprint = texts.fold(Digest::new().add(&name), Digest::add).finish();
        let allowed = manifest.languages.as_ref().or(usual_languages);
        let languages = LANGUAGES
            .iter()
            .copied()
            .filter(|it| allowed.is_none_or(|names| names.iter().any(|name| name == it.name)))
            .collect();
        Ok(Exercise {
            name,
            languages,
            unanswered,
            fingerprint,
            seed,
            manifest,
            cases,
            cases_by_language,
            starters,
        })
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

    /// Why it cannot be written in this language, if so.
    pub(crate) fn refuses(&self, language: &Language) -> Option<String> {
        let titles: Vec<&str> = self.languages.iter().map(|it| it.title).collect();
        (!self.languages.contains(&language)).then(|| {
            format!(
                "{} is to be written in {}, not {}",
                self.name,
                crate::wording::join(&titles, "or"),
                language.title
            )
        })
    }

    /// The cases that a student may see, and then the hidden ones.
    pub(crate) fn shown_and_hidden(&self, language: &Language) -> (&[Case], &[Case]) {
        let cases = self.cases(language);
        cases.split_at(cases.partition_point(|it| !it.hidden))
    }

    /// Smallest first, and the hidden ones last. There is at least one.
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
            ..Case::default()
        };
        Exercise {
            name,
            manifest: Manifest::probe(limits),
            fingerprint: String::new(),
            seed: 0,
            cases: vec![case],
            cases_by_language: Vec::new(),
            starters: Vec::new(),
            languages: Vec::new(),
            unanswered: None,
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

    /// Whether its answer is still to be found.
    pub(crate) fn is_open(&self) -> bool {
        self.answer().is_some_and(Value::is_null)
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

/// No answer is known yet.
impl Default for Expected {
    fn default() -> Expected {
        Expected::Answer(Value::Null)
    }
}
