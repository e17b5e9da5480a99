use std::io::{self, Write};
use std::path::PathBuf;

use crate::{Status, files, input, unless_pipe_closed};

#[derive(clap::Subcommand)]
pub(crate) enum Kind {
    /// A page for each student, named for the LMS's bulk upload
    #[command(after_help = super::examples(&["export feedback feedback/ results.json"]))]
    Feedback(FromResults),
    /// A folder of code for each student, for JPlag or Dolos
    #[command(after_help = super::examples(&["export sources sources/ results.json"]))]
    Sources(FromResults),
}

#[derive(clap::Args)]
pub(crate) struct FromResults {
    /// A new or empty folder
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// What `grade --report json=FILE` wrote
    #[arg(value_name = "RESULTS.json", default_value = "results.json")]
    results: Vec<PathBuf>,
}

pub(crate) fn run(kind: Kind) -> anyhow::Result<Status> {
    let (folder, written, next) = match kind {
        Kind::Feedback(args) => (
            args.folder,
            input::results(&args.results)?.feedback_pages(),
            "For Canvas or Moodle, zip them and upload the zip.",
        ),
        Kind::Sources(args) => (
            args.folder,
            input::results(&args.results)?.source_files(),
            "Each subfolder is one student's.",
        ),
    };
    files::create_folder(&folder, &written)?;
    unless_pipe_closed(writeln!(
        io::stdout(),
        "Wrote {} files in {}. {next}",
        written.len(),
        folder.display()
    ))?;
    Ok(Status::Passed)
}
