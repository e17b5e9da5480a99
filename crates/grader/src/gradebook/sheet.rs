//! Where things are in a Canvas export or a Moodle worksheet. Titles may be in any language, so
//! the layout is read from the cells wherever it can be.

use crate::roll::Lms;
use crate::table::{Row, Table, number};
use crate::wording::{fold, join, suggest};

/// Parts of the title of Moodle's feedback column, in the usual languages.
const FEEDBACK: [&str; 12] = [
    "feedback",
    "comment",
    "coment",
    "komment",
    "koment",
    "rétroaction",
    "palaute",
    "отзыв",
    "反馈",
    "回饋",
    "フィードバック",
    "피드백",
];

pub(super) struct Sheet {
    pub(super) lms: Lms,
    pub(super) grade_column: usize,
    pub(super) feedback_column: Option<usize>,
    pub(super) points: Option<f64>,
    pub(super) has_decimal_commas: bool,
    pub(super) people: Vec<Person>,
}

pub(super) struct Person {
    pub(super) row: usize,
    /// The LMS's own, as in its download.
    pub(super) id: String,
    pub(super) name: String,
    /// Other ids, logins and addresses, in lower case.
    pub(super) keys: Vec<String>,
}

/// 41, of `Participant 41` in any language.
fn participant(cell: &str) -> Option<&str> {
    let prefix = cell.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_word =
        prefix.chars().any(char::is_alphabetic) && !prefix.contains(|c: char| c.is_ascii_digit());
    Some(&cell[prefix.len()..]).filter(|digits| is_word && !digits.is_empty())
}

/// A spreadsheet may have given an id decimals.
fn whole(cell: &str) -> &str {
    cell.split_once(['.', ','])
        .filter(|(_, decimals)| decimals.len() < 3 && decimals.bytes().all(|it| it == b'0'))
        .map_or(cell, |(whole, _)| whole)
}

/// `Lab 1`, of `Lab 1 (4711)`.
fn canvas_title(cell: &str) -> Option<&str> {
    let (title, id) = cell.strip_suffix(')')?.rsplit_once(" (")?;
    id.parse::<u64>().ok().map(|_| title)
}

