//! From graded files to a report: which file counts, each student's scores, and who shares code.

use std::collections::HashMap;

use queens_sandbox::Containment;

use super::{Assigned, Contained, Flag, Graded, Ignored, PASSED_OVER, Report, SCHEMA};
use crate::course::Course;
use crate::intake::Intake;
use crate::judge::round;
use crate::wording::{counted, join};

pub(crate) const IDENTICAL: &str = "identical";
pub(crate) const LIKE_AN_EXAMPLE: &str =
    "Apart from comments and spacing, this is one of the course's own examples.";
pub(super) const ONLY_THE_BEST: &str = "as only the best file counts";
const MAX_NAMED: usize = 5;

impl Report {
    /// `graded` is in the intake's order.
    pub(crate) fn new(
        course: &Course,
        containment: &Containment,
        intake: Intake,
        graded: Vec<Graded>,
    ) -> Report {
        let assigned = intake
            .assignment
            .iter()
            .map(|it| Assigned { exercise: it.name.clone(), max_score: it.points() });
        let is_samples = intake.is_samples();
        let mut report = Report {
            schema: SCHEMA,
            kit_version: env!("CARGO_PKG_VERSION").to_owned(),
            course_fingerprint: course.fingerprint(),
            seed: course.seed,
            containment: Contained::new(containment),
            shard: intake.shard,
            exercises: assigned.collect(),
            students: intake.students,
            submissions: graded,
            ignored: intake.ignored,
            passed_over: Vec::new(),
            folder: String::new(),
        };
        if !is_samples {
            report.keep_the_best();
            report.add_up();
            report.settle();
        }
        report
    }

    /// Of equals, the first counts. An ungraded file might be the best, unless another has full marks.
    fn keep_the_best(&mut self) {
        let merit = |it: &Graded| (it.score == Some(it.max_score), it.score.unwrap_or(f64::MAX));
        for mut graded in std::mem::take(&mut self.submissions) {
            let Some(best) = self
                .submissions
                .last_mut()
                .filter(|it| (&it.student, &it.exercise) == (&graded.student, &graded.exercise))
            else {
                self.submissions.push(graded);
                continue;
            };
            if merit(&graded) > merit(best) {
                std::mem::swap(&mut graded, best);
            }
            let reason = format!(
                "{PASSED_OVER} for {}, {ONLY_THE_BEST}. Its verdict is {}.",
                graded.exercise, graded.verdict
            );
            self.ignored.push(Ignored {
                file: graded.file.clone(),
                reason,
                student: Some(graded.student.clone()),
            });
            self.passed_over.push(graded);
        }
    }

    fn add_up(&mut self) {
        let index: HashMap<(String, String), usize> = self
            .submissions
            .iter()
            .map(|it| (it.student.clone(), it.exercise.clone()))
            .zip(0..)
            .collect();
        for student in &mut self.students {
            for Assigned { exercise, max_score } in &self.exercises {
                let graded = index
                    .get(&(student.name.clone(), exercise.clone()))
                    .map(|&at| &mut self.submissions[at]);
                // A file that could not be read might have done better.
                let mut score = graded
                    .as_ref()
                    .map_or(Some(0.0), |it| it.score)
                    .filter(|score| !student.is_unread || score == max_score);
                if let Some(decision) =
                    student.overrides.iter_mut().find(|it| it.exercise == *exercise)
                {
                    decision.graded_score = score.replace(decision.score);
                    graded.into_iter().for_each(|it| it.score = score);
                }
                student.scores.insert(exercise.clone(), score);
            }
            student.score = student.scores.values().copied().sum::<Option<f64>>().map(round);
            student.max_score = round(self.exercises.iter().map(|it| it.max_score).sum());
        }
    }

    /// What depends on the whole class, and so is done again when parts are merged.
    pub(super) fn settle(&mut self) {
        let mut submissions = std::mem::take(&mut self.submissions);
        submissions.sort_by(|a, b| self.place_of(a).cmp(&self.place_of(b)));
        flag_identical(&mut submissions);
        self.submissions = submissions;
        self.students.sort_by(|a, b| a.name.cmp(&b.name));
        self.ignored.sort();
        self.ignored.dedup();
    }
}

fn flag_identical(submissions: &mut [Graded]) {
    let mut groups: HashMap<(String, String), Vec<usize>> = HashMap::new();
    for (index, graded) in submissions.iter_mut().enumerate() {
        graded.flags.retain(|flag| flag.id != IDENTICAL || flag.message == LIKE_AN_EXAMPLE);
        if let Some(code) = &graded.code_sha256 {
            groups.entry((graded.exercise.clone(), code.clone())).or_default().push(index);
        }
    }
    for group in groups.into_values() {
        for &index in &group {
            // The members of a group hand in one file between them.
            let mut others = group
                .iter()
                .map(|&it| &submissions[it])
                .filter(|it| it.file != submissions[index].file);
            let mut names: Vec<String> =
                others.by_ref().take(MAX_NAMED).map(|it| it.student.clone()).collect();
            names.extend(Some(others.count()).filter(|&it| it > 0).map(|it| counted(it, "other")));
            if !names.is_empty() {
                let message = format!(
                    "Apart from comments and spacing, the same code as that of {}.",
                    join(&names, "and")
                );
                submissions[index].flags.push(Flag::new(IDENTICAL, message));
            }
        }
    }
}

impl Contained {
    fn new(containment: &Containment) -> Contained {
        let layers: Vec<String> =
            containment.layers.iter().map(|it| it.name().to_owned()).collect();
        let level = match layers.is_empty() {
            _ if containment.is_full() => "full",
            true => "off",
            false => "partial",
        };
        Contained { level: level.to_owned(), layers }
    }
}
