//! From graded files to a report: which file counts, each student's scores, and who shares code.

use std::collections::{BTreeMap, HashMap, HashSet};

use queens_sandbox::Containment;

use super::{Assigned, Contained, Flag, Graded, Report, SCHEMA};
use crate::course::Course;
use crate::intake::Intake;
use crate::judge::round;
use crate::roll::{Ignored, Lms, Why};
use crate::wording::{counted, join};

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

        let mut report = Report {
            schema: SCHEMA,
            kit_version: env!("CARGO_PKG_VERSION").to_owned(),
            course_fingerprint: course.fingerprint(),
            seed: course.seed,
            containment: Contained::new(containment),
            samples: intake.is_samples(),
            shard: intake.shard,
            exercises: assigned.collect(),
            students: intake.students,
            submissions: graded,
            ignored: intake.ignored,
            passed_over: Vec::new(),
            folder: String::new(),
        };
        if !report.samples {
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
                "Passed over for {}, as only the best file counts. Its verdict is {}.",
                graded.exercise, graded.verdict
            );
            self.ignored.push(Ignored {
                file: graded.file.clone(),
                kind: Why::NotBest,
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
        let in_groups = self.students.iter().filter(|it| it.lms == Some(Lms::Gradescope));
        flag_identical(&mut submissions, &in_groups.map(|it| &*it.name).collect());
        self.submissions = submissions;
        self.students.sort_by(|a, b| a.name.cmp(&b.name));
        self.ignored.sort();
        self.ignored.dedup();
    }
}

/// Of those who `may_share`, the members of a group have one file between them.
fn flag_identical(submissions: &mut [Graded], may_share: &HashSet<&str>) {
    let mut codes: HashMap<(&str, &str), BTreeMap<&str, Vec<usize>>> = HashMap::new();
    for (index, graded) in submissions.iter().enumerate() {
        let Some(code) = &graded.code_sha256 else { continue };
        let hand =
            if may_share.contains(&*graded.student) { &graded.file } else { &graded.student };
        codes.entry((&graded.exercise, code)).or_default().entry(hand).or_default().push(index);
    }
    let mut flags = Vec::new();
    for hands in codes.values().filter(|it| it.len() > 1) {
        let total: usize = hands.values().map(Vec::len).sum();
        for members in hands.values() {
            let others = hands.values().filter(|it| *it != members).flatten().take(MAX_NAMED);
            let mut names: Vec<String> =
                others.map(|&it| submissions[it].student.clone()).collect();
            names.extend(
                Some(total - members.len() - names.len())
                    .filter(|&it| it > 0)
                    .map(|it| counted(it, "other")),
            );
            let message = format!(
                "Apart from comments and spacing, the same code as that of {}.",
                join(&names, "and")
            );
            flags.extend(
                members.iter().map(|&it| {
                    (it, Flag { of_classmates: true, ..Flag::new("identical", &message) })
                }),
            );
        }
    }
    submissions.iter_mut().for_each(|it| it.flags.retain(|flag| !flag.of_classmates));
    flags.into_iter().for_each(|(index, flag)| submissions[index].flags.push(flag));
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