impl Sheet {
    pub(super) fn read(table: &Table, title: &str) -> Result<Sheet, String> {
        let (header, grade_column) = find_column(table, title)?;
        let titles = &table.rows[header];
        let body: Vec<(usize, &Row)> = table
            .rows
            .iter()
            .enumerate()
            .skip(header + 1)
            .filter(|(_, it)| !it.is_blank())
            .collect();
        let all_are = |column: usize, fits: fn(&str) -> bool| {
            let mut filled =
                body.iter().map(|(_, it)| it.text(column)).filter(|it| !it.is_empty()).peekable();
            column != grade_column && filled.peek().is_some() && filled.all(fits)
        };
        let is_number = |it: &str| whole(it).parse::<u64>().is_ok();
        let moodle = titles
            .column(&["Identifier"])
            .or(Some(0))
            .filter(|&it| all_are(it, |it| participant(it).is_some()));
        let canvas = titles
            .column(&["ID"])
            .or(Some(1).filter(|_| titles.texts().any(|it| canvas_title(it).is_some())))
            .filter(|&it| all_are(it, is_number));
        let (lms, id_column) = canvas.map(|it| (Lms::Canvas, it)).or(moodle.map(|it| (Lms::Moodle, it))).ok_or(
            "it has neither Canvas's ID column of whole numbers nor Moodle's of `Participant N`; export the gradebook, or the grading worksheet, afresh",
        )?;
        let name_columns: Vec<usize> = match (lms, titles.column(&["Student", "Full name"])) {
            (_, Some(column)) => vec![column],
            (Lms::Canvas, None) => (0..id_column).collect(),
            (_, None) => vec![id_column + 1],
        };
        let is_key = |title: &str| {
            title
                .to_lowercase()
                .split(|c: char| !c.is_alphanumeric())
                .any(|it| ["id", "login", "username", "email", "mail"].contains(&it))
        };
        let key_columns: Vec<usize> = titles
            .texts()
            .enumerate()
            .filter(|(_, it)| is_key(it) && canvas_title(it).is_none())
            .map(|(column, _)| column)
            .collect();
        if name_columns.iter().chain(&key_columns).any(|&it| it == grade_column) {
            return Err(format!(
                "`{title}` says who a student is; name the assignment's column with --column"
            ));
        }
        let person = |&(row, cells): &(usize, &Row)| {
            let id = participant(cells.text(id_column))
                .unwrap_or(whole(cells.text(id_column)))
                .to_owned();
            let keys = key_columns
                .iter()
                .map(|&it| cells.text(it))
                .chain(cells.texts().filter(|it| it.contains('@') && !it.contains(' ')));
            let keys =
                keys.chain([&*id]).filter(|it| !it.is_empty()).map(str::to_lowercase).collect();
            let name = name_columns.iter().map(|&it| cells.text(it)).collect::<Vec<_>>().join(", ");
            Some(Person { row, id, name, keys }).filter(|it| !it.id.is_empty())
        };
        let people: Vec<Person> = body.iter().filter_map(person).collect();
        let points = match lms {
            // Above the students, among rows such as "Manual Posting" that have no id.
            Lms::Canvas => body
                .iter()
                .take_while(|(row, _)| *row < people[0].row)
                .filter(|(_, it)| !it.text(0).is_empty())
                .map(|(_, it)| it.text(grade_column))
                .last(),
            _ => Some(
                table.rows[people[0].row]
                    .text(titles.column(&["Maximum grade"]).unwrap_or(grade_column + 1)),
            ),
        };
        let points = points.filter(|it| !it.is_empty());
        let has_comma = |text: &str| number(text).is_some() && text.rfind(',') > text.rfind('.');
        let is_feedback = |title: &str| FEEDBACK.iter().any(|it| title.to_lowercase().contains(it));
        Ok(Sheet {
            lms,
            grade_column,
            feedback_column: titles.texts().enumerate().filter(|&(column, it)| lms == Lms::Moodle && column != grade_column && is_feedback(it)).last().map(|it| it.0),
            has_decimal_commas: points.into_iter().chain(people.iter().map(|it| table.rows[it.row].text(grade_column))).any(has_comma),
            points: points.map(|it| number(it).ok_or(format!("`{title}` is out of `{it}`, which is not a number of points; choose a column that is graded in points"))).transpose()?,
            people,
        })
    }
}

/// The header's row, and the column: by its whole title, else by that without Canvas's number.
fn find_column(table: &Table, title: &str) -> Result<(usize, usize), String> {
    let width = |row: &Row| row.texts().filter(|it| !it.is_empty()).count();
    let header = table
        .rows
        .iter()
        .position(|it| width(it) > 2)
        .ok_or("it has no row of titles; export the gradebook afresh, as CSV")?;
    let titles: Vec<String> = table.rows[header].texts().map(str::to_owned).collect();
    let tests: [&dyn Fn(&str) -> bool; 3] =
        [&|it| it == title.trim(), &|it| canvas_title(it) == Some(title.trim()), &|it| {
            [it, canvas_title(it).unwrap_or(it)].map(fold).contains(&fold(title))
        }];
    let found = tests
        .into_iter()
        .map(|fits| (0..titles.len()).filter(|&it| fits(&titles[it])).collect::<Vec<_>>())
        .find(|it| !it.is_empty());
    match found.as_deref() {
        Some(&[column]) => Ok((header, column)),
        Some(several) => Err(format!(
            "`{title}` could be {}; give the whole title",
            join(&several.iter().map(|&it| format!("`{}`", titles[it])).collect::<Vec<_>>(), "or")
        )),
        None => Err(format!(
            "it has no column `{title}`; {}choose one of: {}",
            suggest(title, &titles),
            titles.join(", ")
        )),
    }
}
