//! Fills one column of the instructor's own export, and changes nothing else.

mod matching;
mod sheet;

use crate::judge::round;
use crate::render::{escape, fraction};
use std::collections::BTreeSet;

use crate::report::{Record, Report};
use crate::roll::{Lms, Student};
use crate::table::{Table, number};
use crate::wording::{counted, join};
use matching::Roster;
use sheet::{Person, Sheet};

const BLANK: [&str; 2] = ["", "-"];

/// An export, and what to do with it.
#[derive(Debug)]
pub struct Gradebook<'a> {
    /// The file.
    pub export: &'a [u8],
    /// The title of the column to fill.
    pub column: &'a str,
    /// A CSV from names in the results to ids in the export.
    pub roster: Option<&'a [u8]>,
    /// What the column is out of, in place of what the export says.
    pub points: Option<f64>,
    /// Whether to give 0 to those who handed in nothing.
    pub zeros: bool,
    /// Whether to change cells that are filled.
    pub overwrite: bool,
}

/// A gradebook that has been filled in.
#[derive(Debug)]
pub struct Filled {
    /// The new file.
    pub csv: Vec<u8>,
    /// What was done, and who needs a look.
    pub summary: String,
}

/// Why a gradebook cannot be filled in, with the cure.
#[derive(Debug)]
pub enum GradebookError {
    /// Of the export.
    Export(String),
    /// Of the roster.
    Roster(String),
}

struct Filling<'a> {
    choices: &'a Gradebook<'a>,
    table: &'a Table,
    sheet: &'a Sheet,
    changes: Vec<(usize, usize, String)>,
    filled: usize,
    may_zero: bool,
    /// Lines of the summary, each under its heading.
    notes: Vec<(Heading, String)>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Heading {
    Changed,
    Kept,
    Excused,
    Ungraded,
    Absent,
    Unmatched,
    Flagged,
}

impl Gradebook<'_> {
    /// Scales each student's total to the column's points.
    pub fn fill(&self, report: &Report) -> Result<Filled, GradebookError> {
        let mut report = report.clone();
        report.conceal_hidden_cases();
        let table = Table::read(self.export).map_err(GradebookError::Export)?;
        let mut sheet = Sheet::read(&table, self.column).map_err(GradebookError::Export)?;
        sheet.points = self.points.or(sheet.points);
        let roster = self
            .roster
            .map(Roster::read)
            .transpose()
            .map_err(GradebookError::Roster)?
            .unwrap_or_default();
        let candidates = matching::candidates(&report.students, &sheet, &roster);
        if let Some(person) = matching::swapped(&report.students, &sheet, &candidates) {
            let problem = format!(
                "here {} has the id that the results give to someone else; download the worksheet of the same assignment",
                person.name
            );
            return Err(GradebookError::Export(problem));
        }
        let mut claims = vec![0; sheet.people.len()];
        candidates.iter().flatten().for_each(|&person| claims[person] += 1);
        if claims.iter().all(|&it| it == 0) {
            let cure =
                "check that it is for the same assignment, or link names to ids with --roster";
            return Err(GradebookError::Export(format!("nobody in it is in the results; {cure}")));
        }
        let mut filling = Filling {
            choices: self,
            table: &table,
            sheet: &sheet,
            changes: Vec::new(),
            filled: 0,
            may_zero: false,
            notes: Vec::new(),
        };
        for (row, found) in report.records().iter().zip(&candidates) {
            let name = &row.student.name;
            let people: Vec<String> = found.iter().map(|&it| sheet.people[it].label()).collect();
            match found.first() {
                Some(&only) if found.len() == 1 && claims[only] == 1 => {
                    filling.student(row, &sheet.people[only])
                }
                Some(_) if found.len() == 1 => filling.note(
                    Heading::Unmatched,
                    format!("{name}: someone else could be {} too", people[0]),
                ),
                Some(_) => filling
                    .note(Heading::Unmatched, format!("{name}: could be {}", join(&people, "or"))),
                None => filling.note(
                    Heading::Unmatched,
                    format!("{name}: {}", fraction(row.student.score, row.student.max_score)),
                ),
            }
            let is_stranger = |&&it: &&usize| {
                sheet.lms == Lms::Moodle
                    && row.student.lms == Some(Lms::Moodle)
                    && !matching::share_a_word(&sheet.people[it].name, name)
            };
            let stranger = found
                .iter()
                .find(is_stranger)
                .map(|&it| format!("their id is that of {} here", sheet.people[it].name));
            let told = row.remarks().into_iter().filter(|_| row.student.score.is_some());
            let remarks: Vec<String> =
                row.flags().into_iter().map(str::to_owned).chain(stranger).chain(told).collect();
            if !remarks.is_empty() {
                filling.note(Heading::Flagged, format!("{name}: {}", remarks.join(", ")));
            }
        }
        // Whoever could not be placed may be any of those who seem absent.
        let is_adrift = |(student, found): (&Student, &BTreeSet<usize>)| {
            found.is_empty()
                && (student.lms != Some(sheet.lms) || student.name.starts_with("anon_"))
        };
        filling.may_zero = self.zeros && !report.students.iter().zip(&candidates).any(is_adrift);
        for (person, _) in sheet.people.iter().zip(claims).filter(|(_, claims)| *claims == 0) {
            let is_zeroed = filling.may_zero
                && BLANK.contains(&table.rows[person.row].text(sheet.grade_column))
                && filling.grade(person, 0.0);
            filling.note(Heading::Absent, person.label() + if is_zeroed { ": 0" } else { "" });
        }
        Ok(Filled { summary: filling.summary(), csv: table.with_cells(filling.changes) })
    }
}

