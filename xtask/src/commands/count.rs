use std::io::{self, Write};
use std::path::PathBuf;

use queens_solver::Method;

use crate::arguments::{one_of, size};
use crate::{Status, input, unless_pipe_closed};

pub(super) const METHODS: &[(&str, Method)] = &[
    ("brute", Method::Brute),
    ("sets", Method::Sets),
    ("bitmask", Method::Bitmask),
    ("mirror", Method::Mirror),
];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The size of the board
    #[arg(value_parser = size, allow_negative_numbers = true, required_unless_present = "board")]
    n: Option<usize>,
    /// Count the completions of this board: rows of Q (given), x (blocked) and . (free)
    #[arg(long, value_name = "FILE", conflicts_with = "method")]
    board: Option<PathBuf>,
    /// How to search
    #[arg(long, default_value = "mirror", value_parser = one_of(METHODS), ignore_case = true)]
    method: Method,
}

pub(crate) fn run(args: Args) -> anyhow::Result<Status> {
    let count = match &args.board {
        Some(path) => input::puzzle(path, args.n)?.solutions().count() as u64,
        None => args.method.count(args.n.unwrap_or(0))?,
    };
    unless_pipe_closed(writeln!(io::stdout(), "{count}"))?;
    Ok(Status::Passed)
}
