use std::io::{self, Write};

use queens_solver::Method;

use crate::arguments::{one_of, size};
use crate::{Status, unless_pipe_closed};

const METHODS: &[(&str, Method)] = &[
    ("brute", Method::Brute),
    ("sets", Method::Sets),
    ("bitmask", Method::Bitmask),
    ("mirror", Method::Mirror),
];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The size of the board
    #[arg(value_parser = size, allow_negative_numbers = true)]
    n: usize,
    /// How to search
    #[arg(long, default_value = "mirror", value_parser = one_of(METHODS), ignore_case = true)]
    method: Method,
}

pub(crate) fn run(args: Args) -> anyhow::Result<Status> {
    let count = args.method.count(args.n)?;
    unless_pipe_closed(writeln!(io::stdout(), "{count}"))?;
    Ok(Status::Passed)
}
