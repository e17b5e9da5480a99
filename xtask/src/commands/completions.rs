use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;

use crate::{Cli, Status, unless_pipe_closed};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The shell to write a script for
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub(crate) fn run(args: Args) -> anyhow::Result<Status> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "queens", &mut script);
    unless_pipe_closed(io::stdout().write_all(&script))?;
    Ok(Status::Passed)
}
