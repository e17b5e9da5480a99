//! What an adapter is given, and the plain data that it gives back.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::sync::Arc;

use crate::course::Signature;
use crate::source::{Function, Source};

/// Every file and name that a harness adds starts with this, so that errors can be cleared of it.
pub(crate) const HARNESS: &str = "queens_harness";
const ENTRY: &str = "queens_submission";

/// The files to build.
pub(crate) struct Work<'a> {
    pub(crate) entry: &'a Source,
    pub(crate) helpers: &'a [Arc<Source>],
    /// The function for the harness to serve; `None` builds the file as a program.
    pub(crate) call: Option<Call<'a>>,
    pub(crate) memory_mib: u64,
}

#[derive(Clone, Copy)]
pub(crate) struct Call<'a> {
    pub(crate) function: &'a Function,
    pub(crate) signature: &'a Signature,
}

#[derive(Default)]
pub(crate) struct Plan {
    pub(crate) files: Vec<Staged>,
    /// A quicker way to build most work. If it fails, `build` decides.
    pub(crate) shortcut: Option<Command>,
    pub(crate) build: Vec<Command>,
    /// For a language with no build: finds syntax errors. It runs only if no case passed.
    pub(crate) check: Vec<Command>,
    pub(crate) run: Command,
    pub(crate) env: Vec<(OsString, OsString)>,
    /// The toolchain's own folders, which the sandbox must let it read.
    pub(crate) readable: Vec<PathBuf>,
    /// What the runtime needs for itself, on top of the exercise's memory limit.
    pub(crate) runtime_mib: u64,
}

#[derive(Clone, Default)]
pub(crate) struct Command {
    pub(crate) program: PathBuf,
    pub(crate) args: Vec<OsString>,
}

/// A file in the scratch folder. Edits never move a line, so errors keep the learner's numbers.
pub(crate) struct Staged {
    pub(crate) name: String,
    pub(crate) text: String,
    /// The learner's name for it; `None` for a file of the harness.
    pub(crate) original: Option<String>,
    /// What was put into the learner's text, to be taken out of errors that quote it.
    pub(crate) inserted: Vec<String>,
}

impl Work<'_> {
    pub(crate) fn sources(&self) -> impl Iterator<Item = &Source> {
        [self.entry].into_iter().chain(self.helpers.iter().map(|helper| &**helper))
    }

    /// The learner's files, unchanged, the entry first and under a name that any tool accepts.
    pub(super) fn staged(&self) -> Vec<Staged> {
        let stage = |(index, source): (usize, &Source)| {
            let stem = if index == 0 { ENTRY } else { source.stem() };
            let extension = source.name[source.stem().len()..].to_lowercase();
            let original = Some(source.name.clone());
            Staged { original, ..Staged::harness(&format!("{stem}{extension}"), &source.text) }
        };
        self.sources().enumerate().map(stage).collect()
    }
}

impl Call<'_> {
    /// `Outer.Inner.name`.
    pub(super) fn path(&self, separator: &str) -> String {
        [&self.function.owners[..], std::slice::from_ref(&self.function.name)]
            .concat()
            .join(separator)
    }
}

impl Command {
    pub(crate) fn new(program: impl Into<PathBuf>) -> Command {
        Command { program: program.into(), args: Vec::new() }
    }

    /// What a build leaves in the scratch folder.
    pub(super) fn built() -> Command {
        Command::new(format!("program{}", std::env::consts::EXE_SUFFIX))
    }

    pub(crate) fn arg(self, arg: impl AsRef<OsStr>) -> Command {
        self.args([arg])
    }

    pub(crate) fn args(mut self, args: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Command {
        self.args.extend(args.into_iter().map(|arg| arg.as_ref().to_owned()));
        self
    }
}

impl Staged {
    pub(crate) fn harness(name: &str, text: &str) -> Staged {
        Staged {
            name: name.to_owned(),
            text: text.to_owned(),
            original: None,
            inserted: Vec::new(),
        }
    }

    /// Insert from the end backwards, so that earlier offsets stay true.
    pub(super) fn insert(&mut self, offset: usize, text: String) {
        if !text.is_empty() {
            self.text.insert_str(offset, &text);
            self.inserted.push(text.trim_start_matches('\n').to_owned());
        }
    }

    /// Adds a last line.
    pub(super) fn append(&mut self, line: &str) {
        self.insert(self.text.len(), format!("\n{line}"));
    }

    /// As an argument, where no name can pass for an option.
    pub(crate) fn argument(&self) -> String {
        format!("./{}", self.name)
    }
}
