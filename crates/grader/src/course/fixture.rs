//! `fixtures/NAME.json`: the expected answers, read back or written from the solver.

use queens_solver::{Error, Puzzle, fast::Counter, one_solution, solutions};
use serde::Deserialize;
use serde_json::{Value, json};

use super::files::{self, Files};
use super::manifest::{Checker, Manifest, Problem};
use super::{Case, Course, CourseError, Exercise, Type};
use crate::judge::Placement;

const SCHEMA: u32 = 1;
const CURE: &str =
    "the `fixtures` command writes it afresh, and --exercise grades others meanwhile";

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

impl Exercise {
    /// Whether its answers are to be had from `Grader::fixture_from_examples`.
    pub fn asks_examples(&self) -> bool {
        self.manifest.answers == Some(Problem::Examples)
    }

    /// The arguments that its fixture answers, each once.
    pub(crate) fn questions(&self) -> Vec<Case> {
        let mut cases: Vec<Case> = Vec::new();
        for entry in self.manifest.cases().filter(|it| it.prints.is_none() && it.draw.is_none()) {
            if cases.iter().all(|it| it.args != entry.args) {
                cases.push(Case {
                    name: self.manifest.case_name(entry),
                    args: entry.args.clone(),
                    ..Case::default()
                });
            }
        }
        cases
    }
}

impl Course {
    /// `None` unless the exercise takes its answers from the solver.
    pub fn fixture_from_solver(&self, exercise: &Exercise) -> Result<Option<Fixture>, CourseError> {
        let Some(problem) = exercise.manifest.answers.filter(|_| !exercise.asks_examples()) else {
            return Ok(None);
        };
        let answered = exercise
            .questions()
            .into_iter()
            .map(|case| Ok((solve(problem, &case.args[0])?, case.args)));
        let cases = answered.collect::<Result<Vec<_>, String>>().map_err(|problem| {
            self.files.broken(&files::manifest(&exercise.name), None, problem)
        })?;
        Ok(Some(self.fixture(exercise, cases)))
    }

    /// From each answer and its arguments.
    pub(crate) fn fixture(&self, exercise: &Exercise, cases: Vec<(Value, Vec<Value>)>) -> Fixture {
        let line = |(expected, args): &(Value, Vec<Value>)| {
            format!("    {{\"args\": {}, \"expected\": {}}}", json!(args), layout(expected))
        };
        let lines: Vec<String> = cases.iter().map(line).collect();
        let text = format!(
            "{{\n  \"schema\": {SCHEMA},\n  \"cases\": [\n{}\n  ]\n}}\n",
            lines.join(",\n")
        );
        let path = files::fixture(&exercise.name);
        Fixture {
            is_current: self.files.text(&path).is_ok_and(|current| current == text),
            path,
            text,
        }
    }
}

fn solve(problem: Problem, argument: &Value) -> Result<Value, String> {
    let n = argument.as_u64().unwrap_or(0) as usize;
    let answer = match (problem, Placement::from_square(argument)) {
        (Problem::Solvable, Some(given)) => Puzzle::new(given.n, given.queens, Vec::new())
            .map(|it| json!(it.solutions().next().is_some())),
        (Problem::Examples, _) => Ok(Value::Null),
        (Problem::Solvable, None) => one_solution(n).map(|board| json!(board.is_some())),
        // Past these, a count takes minutes, and a list of boards is longer than a reply may be.
        (Problem::Count, _) if n > 17 => Err(Error::TooLarge { n, max: 17 }),
        (Problem::Boards, _) if n > 11 => Err(Error::TooLarge { n, max: 11 }),
        (Problem::Count, _) => Counter::default().count(n).map(|count| json!(count)),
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
