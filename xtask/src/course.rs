//! Which course a command works on.

use std::path::{Path, PathBuf};
use std::{env, fs};

use queens_grader::Course;

use crate::terminal::notice;

#[derive(clap::Args)]
pub(crate) struct Choice {
    /// The folder with exercises/ and fixtures/ [default: the nearest one, else the built-in course]
    #[arg(long, value_name = "DIR", global = true, help_heading = "Global options")]
    course: Option<PathBuf>,
}

impl Choice {
    /// The course's folder; `None` for the built-in course. Nothing in `graded` can supply one.
    pub(crate) fn folder(&self, graded: &[PathBuf]) -> Option<PathBuf> {
        self.course.clone().or_else(|| {
            let graded: Vec<PathBuf> = graded.iter().flat_map(fs::canonicalize).collect();
            let is_graded = |folder: &Path| {
                fs::canonicalize(folder)
                    .is_ok_and(|it| graded.iter().any(|path| it.starts_with(path)))
            };
            let here = env::current_dir().ok()?;
            here.ancestors().find(|it| Course::is_at(it) && !is_graded(it)).map(Path::to_owned)
        })
    }

    pub(crate) fn announce(folder: Option<&Path>) {
        match folder {
            Some(folder) => notice(format_args!("Using the course in {}.", folder.display())),
            None => notice("Using the built-in course."),
        }
    }
}
