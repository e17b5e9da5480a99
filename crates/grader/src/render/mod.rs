//! A report in each of its formats. Nothing here computes a score.

mod csv;
mod handback;
mod html;
mod text;

use crate::report::Report;
pub(crate) use html::escape;

/// A way to render a report.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// For a person, with ANSI colours.
    Text,
    /// For a program, and for keeping.
    Json,
    /// A row per student.
    Csv,
    /// One page on the whole class.
    Html,
}

impl Format {
    /// Whether a file that begins like this may be an earlier report, and not someone's own work.
    pub fn may_have_written(self, start: &str) -> bool {
        start.trim().is_empty()
            || match self {
                Format::Text => text::may_have_written(start),
                Format::Json => start.starts_with('{') && start.contains("\"kit_version\""),
                Format::Csv => start.starts_with(csv::OPENING),
                Format::Html => start.contains(html::SIGNATURE),
            }
    }
}

impl Report {
    /// `program` is how the reader runs the kit.
    pub fn render(&self, format: Format, program: &str) -> String {
        match format {
            Format::Text => text::render(self, program),
            Format::Json => serde_json::to_string_pretty(self).unwrap_or_default() + "\n",
            Format::Csv => csv::render(self),
            Format::Html => html::class_page(self),
        }
    }
}

/// `7.5/10`.
pub(crate) fn fraction(score: Option<f64>, max_score: f64) -> String {
    score.map_or(format!("?/{max_score}"), |score| format!("{score}/{max_score}"))
}
