//! The class's page and each student's. Both are one file, and fetch nothing.

mod class;
mod markup;
mod work;

use crate::render::fraction;
use crate::report::{Record, Report};
pub(crate) use markup::escape;
use markup::{Markup, tag};

pub(super) const SIGNATURE: &str = r#"<meta name="generator" content="queens report">"#;
const HEAD: &str = r#"<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
"#;

pub(super) fn class_page(report: &Report) -> String {
    let script = tag("script", Markup::fixed(include_str!("table.js")));
    page("Class results", report, [class::overview(report), script].into())
}

/// It has no script, as an LMS's preview runs none.
pub(super) fn student_page(report: &Report, row: &Record) -> String {
    let total = format!("Total: {}", fraction(row.student.score, row.student.max_score));
    page(
        &format!("Feedback for {}", row.student.bare_name()),
        report,
        [tag("p class=total", total), work::of(report, row)].into(),
    )
}

fn page(title: &str, report: &Report, body: Markup) -> String {
    let course: String = report.course_fingerprint.chars().take(12).collect();
    let facts = format!(
        "Kit {}, course {course}, containment {}.",
        report.kit_version, report.containment.level
    );
    let style = tag("style", Markup::fixed(include_str!("style.css")));
    let head = [
        Markup::fixed("<meta charset=\"utf-8\">"),
        Markup::fixed(SIGNATURE),
        Markup::fixed(HEAD),
        tag("title", title),
        style,
    ];
    let body = [tag("h1", title), body, tag("footer", facts)];
    format!(
        "<!doctype html>\n{}\n",
        tag("html lang=en", [tag("head", head), tag("body", body)]).into_string()
    )
}
