//! The instructor's own decisions: a CSV of student, exercise, score and reason.

use super::Intake;
use crate::course::Course;
use crate::judge::round;
use crate::roll::Override;
use crate::table::{Table, number};
use crate::wording::{fold, join, suggest};

const COLUMNS: [&str; 4] = ["student", "exercise", "score", "reason"];

impl Intake<'_> {
    /// An error names the line. Rows for exercises that are not assigned are for another run.
    pub fn add_overrides(&mut self, course: &Course, csv: &[u8]) -> Result<(), String> {
        let table = Table::read(csv)?;
        let (header, columns) = table.header(COLUMNS).ok_or_else(|| {
            format!("its first line must name the columns {}", join(&COLUMNS, "and"))
        })?;
        for row in table.rows[header + 1..].iter().filter(|it| !it.is_blank()) {
            if row.texts().skip(table.rows[header].texts().count()).any(|it| !it.is_empty()) {
                return Err(format!(
                    "line {}: it has too many cells; put quotes around one that holds a comma",
                    row.line
                ));
            }
            self.add_override(course, columns.map(|it| row.text(it)))
                .map_err(|problem| format!("line {}: {problem}", row.line))?;
        }
        Ok(())
    }

    fn add_override(
        &mut self,
        course: &Course,
        [name, exercise, score, reason]: [&str; 4],
    ) -> Result<(), String> {
        let exercise = course.exercise(exercise).map_err(|error| error.to_string())?;
        if !self.assignment.iter().any(|it| it.name == exercise.name) {
            return Ok(());
        }
        let score =
            number(score).filter(|it| (0.0..=exercise.points()).contains(it)).ok_or_else(|| {
                format!("`{score}` is not a score; write a number from 0 to {}", exercise.points())
            })?;
        let index = self.student_called(name)?;
        let overrides = &mut self.students[index].overrides;
        if overrides.iter().any(|it| it.exercise == exercise.name) {
            return Err(format!("{name} has an earlier row for {}; keep one", exercise.name));
        }
        overrides.push(Override {
            exercise: exercise.name.clone(),
            score: round(score),
            reason: reason.to_owned(),
            graded_score: None,
        });
        Ok(())
    }

    fn student_called(&self, name: &str) -> Result<usize, String> {
        // The kit's own CSV guards a name with an apostrophe.
        let name = name.strip_prefix('\'').unwrap_or(name);
        let those = |fits: &dyn Fn(&crate::roll::Student) -> bool| {
            (0..self.students.len()).filter(|&it| fits(&self.students[it])).collect::<Vec<_>>()
        };
        let mut found = those(&|it| it.name == name || it.id.as_deref() == Some(name));
        if found.is_empty() {
            found = those(&|it| {
                fold(it.bare_name()) == fold(name)
                    || it.email.as_ref().is_some_and(|it| it.eq_ignore_ascii_case(name))
            });
        }
        let names = |indices: Vec<usize>| {
            indices.into_iter().map(|it| self.students[it].name.clone()).collect::<Vec<_>>()
        };
        match found[..] {
            [only] => Ok(only),
            [] => Err(format!(
                "no student here is called `{name}`; {}use a name or an id from the results",
                suggest(name, &names(those(&|_| true)))
            )),
            _ => Err(format!("`{name}` could be {}; use the id", join(&names(found), "or"))),
        }
    }
}