impl Filled {
    /// Whether writing it over this file would lose no cell.
    pub fn keeps_all_of(&self, existing: &[u8]) -> bool {
        Table::read(&self.csv)
            .ok()
            .zip(Table::read(existing).ok())
            .is_some_and(|(new, old)| new.holds_all_of(&old))
    }
}

impl Person {
    fn label(&self) -> String {
        format!("{} ({})", self.name, self.id)
    }
}

impl Filling<'_> {
    fn note(&mut self, heading: Heading, line: String) {
        self.notes.push((heading, line.replace('\n', " ")));
    }

    fn student(&mut self, row: &Record, person: &Person) {
        let Some(score) = row.student.score else {
            return self.note(Heading::Ungraded, person.label());
        };
        let scale = self
            .sheet
            .points
            .filter(|_| row.student.max_score > 0.0)
            .map_or(1.0, |it| it / row.student.max_score);
        if self.grade(person, round(score * scale))
            && let Some(column) = self.sheet.feedback_column
        {
            // Moodle shows the cell as HTML.
            self.write(person, column, escape(&feedback(row)).replace("&quot;", "\""));
        }
    }

    /// Whether the cell now holds this score.
    fn grade(&mut self, person: &Person, score: f64) -> bool {
        let old = self.table.rows[person.row].text(self.sheet.grade_column);
        if ["ex", "excused", "n/a"].contains(&&*old.to_lowercase()) {
            self.note(Heading::Excused, person.label());
            return false;
        }
        let new =
            score.to_string().replace('.', if self.sheet.has_decimal_commas { "," } else { "." });
        let holds = number(old) == Some(score) || self.write(person, self.sheet.grade_column, new);
        self.filled += usize::from(holds);
        holds
    }

    fn write(&mut self, person: &Person, column: usize, new: String) -> bool {
        let old = self.table.rows[person.row].text(column);
        let is_taken = !BLANK.contains(&old) && old != new.trim();
        if is_taken {
            let heading = if self.choices.overwrite { Heading::Changed } else { Heading::Kept };
            self.note(heading, format!("{}: {old} -> {new}", person.label()));
        }
        let may_write = !is_taken || self.choices.overwrite;
        self.changes.extend(may_write.then_some((person.row, column, new)));
        may_write
    }

    fn summary(&mut self) -> String {
        let scale = self.sheet.points.map_or(
            "not scaled, as the export gives no points (--points sets them)".to_owned(),
            |it| format!("out of {it}"),
        );
        let mut text = format!(
            "Filled in {} of {}, {scale}.\n",
            self.filled,
            counted(self.sheet.people.len(), "student")
        );
        self.notes.sort_by_key(|(heading, _)| *heading);
        for group in self.notes.chunk_by(|a, b| a.0 == b.0) {
            let heading = match group[0].0 {
                Heading::Changed => "Changed",
                Heading::Kept => "Filled already, and kept (--overwrite changes them)",
                Heading::Excused => "Excused, and left alone",
                Heading::Ungraded => "Ungraded, and left alone",
                Heading::Absent if self.may_zero => "In the gradebook only",
                Heading::Absent if self.choices.zeros => {
                    "In the gradebook only, and given no 0 while some results match no row"
                }
                Heading::Absent => "In the gradebook only, and left alone (--zeros gives them 0)",
                Heading::Unmatched => "In the results only (--roster links them)",
                Heading::Flagged => "Flagged",
            };
            text += &format!("\n{heading}:\n");
            text.extend(group.iter().map(|(_, line)| format!("  {line}\n")));
        }
        text
    }
}

/// A sentence or so for each exercise.
fn feedback(row: &Record) -> String {
    let sentence = |graded: &&crate::report::Graded| {
        let why =
            graded.diagnosis().or(graded.failure()).map_or(String::new(), |it| format!(" {it}"));
        format!(
            "{}: {}, {}.{why}",
            graded.exercise,
            graded.verdict,
            fraction(graded.score, graded.max_score)
        )
    };
    row.submissions.iter().map(sentence).chain(row.student.remarks()).collect::<Vec<_>>().join(" ")
}
