//! Languages. Each is one folder: a query, a harness, a probe, and an adapter that plans how a
//! submission is built and run. docs/languages.md says how to add one.

mod host;
mod plan;
mod toolchains;

mod cpp;
mod go;
mod java;
mod javascript;
mod python;
mod rust;

use std::fmt;
use std::sync::OnceLock;

use tree_sitter::Query;

use crate::course::{CourseError, Signature};
pub(crate) use host::Host;
pub(crate) use plan::{Call, Command, HARNESS, Plan, Staged, Work};
pub(crate) use toolchains::Toolchains;

pub(crate) static LANGUAGES: &[&Language] = &[
    &python::LANGUAGE,
    &java::LANGUAGE,
    &go::LANGUAGE,
    &rust::LANGUAGE,
    &cpp::LANGUAGE,
    &javascript::LANGUAGE,
];

pub(crate) struct Language {
    /// As in results and on the command line.
    pub(crate) name: &'static str,
    /// As in a sentence.
    pub(crate) title: &'static str,
    /// In lower case, the usual one first.
    pub(crate) extensions: &'static [&'static str],
    pub(crate) grammar: fn() -> tree_sitter::Language,
    query: LazyQuery,
    /// The first line of a function with this signature.
    pub(crate) declaration: fn(&Signature) -> String,
    /// A starter's name and text, with places for the EXERCISE, its name as a CLASS, and the DECLARATION.
    pub(crate) starter: (&'static str, &'static str),
    /// Whether a program starts at a function named `main`.
    pub(crate) has_main: bool,
    /// A file that defines `probe(n)`, which returns `n`. If it fails, the machine is at fault.
    pub(crate) probe: &'static str,
    /// How to get the toolchain.
    pub(crate) install: &'static str,
    resolve: fn(&Host) -> Resolved,
    /// What the runtime prints on any crash, on an index out of range, and when memory runs out.
    pub(crate) crash_signs: &'static [&'static str],
    pub(crate) index_signs: &'static [&'static str],
    pub(crate) memory_signs: &'static [&'static str],
    /// What it says of a package that is not there.
    pub(crate) import_sign: &'static str,
    /// Takes the runtime's and the harness's own frames out of an error.
    pub(crate) tidy: fn(&str) -> String,
}

/// Whether a file with this name would be read as a learner's code.
pub fn is_source_file(name: &str) -> bool {
    Language::of_file(name).is_some()
}

/// A language's name, from that, its title or one of its extensions.
pub fn language_named(name: &str) -> Result<&'static str, CourseError> {
    let name = name.to_lowercase();
    let is_named = |it: &&&Language| {
        it.name == name || it.title.to_lowercase() == name || it.extensions.contains(&&*name)
    };
    LANGUAGES.iter().find(is_named).map(|it| it.name).ok_or_else(|| {
        let known = LANGUAGES.iter().map(|it| it.name.to_owned()).collect();
        CourseError::Unknown { what: "language", name: name.clone(), known }
    })
}

/// A toolchain, or why there is none.
type Resolved = Result<Box<dyn Toolchain>, String>;

/// A compiler or interpreter that has been found and has run.
pub(crate) trait Toolchain: Send + Sync {
    fn version(&self) -> &str;

    /// An error is a fault of the machine.
    fn plan(&self, work: &Work, host: &Host) -> Result<Plan, String>;
}

/// Compiling a query takes milliseconds, so it waits until a file needs it.
struct LazyQuery {
    text: &'static str,
    compiled: OnceLock<Query>,
}

impl LazyQuery {
    const fn new(text: &'static str) -> LazyQuery {
        LazyQuery { text, compiled: OnceLock::new() }
    }
}

impl Language {
    pub(crate) fn named(name: &str) -> Option<&'static Language> {
        LANGUAGES.iter().copied().find(|it| it.name == name)
    }

    pub(crate) fn of_file(name: &str) -> Option<&'static Language> {
        let extension = name.rsplit_once('.')?.1.to_lowercase();
        LANGUAGES.iter().copied().find(|language| language.extensions.contains(&&*extension))
    }

    pub(crate) fn query(&self) -> &Query {
        let compile =
            || Query::new(&(self.grammar)(), self.query.text).expect("the query is valid");
        self.query.compiled.get_or_init(compile)
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Language) -> bool {
        self.name == other.name
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

/// The lines for which `keep` holds.
fn keep_lines(text: &str, keep: impl Fn(&str) -> bool) -> String {
    text.lines().filter(|line| keep(line)).collect::<Vec<_>>().join("\n")
}
