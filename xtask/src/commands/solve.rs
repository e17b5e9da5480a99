use std::io::{self, BufWriter, IsTerminal, Write};
use std::num::NonZeroUsize;

use anyhow::bail;
use queens_solver::{Format, WriteError, solutions};

use crate::arguments::{one_of, size};
use crate::terminal::notice;
use crate::{Status, unless_pipe_closed};

const FORMATS: &[(&str, Format)] = &[
    ("grid", Format::Grid),
    ("strings", Format::Strings),
    ("pairs", Format::Pairs),
    ("columns", Format::Columns),
    ("matrix", Format::Matrix),
    ("json", Format::Json),
    ("svg", Format::Svg),
];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The size of the board
    #[arg(value_parser = size, allow_negative_numbers = true)]
    n: usize,
    /// How to write each board
    #[arg(long, default_value = "grid", value_parser = one_of(FORMATS), ignore_case = true)]
    format: Format,
    /// Stop after the first solution
    #[arg(long, conflicts_with = "limit")]
    first: bool,
    /// Stop after K solutions
    #[arg(long, value_name = "K")]
    limit: Option<NonZeroUsize>,
}

pub(crate) fn run(args: Args) -> anyhow::Result<Status> {
    let limit = if args.first { 1 } else { args.limit.map_or(usize::MAX, NonZeroUsize::get) };
    let boards = solutions(args.n)?.take(limit);
    let stdout = io::stdout().lock();
    // On a large board solutions come slowly, and each should be seen as it is found.
    let is_awaited = stdout.is_terminal() || args.n > 16;
    let mut out = BufWriter::with_capacity(if is_awaited { 0 } else { 1 << 16 }, stdout);
    let written =
        args.format.write(boards, &mut out).and_then(|count| Ok(out.flush().map(|()| count)?));
    match written {
        Ok(0) => {
            notice(format_args!("There is no solution for N={}.", args.n));
            return Ok(Status::Failed);
        }
        Ok(_) => {}
        Err(WriteError::Io(error)) => unless_pipe_closed(Err(error))?,
        Err(error) => bail!("{error}; add --first or --limit, or choose another --format"),
    }
    Ok(Status::Passed)
}
