//! `exercise.toml`: what it holds, and what makes it valid.

use std::collections::HashSet;
use std::time::Duration;

use serde::Deserialize;
use serde_json::Value;
use toml::Spanned;

use super::document::{Document, Keys, is_name};
use super::draw::{self, Draw};
use super::files::{self, Files};
use super::signature::{Parameter, Signature, Type};
use super::{CourseError, Rule};
use crate::judge::Placement;
use crate::language::Language;

const KEYS: &Keys = &[
    (
        "",
        "title hints kind names parameters returns checker answers points aliases languages limits rules cases",
    ),
    ("parameters", "name type"),
    ("limits", "case_seconds load_seconds memory_mib output_mib"),
    ("cases", "name args draw language speedup weight trivial hidden prints status"),
    ("draw", "n kind"),
    ("rules", "language message penalty first_line only_imports forbid tool"),
    ("tool", "program args version install"),
];

#[derive(Debug)]
pub(crate) struct Manifest {
    pub(super) title: String,
    pub(super) hints: Vec<String>,
    pub(crate) kind: Kind,
    pub(crate) signature: Signature,
    pub(crate) checker: Checker,
    pub(crate) answers: Option<Problem>,
    pub(crate) points: f64,
    pub(crate) aliases: Vec<String>,
    pub(crate) limits: Limits,
    pub(crate) rules: Vec<Rule>,
    pub(super) languages: Option<Vec<String>>,
    pub(super) warnings: Vec<String>,
    cases: Vec<Spanned<CaseEntry>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Kind {
    Function,
    Program,
}

/// How an answer is compared with the expected one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Checker {
    Equal,
    /// The same boards, each once, in any order: returned as strings, or printed as pairs.
    Boards,
    /// Any solution, as each row's column.
    Placement,
    /// Any solution that keeps the queens of the given board.
    Completion,
}

/// Where the fixture comes from: the solver, for one of its problems, or the examples.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Problem {
    Count,
    Boards,
    /// Whether there is any solution, for a size or for a given board.
    Solvable,
    Examples,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(default)]
pub(crate) struct Limits {
    pub(crate) case_seconds: f64,
    pub(crate) load_seconds: f64,
    pub(crate) memory_mib: u64,
    pub(crate) output_mib: u64,
}

#[derive(Debug, Deserialize)]
pub(super) struct CaseEntry {
    name: Option<String>,
    #[serde(default)]
    pub(super) args: Vec<Value>,
    pub(super) draw: Option<Draw>,
    pub(super) language: Option<String>,
    pub(super) speedup: Option<f64>,
    #[serde(default = "one")]
    pub(super) weight: f64,
    #[serde(default)]
    pub(super) trivial: bool,
    #[serde(default)]
    pub(super) hidden: bool,
    pub(super) prints: Option<Vec<String>>,
    #[serde(default)]
    pub(super) status: i32,
}

fn one() -> f64 {
    1.0
}

impl Default for Limits {
    fn default() -> Limits {
        Limits { case_seconds: 5.0, load_seconds: 5.0, memory_mib: 256, output_mib: 16 }
    }
}

impl Limits {
    pub(crate) fn per_case(&self) -> Duration {
        Duration::from_secs_f64(self.case_seconds)
    }

    pub(crate) fn to_load(self) -> Duration {
        Duration::from_secs_f64(self.load_seconds)
    }
}

#[derive(Deserialize)]
struct WrittenManifest {
    #[serde(default)]
    title: String,
    #[serde(default)]
    hints: Vec<String>,
    kind: Spanned<Kind>,
    #[serde(default)]
    names: Vec<String>,
    parameters: Vec<Parameter>,
    returns: Option<Type>,
    checker: Spanned<Checker>,
    answers: Option<Problem>,
    points: Spanned<f64>,
    #[serde(default)]
    aliases: Vec<String>,
    languages: Option<Spanned<Vec<String>>>,
    limits: Option<Spanned<Limits>>,
    #[serde(default)]
    rules: Vec<Rule>,
    cases: Spanned<Vec<Spanned<CaseEntry>>>,
}

impl Manifest {
    pub(super) fn read(files: &Files, exercise: &str) -> Result<Manifest, CourseError> {
        let document = Document::read(files, files::manifest(exercise))?;
        let written: WrittenManifest = document.parse()?;
        written.check(&document)?;
        let checker = written.checker.into_inner();
        let returns = written.returns.unwrap_or_else(|| checker.answer_type());
        let manifest = Manifest {
            title: written.title,
            hints: written.hints,
            kind: written.kind.into_inner(),
            signature: Signature { names: written.names, parameters: written.parameters, returns },
            checker,
            answers: written.answers,
            points: written.points.into_inner(),
            aliases: written.aliases,
            limits: written.limits.map(Spanned::into_inner).unwrap_or_default(),
            rules: written.rules,
            languages: written.languages.map(Spanned::into_inner),
            warnings: document.unknown_keys(KEYS),
            cases: written.cases.into_inner(),
        };
        manifest.check_cases(&document)?;
        Ok(manifest)
    }

    pub(super) fn probe(limits: Limits) -> Manifest {
        Manifest {
            title: String::new(),
            hints: Vec::new(),
            kind: Kind::Function,
            signature: Signature::of_integer("probe"),
            checker: Checker::Equal,
            answers: None,
            points: 1.0,
            aliases: Vec::new(),
            limits,
            rules: Vec::new(),
            languages: None,
            warnings: Vec::new(),
            cases: Vec::new(),
        }
    }

    pub(super) fn cases(&self) -> impl Iterator<Item = &CaseEntry> {
        self.cases.iter().map(Spanned::get_ref)
    }

