//! `--sandbox`.

use std::path::{self, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use anyhow::bail;
use queens_grader::Course;
use queens_sandbox::{Containment, Layer, Sandbox};

use crate::terminal::{invocation, notice};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Mode {
    /// Refuse to run unless every layer works here
    Full,
    /// Use every layer that works here
    Available,
    /// Only limit time, memory, output and disk
    Off,
}

/// A sandbox that hides the course and the work being graded, with a notice of what it leaves open.
pub(crate) fn sandbox(
    mode: Mode,
    course: &Course,
    graded: &[PathBuf],
    stop: Arc<AtomicBool>,
) -> anyhow::Result<Sandbox> {
    let containment =
        if mode == Mode::Off { Containment::default() } else { Containment::detect() };
    let risks = containment.gaps.iter().map(|gap| gap.risk).collect::<Vec<_>>().join(", and ");
    if mode == Mode::Full && !containment.is_full() {
        bail!(
            "this machine cannot contain submissions fully: they could {risks}. \
             `{} doctor` gives the cure; to grade all the same, add --sandbox available",
            invocation()
        );
    }
    // Beside a file given by name there may be other students' files.
    let folder_of =
        |path: PathBuf| if path.is_dir() { Some(path) } else { path.parent().map(PathBuf::from) };
    let work = graded.iter().flat_map(path::absolute).filter_map(folder_of);
    let secrets: Vec<PathBuf> = work.chain(course.folder().map(PathBuf::from)).collect();
    let sandbox = Sandbox::new(containment, &secrets, stop);
    if mode == Mode::Off {
        notice("The sandbox is off: submissions can do whatever you can.");
    } else if !risks.is_empty() {
        let has_own_uid = sandbox.containment().has(Layer::UnusedUid);
        let exposed = secrets.iter().filter(|path| has_own_uid && sandbox.can_reach(path));
        let cure: String =
            exposed.map(|path| format!(" Hide {} with `chmod 700`.", path.display())).collect();
        notice(format_args!("Containment is not full here: submissions can {risks}.{cure}"));
    }
    Ok(sandbox)
}
