//! What is said to the user on stderr. Results go to stdout, and never through here.

use std::fmt::Display;
use std::io::Write;

use anstyle::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressStyle};
use queens_grader::{inert, printable};

pub(crate) const RED: Style = AnsiColor::Red.on_default().bold();
pub(crate) const GREEN: Style = AnsiColor::Green.on_default().bold();
pub(crate) const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();

/// The command as the user ran it. Cargo tells a program that it runs which package it is from.
pub(crate) fn invocation() -> &'static str {
    match std::env::var("CARGO_PKG_NAME") {
        Ok(package) if package == env!("CARGO_PKG_NAME") => "cargo xtask",
        _ => "queens",
    }
}

pub(crate) fn notice(message: impl Display) {
    // With stderr gone there is nobody to tell.
    let _ = writeln!(anstream::stderr(), "{DIM}{}{DIM:#}", inert(&printable(&message.to_string())));
}

pub(crate) fn error(message: impl Display) {
    let _ = writeln!(
        anstream::stderr(),
        "{RED}error:{RED:#} {}",
        inert(&printable(&message.to_string()))
    );
}

/// Draws nothing unless stderr is a terminal, and clears itself when dropped.
pub(crate) fn progress_bar(length: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("Grading [{bar:30}] {pos}/{len} {elapsed}");
    let bar = ProgressBar::new(length as u64)
        .with_style(style.expect("the template is valid").progress_chars("=> "))
        .with_finish(indicatif::ProgressFinish::AndClear);
    bar.enable_steady_tick(std::time::Duration::from_millis(250));
    bar
}
