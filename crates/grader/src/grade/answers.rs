//! Expected answers, taken from an exercise's examples when they all agree.

use serde_json::Value;

use super::Grader;
use crate::course::{Case, Course, Exercise, Fixture};
use crate::intake::{Intake, Submission};
use crate::language::{Call, Work};
use crate::report::CaseResult;
use crate::run::Fault;
use crate::source::find_entry;
use crate::wording::shorten;

impl Grader {
    /// `examples` are the exercise's own. An error names the file, the case and the cure.
    pub fn fixture_from_examples(
        &self,
        course: &Course,
        exercise: &Exercise,
        examples: &Intake,
    ) -> Result<Fixture, String> {
        let cases = exercise.questions();
        let ask = |it: &Submission| {
            self.answers(it, &cases).map_err(|Fault(why)| format!("{}: {why}", it.file))
        };
        let answers =
            self.in_parallel(&examples.submissions, ask).map_err(|error| error.to_string())?;
        let answers: Vec<Vec<Value>> = answers.into_iter().collect::<Result<_, _>>()?;
        let first = answers.first().ok_or(format!(
            "{0} has no example that can run here; put a right solution in exercises/{0}/examples/",
            exercise.name
        ))?;
        for (example, theirs) in examples.submissions.iter().zip(&answers) {
            if let Some(at) = (0..cases.len()).find(|&at| first[at] != theirs[at]) {
                let [one, other] =
                    [&first[at], &theirs[at]].map(|it| shorten(&it.to_string(), 150));
                let (case, first) = (&cases[at].name, &examples.submissions[0].file);
                return Err(format!(
                    "the examples disagree on {case}: {first} gives {one}, and {} gives {other}; mend the wrong one",
                    example.file
                ));
            }
        }
        Ok(course.fixture(
            exercise,
            first.iter().cloned().zip(cases.into_iter().map(|it| it.args)).collect(),
        ))
    }

    fn answers(&self, example: &Submission, cases: &[Case]) -> Result<Vec<Value>, Fault> {
        let manifest = &example.exercise.manifest;
        let entry = example
            .exercise
            .function()
            .map(|it| find_entry(&example.entry, it))
            .transpose()
            .map_err(Fault)?;
        let call = entry.map(|it| Call { function: it.function, signature: &manifest.signature });
        let work = Work {
            entry: &example.entry,
            helpers: &[],
            call,
            memory_mib: manifest.limits.memory_mib,
        };
        let built = self.stage(manifest.limits, &work)?;
        let explain = |it: &CaseResult| {
            format!("{} Mend the example.\n{}", it.message, it.error.as_deref().unwrap_or_default())
        };
        if let Some(complaint) = built.compile()? {
            return Err(Fault(explain(&complaint)));
        }
        let returns = &manifest.signature.returns;
        let answer = |(outcome, case): (crate::run::Outcome, &Case)| match outcome.seen.offer {
            Some(answer) if returns.admits(&answer) => Ok(answer),
            Some(_) => Err(Fault(format!(
                "its answer to {} is not of type {returns}. Mend the example.",
                case.name
            ))),
            None => Err(Fault(format!(
                "it has no answer to {}. {}",
                case.name,
                explain(&outcome.result)
            ))),
        };
        built.each_alone(manifest, cases)?.into_iter().zip(cases).map(answer).collect()
    }
}
