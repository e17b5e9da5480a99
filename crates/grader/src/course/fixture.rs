//! `fixtures/NAME.json`: the expected answers, read back or written from the solver.

use std::path::Path;

use queens_solver::{Error, Method, Puzzle, one_solution, solutions};
use serde::Deserialize;
use serde_json::{Value, json};

use super::files::{self, Files};
use super::manifest::{Checker, Index, Manifest, Problem};
use super::{CourseError, Type};
use crate::judge::Placement;

const SCHEMA: u32 = 1;
const CURE: &str = "the `fixtures` command writes it afresh";

#[derive(Deserialize)]
struct Written {
    schema: u32,
    cases: Vec<WrittenCase>,
}

#[derive(Deserialize)]
struct WrittenCase {
    args: Vec<Value>,
    expected: Value,
}

/// One exercise's fixture, read when a case first needs it.
pub(super) struct Answers<'a> {
    files: &'a Files,
    path: String,
    manifest: &'a Manifest,
    cases: Option<Vec<WrittenCase>>,
}

impl<'a> Answers<'a> {
    pub(super) fn new(files: &'a Files, exercise: &str, manifest: &'a Manifest) -> Answers<'a> {
        Answers { files, path: files::fixture(exercise), manifest, cases: None }
    }

    pub(super) fn take(&mut self, name: &str, args: &[Value]) -> Result<Value, CourseError> {
        if self.cases.is_none() {
            self.cases = Some(self.read()?);
        }
        let case = self.cases.iter().flatten().find(|case| case.args == args);
        let expected = &case.ok_or_else(|| self.broken(format!("it has no case {name}")))?.expected;
        let returns = match self.manifest.checker {
            Checker::Placement | Checker::Completion => &Type::Boolean,
            Checker::Equal | Checker::Boards => &self.manifest.signature.returns,
        };
        if !returns.admits(expected) {
            return Err(self.broken(format!("the answer for {name} is not of type {returns}")));
        }
        if self.manifest.checker == Checker::Boards && !are_solutions(expected, &args[0]) {
            return Err(self.broken(format!("a board for {name} is repeated or not a solution")));
        }
        Ok(expected.clone())
    }

    fn read(&self) -> Result<Vec<WrittenCase>, CourseError> {
        let text = self.files.text(&self.path).map_err(|why| self.broken(why))?;
        let written: Written =
            serde_json::from_str(&text).map_err(|error| self.broken(error.to_string()))?;
        if written.schema != SCHEMA {
            let problem = format!("it has schema {}, and this kit reads {SCHEMA}", written.schema);
            return Err(self.broken(problem));
        }
        Ok(written.cases)
    }

    fn broken(&self, problem: String) -> CourseError {
        self.files.broken(&self.path, None, format!("{problem}; {CURE}"))
    }
}

fn are_solutions(boards: &Value, n: &Value) -> bool {
    let n = n.as_u64().unwrap_or(0) as usize;
    let mut seen = std::collections::HashSet::new();
    boards.as_array().into_iter().flatten().all(|board| {
        Placement::from_rows(board, n).is_some_and(|it| it.is_solution() && seen.insert(it))
    })
}

/// A fixture as it should be.
#[derive(Debug)]
pub struct Fixture {
    /// Relative to the course.
    pub path: String,
    /// The whole file.
    pub text: String,
    /// Whether the course already has exactly this.
    pub is_current: bool,
}

/// The fixture of each exercise whose manifest takes its answers from the solver.
pub fn fixtures_from_solver(folder: Option<&Path>) -> Result<Vec<Fixture>, CourseError> {
    let files = Files::new(folder)?;
    let mut fixtures = Vec::new();
    for exercise in Index::read(&files)?.exercises {
        let manifest = Manifest::read(&files, &exercise)?;
        let Some(problem) = manifest.answers else { continue };
        let mut cases = Vec::new();
        for case in manifest.cases().filter(|case| case.prints.is_none() && case.draw.is_none()) {
            let expected = solve(problem, &case.args[0])
                .map_err(|problem| files.broken(&files::manifest(&exercise), None, problem))?;
            let line = format!(
                "    {{\"args\": {}, \"expected\": {}}}",
                json!(case.args),
                layout(&expected)
            );
            // Languages may share a case.
            if !cases.contains(&line) {
                cases.push(line);
            }
        }
        let text = format!(
            "{{\n  \"schema\": {SCHEMA},\n  \"cases\": [\n{}\n  ]\n}}\n",
            cases.join(",\n")
        );
        let path = files::fixture(&exercise);
        let is_current = files.text(&path).is_ok_and(|current| current == text);
        fixtures.push(Fixture { path, text, is_current });
    }
    Ok(fixtures)
}

fn solve(problem: Problem, argument: &Value) -> Result<Value, String> {
    let n = argument.as_u64().unwrap_or(0) as usize;
    let answer = match (problem, Placement::from_square(argument)) {
        (Problem::Solvable, Some(given)) => Puzzle::new(given.n, given.queens, Vec::new())
            .map(|it| json!(it.solutions().next().is_some())),
        (Problem::Solvable, None) => one_solution(n).map(|board| json!(board.is_some())),
        // Past these, a count takes minutes, and a list of boards is longer than a reply may be.
        (Problem::Count, _) if n > 17 => Err(Error::TooLarge { n, max: 17 }),
        (Problem::Boards, _) if n > 11 => Err(Error::TooLarge { n, max: 11 }),
        (Problem::Count, _) => Method::Mirror.count(n).map(|count| json!(count)),
        (Problem::Boards, _) => {
            solutions(n).map(|all| all.map(|board| json!(board.rows())).collect())
        }
    };
    answer.map_err(|error| error.to_string())
}

/// A line for each item of a list, so that a diff shows which board changed.
fn layout(answer: &Value) -> String {
    match answer.as_array() {
        Some(items) if !items.is_empty() => {
            let lines: Vec<String> = items.iter().map(|item| format!("      {item}")).collect();
            format!("[\n{}\n    ]", lines.join(",\n"))
        }
        _ => answer.to_string(),
    }
}
