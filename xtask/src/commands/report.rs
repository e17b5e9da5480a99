use std::path::PathBuf;

use crate::output::Output;
use crate::{Status, input};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// What `grade --report json=FILE` wrote: one file, or all of the shards
    #[arg(value_name = "RESULTS.json", required = true)]
    results: Vec<PathBuf>,
    #[command(flatten)]
    output: Output,
}

/// The exit status is that of grading it all in one run.
pub(crate) fn run(args: Args) -> anyhow::Result<Status> {
    args.output.check()?;
    let report = input::results(&args.results)?;
    args.output.publish(&report)?;
    Ok(args.output.status(&report))
}
