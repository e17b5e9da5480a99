//! Judges what a program printed, and its exit status.

use serde_json::Value;

use super::forms::{cells_of_numbers, cells_of_text};
use super::{Boards, Form, Items, Seen, boards, expected_boards};
use crate::course::{Case, Checker, Expected, Manifest};
use crate::report::CaseResult;
use crate::wording::{join, shorten};

const LINE_FORM: &str = "each must be one line like [[0, 1], [1, 3], [2, 0], [3, 2]]";

pub(crate) struct Output<'a> {
    /// With LF line endings.
    pub(crate) stdout: &'a str,
    pub(crate) stderr: &'a str,
    pub(crate) status: i32,
}

pub(crate) fn printed(manifest: &Manifest, case: &Case, output: &Output) -> (CaseResult, Seen) {
    let items = Some(Items::of(output.stdout.lines()));
    let mut seen = Seen { status: Some(output.status), items, ..Seen::default() };
    let (fault, status) = match (&case.expected, case.size()) {
        (Expected::Message { any_of, status }, _) => (check_text(any_of, output), *status),
        (Expected::Answer(expected), Some(n)) if manifest.checker == Checker::Boards => {
            seen.boards = read_boards(output.stdout, n);
            (check_boards(output.stdout, seen.boards.as_ref(), expected, n), 0)
        }
        (Expected::Answer(lines), _) => {
            let lines = lines.as_array().into_iter().flatten().filter_map(Value::as_str);
            (check_text(&[lines.collect::<Vec<_>>().join("\n")], output), 0)
        }
    };
    let wrong_status = || {
        let message = format!("The output is right, but the exit status must be {status}.");
        let [wanted, actual] = [status, output.status].map(|it| format!("exit status {it}"));
        (output.status != status).then(|| CaseResult::wrong(message).comparing(wanted, actual))
    };
    (fault.or_else(wrong_status).unwrap_or_default(), seen)
}

fn check_text(any_of: &[String], output: &Output) -> Option<CaseResult> {
    let matches =
        |text: &str| any_of.iter().any(|it| it == text.strip_suffix('\n').unwrap_or(text));
    if matches(output.stdout) {
        return None;
    }
    let message = if output.stdout.is_empty() && matches(output.stderr) {
        "The message went to stderr, and must go to stdout."
    } else if output.stdout.is_empty() {
        "Nothing was printed."
    } else {
        "The output must match letter for letter, with nothing before or after it."
    };
    let wanted: Vec<String> = any_of.iter().map(|text| quote(text)).collect();
    let actual = quote(output.stdout.strip_suffix('\n').unwrap_or(output.stdout));
    Some(CaseResult::wrong(message).comparing(join(&wanted, "or"), actual))
}

/// In quotes and with escapes, so that a stray space or newline shows.
fn quote(text: &str) -> String {
    format!("{:?}", shorten(text, 100))
}

fn check_boards(
    stdout: &str,
    boards: Option<&Boards>,
    expected: &Value,
    n: usize,
) -> Option<CaseResult> {
    let expected = expected_boards(expected, n);
    let stray_line = stdout.lines().zip(1..).find(|(line, _)| !is_line_of_pairs(line));
    let stray = stray_line.map(|(line, number)| {
        format!(
            "Line {number} of the output is {}, which is not a board: {LINE_FORM}.",
            quote(line)
        )
    });
    match boards.filter(|it| !it.boards.is_empty() || stray.is_none()) {
        None => Some(CaseResult::wrong(stray.unwrap_or_else(|| {
            format!(
                "A queen is off the board: rows and columns run from 0 to {}.",
                n.saturating_sub(1)
            )
        }))),
        Some(boards) => boards::check(boards, &expected, (Form::Pairs, LINE_FORM)).or_else(|| {
            Some(CaseResult::wrong(format!("{} {}", stray?, boards::QUEENS_ARE_RIGHT)))
        }),
    }
}

/// Whether the line is spelled exactly as the statement shows.
fn is_line_of_pairs(line: &str) -> bool {
    serde_json::from_str::<Vec<[i64; 2]>>(line).is_ok_and(|pairs| format!("{pairs:?}") == line)
}

/// Every board that can be made out in the text, in whatever form.
pub(crate) fn read_boards(text: &str, n: usize) -> Option<Boards> {
    let mut boards: Vec<Value> = Vec::new();
    let mut rows: Vec<Value> = Vec::new();
    for line in text.lines() {
        let list = read_list(line);
        let is_row = |cells: Option<Vec<bool>>| cells.is_some_and(|cells| cells.len() == n);
        let joined = list.as_ref().and_then(|list| {
            list.as_array()?.iter().map(Value::as_str).collect::<Option<String>>()
        });
        match list {
            Some(row) if is_row(cells_of_numbers(&row)) => rows.push(row),
            _ if is_row(cells_of_text(line)) => rows.push(line.into()),
            _ if is_row(joined.as_deref().and_then(cells_of_text)) => rows.push(joined.into()),
            Some(Value::Array(all)) if all.first().is_some_and(is_whole_board) => {
                boards.extend(all)
            }
            Some(board) => boards.push(board),
            None => {}
        }
        if rows.len() == n {
            boards.push(std::mem::take(&mut rows).into());
        }
    }
    Boards::read_each(&boards, n)
}

/// Tells a list of boards from a board, whose items are at most pairs of numbers.
fn is_whole_board(item: &Value) -> bool {
    item.as_array().is_some_and(|items| {
        items.iter().any(|it| !it.is_number())
            || (items.len() > 2 && cells_of_numbers(item).is_none())
    })
}

/// A list as Python, Go or a loop of prints would show it, perhaps after a label.
fn read_list(line: &str) -> Option<Value> {
    let line = line
        .rsplit(':')
        .next()?
        .replace(['(', '{'], "[")
        .replace([')', '}'], "]")
        .replace('\'', "\"");
    let words: Vec<&str> = line.split([' ', ',', '\t']).filter(|word| !word.is_empty()).collect();
    let json = words.join(",").replace("][", "],[").replace("[,", "[").replace(",]", "]");
    match serde_json::from_str(&format!("[{json}]")).ok()? {
        Value::Array(mut items) if items.len() == 1 => items.pop().filter(Value::is_array),
        Value::Array(items) if items.is_empty() => None,
        list => Some(list),
    }
}
