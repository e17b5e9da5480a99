//! One student's work: each failure, with its boards and the source.

use super::markup::{Markup, each, tag, tag_with};
use crate::render::fraction;
use crate::report::{CaseResult, Diagnosis, Drawing, Graded, Record, Report, SourceText, Verdict};

/// A page of hundreds must stay quick, whatever one student hands in.
const MAX_LINES: usize = 1_000;
const MAX_IGNORED: usize = 30;

pub(super) fn of(report: &Report, row: &Record) -> Markup {
    let exercise = |name: &str| match row.submission(name) {
        Some(graded) => submission(graded),
        None => {
            tag("section", tag("h3", [name.into(), tag("small", "nothing was handed in for it")]))
        }
    };
    let ignored = each(row.ignored.iter().take(MAX_IGNORED), |it| {
        tag("li", [tag("code", &*it.file), format!(" {}", it.reason).into()])
    });
    let ignored = tag(
        "details",
        [
            tag("summary", format!("Files that did not count ({})", row.ignored.len())),
            tag("ul", ignored),
        ],
    );
    [
        each(row.student.remarks(), |it| tag("p class=note", it)),
        each(&row.student.commit, |it| tag("p", ["Commit ".into(), tag("code", &**it)])),
        each(&report.exercises, |it| exercise(&it.exercise)),
        if row.ignored.is_empty() { Markup::default() } else { ignored },
    ]
    .into()
}

pub(super) fn verdict(verdict: Verdict, label: String) -> Markup {
    tag_with(
        "span",
        [("class", format!("verdict {verdict}")), ("title", verdict.to_string())],
        label,
    )
}

fn submission(graded: &Graded) -> Markup {
    let label = format!("{} {}", graded.verdict, fraction(graded.score, graded.max_score));
    let failure = graded.first_failure();
    let case = |it: &CaseResult| {
        verdict(
            it.verdict,
            format!(
                "{} {}",
                if it.failed() {
                    "✗"
                } else if it.verdict == Verdict::Pass {
                    "✓"
                } else {
                    "–"
                },
                it.name
            ),
        )
    };
    let speeds = graded.cases.iter().filter_map(|it| {
        Some(format!("{} times as fast as the starter, at {}.", it.speedup?, it.name))
    });
    let places = failure
        .into_iter()
        .filter_map(|it| it.location.as_ref())
        .chain(graded.flags.iter().filter_map(|it| it.location.as_ref()));
    let marked = |file: &SourceText| {
        places.clone().filter(|it| it.file == file.name).map(|it| it.line).collect::<Vec<_>>()
    };
    let parts = [
        tag(
            "h3",
            [
                graded.exercise.as_str().into(),
                verdict(graded.verdict, label),
                tag("small", &*graded.file),
            ],
        ),
        each(failure, failing_case),
        each(graded.diagnoses.iter().enumerate(), |(rank, it)| diagnosis(it, rank)),
        each(failure.filter(|it| it.has_run()), |_| {
            tag("p class=cases", each(&graded.cases, case))
        }),
        each(&graded.flags, |it| {
            tag("p class=note", [tag("b", format!("{}: ", it.id)), it.message.as_str().into()])
        }),
        each(speeds.chain(graded.notes.iter().cloned()), |it| tag("p", it)),
        each(&graded.sources, |it| source(it, &marked(it))),
    ];
    tag("section", parts)
}

fn failing_case(case: &CaseResult) -> Markup {
    let name = if case.has_run() { format!("{}: ", case.name) } else { String::new() };
    let is_told = case.message.starts_with("Expected");
    let quotes = [
        ("Given", &case.given, false),
        ("Expected", &case.expected, is_told),
        ("Actual", &case.actual, is_told),
        ("Printed", &case.printed, false),
        ("Error", &case.error, false),
    ];
    let quotes = quotes
        .into_iter()
        .filter_map(|(label, text, is_told)| Some((label, text.as_deref().filter(|_| !is_told)?)));
    [
        tag("p", [tag("b", name), case.message.as_str().into()]),
        each(&case.boards, board),
        each(quotes, |(label, text)| [tag("h4", label), tag("pre", text)].into()),
    ]
    .into()
}

fn diagnosis(diagnosis: &Diagnosis, rank: usize) -> Markup {
    let label = format!(
        "{} ({}): ",
        if rank == 0 { "Likely mistake" } else { "Also possible" },
        diagnosis.id
    );
    tag(
        "div class=diagnosis",
        [
            tag("p", [tag("b", label), diagnosis.message.as_str().into()]),
            each(&diagnosis.boards, board),
        ],
    )
}

fn board(drawing: &Drawing) -> Markup {
    let square = |row: usize, (column, square): (usize, char)| match square {
        'Q' if drawing.attack.is_some_and(|pair| pair.contains(&[row, column])) => {
            tag("td class=attacked", "♛")
        }
        'Q' => tag("td", "♛"),
        _ => tag("td", ""),
    };
    let rows = each(drawing.rows.iter().enumerate(), |(row, squares)| {
        tag("tr", each(squares.chars().enumerate(), |it| square(row, it)))
    });
    tag("figure", [tag("table class=board", rows), tag("figcaption", &*drawing.caption)])
}

fn source(file: &SourceText, marked: &[usize]) -> Markup {
    let line = |(text, number): (&str, usize)| {
        tag(
            if marked.contains(&number) { "li class=marked" } else { "li" },
            crate::wording::shorten(text, 500),
        )
    };
    let more = file.text.lines().count().saturating_sub(MAX_LINES);
    let parts = [
        tag("summary", &*file.name),
        tag("ol class=source", each(file.text.lines().zip(1..=MAX_LINES), line)),
        each((more > 0).then_some(more), |more| {
            tag("p", format!("{more} more lines are not shown."))
        }),
    ];
    tag(if marked.is_empty() { "details" } else { "details open" }, parts)
}
