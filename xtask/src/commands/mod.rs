//! One file per command.

mod check;
mod count;
mod doctor;
mod fixtures;
mod grade;
mod show;
mod solve;

use crate::Status;
use crate::course::Choice;
use crate::terminal::invocation;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Grade files or folders
    #[command(after_help = examples(&["grade count.py", "grade class/ --exercise count --report json=results.json"]))]
    Grade(grade::Args),
    /// Write the search, step by step, as one HTML page
    #[command(after_help = examples(&["show 6", "show --mistake no-undo"]))]
    Show(show::Args),
    /// List the solutions for a board size
    #[command(after_help = examples(&["solve 8 --first", "solve 6 --format pairs"]))]
    Solve(solve::Args),
    /// Count the solutions for a board size
    #[command(after_help = examples(&["count 12", "count 8 --method sets"]))]
    Count(count::Args),
    /// Write the course's expected answers from the solver
    #[command(after_help = examples(&["fixtures --check"]))]
    Fixtures(fixtures::Args),
    /// Prove that each example passes, each starter is not started, and each mistake is diagnosed
    #[command(after_help = examples(&["check --exercise count"]))]
    Check(check::Args),
    /// Show what this machine can grade, and how to mend each gap
    #[command(after_help = examples(&["doctor"]))]
    Doctor,
}

impl Command {
    pub(crate) fn run(self, course: &Choice) -> anyhow::Result<Status> {
        match self {
            Command::Grade(args) => grade::run(args, course),
            Command::Show(args) => show::run(args),
            Command::Solve(args) => solve::run(args),
            Command::Count(args) => count::run(args),
            Command::Fixtures(args) => fixtures::run(args, course),
            Command::Check(args) => check::run(args, course),
            Command::Doctor => doctor::run(),
        }
    }
}

fn examples(commands: &[&str]) -> String {
    let heading = if commands.len() == 1 { "Example:" } else { "Examples:" };
    commands.iter().fold(heading.to_owned(), |text, it| format!("{text}\n  {} {it}", invocation()))
}
