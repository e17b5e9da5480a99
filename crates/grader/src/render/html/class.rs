//! The class at a glance, and its table.

use std::collections::{BTreeMap, BTreeSet};

use super::markup::{Markup, each, tag, tag_with};
use super::work;
use crate::report::{Record, Report};
use crate::roll::Student;
use crate::wording::counted;

const BANDS: usize = 10;
const MAX_MISTAKES: usize = 8;

pub(super) fn overview(report: &Report) -> Markup {
    let rows = report.records();
    let mut scores: Vec<f64> = report.students.iter().filter_map(|it| it.score).collect();
    scores.sort_by(f64::total_cmp);
    let middle = |at: usize| scores.get(at / 2).copied();
    let median = middle(scores.len().saturating_sub(1))
        .zip(middle(scores.len()))
        .map(|(low, high)| crate::judge::round((low + high) / 2.0));
    let max_score = report.students.first().map_or(0.0, |it| it.max_score);
    let facts = [
        (rows.len().to_string(), "students"),
        (crate::render::fraction(median, max_score), "median"),
        (rows.iter().filter(|it| !it.flags().is_empty()).count().to_string(), "flagged"),
        (
            rows.iter().filter(|it| it.student.note.is_some()).count().to_string(),
            "with nothing gradable",
        ),
        ((rows.len() - scores.len()).to_string(), "ungraded"),
    ];
    let strays = report.ignored.iter().filter(|it| it.student.is_none());
    let stray = |it: &crate::roll::Ignored| {
        tag("li", [tag("code", &*it.file), format!(" {}", it.reason).into()])
    };
    [
        tag("p class=facts", each(facts, |(value, label)| tag("span", [tag("b", value), format!(" {label}").into()]))),
        tag("div class=panels", [distribution(&report.students), mistakes(report)]),
        tag("h2", "Students"),
        Markup::fixed(r#"<p><input id="search" type="search" aria-label="Search" placeholder="Search names, verdicts, mistakes and flags"> <output id="shown"></output></p>"#),
        tag("div class=wide", table(report, &rows)),
        each(strays.clone().next(), |_| tag("details", [tag("summary", "Files that are nobody's"), tag("ul", each(strays.clone().take(200), stray))])),
        tag("p", format!("Seed {}.", report.seed)),
    ]
    .into()
}

fn distribution(students: &[Student]) -> Markup {
    let mut counts = [0; BANDS];
    for share in students.iter().filter_map(|it| Some(it.score? * BANDS as f64 / it.max_score)) {
        counts[(share as usize).min(BANDS - 1)] += 1;
    }
    let tallest = counts.into_iter().max().unwrap_or(0).max(1);
    let bar = |(band, count): (usize, usize)| {
        let height = ("style", format!("height:{}%", 75 * count / tallest));
        tag(
            "div",
            [
                tag("b", count.to_string()),
                tag_with("i", [height], ""),
                tag("small", format!("{}+", band * 100 / BANDS)),
            ],
        )
    };
    tag(
        "section",
        [
            tag("h2", ["Scores".into(), tag("small", "students, by percent of the points")]),
            tag("div class=bars", each(counts.into_iter().enumerate(), bar)),
        ],
    )
}

fn mistakes(report: &Report) -> Markup {
    let mut makers: BTreeMap<&str, (&str, BTreeSet<&str>)> = BTreeMap::new();
    for (graded, it) in
        report.submissions.iter().filter_map(|graded| Some((graded, graded.diagnoses.first()?)))
    {
        makers.entry(&it.id).or_insert((&it.summary, BTreeSet::new())).1.insert(&graded.student);
    }
    let mut ranked: Vec<_> =
        makers.into_iter().map(|(id, (summary, students))| (id, summary, students.len())).collect();
    ranked.sort_by_key(|&(.., count)| std::cmp::Reverse(count));
    let item = |&(id, summary, count): &(&str, &str, usize)| {
        tag(
            "li",
            [
                tag("button class=mistake", id),
                tag("b", format!(" {}", counted(count, "student"))),
                tag("small", summary),
            ],
        )
    };
    let list = if ranked.is_empty() {
        tag("p", "No mistake was diagnosed.")
    } else {
        tag("ol id=mistakes", each(ranked.iter().take(MAX_MISTAKES), item))
    };
    tag("section", [tag("h2", "What to teach again"), list])
}

fn table(report: &Report, rows: &[Record]) -> Markup {
    let exercises = || report.exercises.iter().map(|it| &*it.exercise);
    let titles = ["Student", "Total"].into_iter().chain(exercises()).chain(["Mistakes", "Flags"]);
    let width = titles.clone().count().to_string();
    let score_cell = |score: Option<f64>, content: Markup| {
        tag_with("td", [("data-score", score.unwrap_or(-1.0).to_string())], content)
    };
    let student = |row: &Record| {
        let exercise = |name: &str| {
            let score = row.student.scores.get(name).copied().flatten();
            let shown = score.map_or("?".to_owned(), |it| it.to_string());
            let content = match row.submission(name) {
                Some(graded) => {
                    work::verdict(graded.verdict, format!("{shown} {}", graded.verdict))
                }
                None => [shown.into(), tag("small", "missing")].into(),
            };
            score_cell(score, content)
        };
        let flags = row
            .flags()
            .into_iter()
            .chain(row.student.overrides.first().map(|_| "override"))
            .chain(row.student.note.as_ref().map(|_| "nothing gradable"));
        let id = row.student.id.as_deref().filter(|it| !row.student.name.contains(it));
        let cells = [
            tag(
                "td",
                [
                    tag("button class=open aria-expanded=false", tag("bdi", &*row.student.name)),
                    each(id, |it| tag("small", it)),
                ],
            ),
            score_cell(
                row.student.score,
                tag("b", row.student.score.map_or("?".to_owned(), |it| it.to_string())),
            ),
            each(exercises(), exercise),
            tag("td", row.mistakes().join(", ")),
            tag("td", each(flags, |it| tag("span class=flag", it))),
        ];
        let work = tag_with("td", [("colspan", width.clone())], work::of(report, row));
        tag("tbody", [tag("tr", cells), tag("tr class=work hidden", work)])
    };
    tag(
        "table id=class",
        [
            tag("thead", tag("tr", each(titles, |it| tag("th", tag("button", it))))),
            each(rows, student),
        ],
    )
}
