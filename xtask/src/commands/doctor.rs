use std::io::Write;

use queens_grader::{Grader, Health, Settings, printable};
use queens_sandbox::Sandbox;

use crate::terminal::{GREEN, RED};
use crate::{Status, interrupt, unless_pipe_closed};

/// Gaps are what it is asked to find, so it succeeds with them too.
pub(crate) fn run() -> anyhow::Result<Status> {
    let grader = Grader::new(Sandbox::new(interrupt::flag()?), Settings::default())?;
    let mut text = "Toolchains\n".to_owned();
    for Health { title, toolchain } in grader.health()? {
        text += &row(title, toolchain);
    }
    unless_pipe_closed(anstream::stdout().write_all(text.as_bytes()))?;
    Ok(Status::Passed)
}

fn row(subject: &str, finding: Result<String, String>) -> String {
    let (style, state, detail) = match finding {
        Ok(detail) => (GREEN, "ok", detail),
        Err(cure) => (RED, "missing", cure),
    };
    format!("  {style}{state:<8}{style:#}{subject:<12}{}\n", printable(detail.trim_end()))
}