    pub(super) fn case_name(&self, case: &CaseEntry) -> String {
        case.name.clone().unwrap_or_else(|| {
            let pairs = self.signature.parameters.iter().zip(&case.args);
            pairs.map(|(it, value)| format!("{}={value}", it.name)).collect::<Vec<_>>().join(", ")
        })
    }

    fn check_cases(&self, document: &Document) -> Result<(), CourseError> {
        let parameters = &self.signature.parameters;
        let wanted = self.signature.parameter_list(|name, kind| format!("{name}: {kind}"));
        let mut names = HashSet::new();
        for at in &self.cases {
            let case = at.get_ref();
            let weight = (0.0..=1e6).contains(&case.weight);
            document.require(at, weight, "a weight must be from 0 to 1,000,000")?;
            let is_new = names.insert((self.case_name(case), &case.language));
            document.require(
                at,
                is_new,
                "an earlier case has the same name; give this one a `name`",
            )?;
            document.require(
                at,
                !(case.hidden && case.speedup.is_some()),
                "a race cannot be `hidden`",
            )?;
            let is_known =
                case.language.as_ref().is_none_or(|name| Language::named(name).is_some());
            document.require(
                at,
                is_known,
                "`language` must be one of the kit's, such as \"python\"",
            )?;
            let fits = case
                .speedup
                .is_none_or(|it| self.kind == Kind::Function && (1.0..1e6).contains(&it));
            document.require(at, fits, "`speedup` is for a function, and must be at least 1")?;
            if let Some(Draw { n, .. }) = case.draw {
                let fits = self.checker == Checker::Completion
                    && case.name.is_some()
                    && draw::SIZES.contains(&n);
                document.require(at, fits, "`draw` is for the completion checker, and needs a `name` and an `n` from 6 to 12")?;
            } else if let Some(lines) = &case.prints {
                let fits = self.kind == Kind::Program && case.name.is_some() && !lines.is_empty();
                document.require(
                    at,
                    fits,
                    "`prints` is for a program, and needs a line and a `name`",
                )?;
            } else {
                let fits = case.args.len() == parameters.len()
                    && parameters.iter().zip(&case.args).all(|(it, arg)| it.kind.admits(arg));
                document.require(
                    at,
                    fits,
                    &format!("`args` must match the parameters, {wanted}"),
                )?;
                let fits = self.kind == Kind::Program || case.args.iter().all(fits_32_bits);
                document.require(
                    at,
                    fits,
                    "a function's arguments must fit 32 bits, as `int` has no more",
                )?;
                let (fits, wanted) = match (self.checker, case.args.as_slice()) {
                    (Checker::Completion, args) => (
                        matches!(args, [board] if Placement::from_square(board).is_some_and(|it| it.n <= 20)),
                        "one board of Q and dots, with up to 20 rows",
                    ),
                    (checker, args) => (
                        matches!(args, [n] if n.is_u64())
                            || (checker == Checker::Equal
                                && self.answers.is_none_or(|it| it == Problem::Examples)),
                        "one board size, such as [8]",
                    ),
                };
                document.require(at, fits, &format!("`args` must be {wanted}"))?;
            }
        }
        Ok(())
    }
}

fn fits_32_bits(value: &Value) -> bool {
    value.as_i64().is_none_or(|it| i32::try_from(it).is_ok())
        && value.as_array().into_iter().flatten().all(fits_32_bits)
}

impl WrittenManifest {
    fn check(&self, document: &Document) -> Result<(), CourseError> {
        let points = (0.0..=1e6).contains(self.points.get_ref());
        document.require(&self.points, points, "`points` must be from 0 to 1,000,000")?;
        let is_named = !self.names.is_empty() && self.names.iter().all(|it| is_name(it, &['_']));
        document.require(
            &self.kind,
            *self.kind.get_ref() == Kind::Program || (is_named && self.returns.is_some()),
            "a function needs `names`, in snake case, and `returns`",
        )?;
        let checker = *self.checker.get_ref();
        document.require(
            &self.checker,
            checker == Checker::Equal
                || self.returns.as_ref().is_none_or(|it| *it == checker.answer_type()),
            &format!("this checker needs `returns = \"{}\"`", checker.answer_type()),
        )?;
        document.check_languages(self.languages.as_ref())?;
        let fits = checker == Checker::Equal || self.answers != Some(Problem::Examples);
        document.require(
            &self.checker,
            fits,
            "answers from the examples need the checker `equal`",
        )?;
        let is_for_programs = matches!(checker, Checker::Equal | Checker::Boards);
        let fits = is_for_programs || *self.kind.get_ref() == Kind::Function;
        document.require(&self.checker, fits, "a program's checker must be `equal` or `boards`")?;
        if let Some(at) = &self.limits {
            let Limits { case_seconds, load_seconds, memory_mib, output_mib } = *at.get_ref();
            let fits = [case_seconds, load_seconds].iter().all(|it| (0.1..=3600.0).contains(it))
                && [memory_mib, output_mib].iter().all(|it| (1..=65_536).contains(it));
            document.require(
                at,
                fits,
                "limits must be 0.1 to 3,600 seconds, or 1 to 65,536 MiB",
            )?;
        }
        let is_real = |case: &CaseEntry| !case.trivial && case.weight > 0.0;
        let has_real_case = self.cases.get_ref().iter().map(Spanned::get_ref).any(is_real);
        document.require(
            &self.cases,
            has_real_case,
            "add a case with a weight that is not `trivial`",
        )
    }
}

impl Checker {
    /// The type that it checks. `equal` checks any, and for a program that is its lines.
    fn answer_type(self) -> Type {
        let lines = Type::List(Box::new(Type::String));
        match self {
            Checker::Equal | Checker::Completion => lines,
            Checker::Placement => Type::List(Box::new(Type::Integer)),
            Checker::Boards => Type::List(Box::new(lines)),
        }
    }
}
