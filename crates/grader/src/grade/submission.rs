//! One submission, from its source to its result.

use super::Grader;
use crate::course::{Exercise, Limits};
use crate::diagnose::diagnose;
use crate::inspect::{Breaches, check_rules, hard_coded};
use crate::intake::Submission;
use crate::judge::{qualify_praise, score};
use crate::language::{Call, Work};
use crate::report::{CaseResult, Graded, Verdict};
use crate::run::{Built, DOES_NOT_COMPILE, Fault, Run};
use crate::source::{Entry, Source, find_entry};

const NOT_STARTED: &str = "Nothing has been written yet. Fill in the starter, and grade it again.";

impl Grader {
    /// The result says nothing of whose it is, so that it can be cached.
    pub(super) fn grade_submission(&self, submission: &Submission) -> Graded {
        let (exercise, source) = (submission.exercise, &*submission.entry);
        let entry = exercise.function().map(|signature| find_entry(source, signature)).transpose();
        let mut notes = Vec::new();
        if let Ok(Some(Entry { function, is_guessed: true })) = &entry {
            let (used, wanted) =
                (&function.name, (source.language.declaration)(&exercise.manifest.signature));
            notes.push(format!(
                "Graded `{used}`, the only function that fits; the exercise asks for `{wanted}`."
            ));
        }
        let refusal = refuse_unbuilt(submission, &entry);
        if let Ok(Some(Entry { function, .. })) = &entry
            && source.outline.is_stub(function)
            && source
                .outline
                .functions
                .iter()
                .filter(|it| it.name == function.name && it.owners == function.owners)
                .count()
                > 1
        {
            let line = source.line_of(function.name_range.start);
            notes.push(format!("`{}` is defined twice, and the one that counts, at line {line}, is empty. Delete that one.", function.name));
        }
        let toolchain =
            refusal.is_none().then(|| self.toolchains.get(source.language).ok()).flatten();
        let assessed = match refusal {
            Some(refusal) => {
                Ok((Run::halted(exercise.cases(source.language), refusal), Breaches::default()))
            }
            None => self
                .run_submission(submission, &entry)
                .and_then(|run| Ok((run, self.inspect(submission, &entry)?))),
        };
        let (run, breaches) = assessed.unwrap_or_else(|Fault(cause)| {
            let ungraded = CaseResult::new(Verdict::Ungraded, cause.trim_end());
            (Run::halted(exercise.cases(source.language), ungraded), Breaches::default())
        });
        notes.extend(breaches.notes);

        let keeps_state = run.state_kept.is_some();
        let diagnoses = diagnose(exercise, &run, source.language);
        let verdicts: Vec<Verdict> = run.outcomes.iter().map(|it| it.result.verdict).collect();
        let named = run.outcomes.into_iter().zip(exercise.cases(source.language));
        let mut cases: Vec<CaseResult> = named
            .map(|(outcome, case)| CaseResult {
                name: case.name.clone(),
                hidden: case.hidden,
                ..outcome.result
            })
            .chain(run.state_kept)
            .collect();
        qualify_praise(&mut cases);
        cases[0].is_fickle |= breaches.is_fickle;
        let verdict =
            cases.iter().find(|case| case.failed()).map_or(Verdict::Pass, |it| it.verdict);
        Graded {
            student: String::new(),
            exercise: exercise.name.clone(),
            language: source.language.name.to_owned(),
            file: String::new(),
            line: entry.ok().flatten().map_or(1, |it| source.line_of(it.function.name_range.start)),
            verdict,
            score: (verdict != Verdict::Ungraded).then(|| {
                score(
                    exercise.points(),
                    exercise.cases(source.language),
                    &verdicts,
                    keeps_state,
                    breaches.penalty,
                )
            }),
            max_score: exercise.manifest.points,
            diagnoses,
            flags: breaches.flags,
            notes,
            cases,
            code_sha256: None,
            sources: Vec::new(),
            sha256: source.sha256.clone(),
            toolchain: toolchain.map(|it| it.version().to_owned()),
        }
    }

    fn inspect(&self, submission: &Submission, entry: &Found) -> Result<Breaches, Fault> {
        let Submission { exercise, entry: source, .. } = submission;
        let sources: Vec<&Source> = submission.sources().collect();
        let host = &self.toolchains.host;
        let mut breaches =
            check_rules(&exercise.manifest.rules, &sources, &self.tools, host).map_err(Fault)?;
        if let Ok(entry) = entry {
            breaches.flags.extend(hard_coded(
                exercise.cases(source.language),
                &sources,
                entry.map(|it| it.function),
            ));
        }
        Ok(breaches)
    }

    fn run_submission(&self, submission: &Submission, entry: &Found) -> Result<Run, Fault> {
        let (exercise, source) = (submission.exercise, &*submission.entry);
        let (signature, limits) = (&exercise.manifest.signature, exercise.manifest.limits);
        let call = entry
            .as_ref()
            .ok()
            .and_then(|it| Some(Call { function: it.as_ref()?.function, signature }));
        let work = Work {
            entry: source,
            helpers: &submission.helpers,
            call,
            memory_mib: limits.memory_mib,
        };
        let mut run = match entry {
            Ok(_) => self.build_and_run(exercise, &work)?,
            // A syntax error may be what hides the function, and the compiler explains those best.
            Err(missing) => {
                let built = self.stage(limits, &work)?;
                let complaint =
                    built.compile()?.or(built.check_syntax()?).filter(|it| it.location.is_some());
                let missing = CaseResult::new(Verdict::CompileError, missing);
                return Ok(Run::halted(
                    exercise.cases(source.language),
                    complaint.unwrap_or(missing),
                ));
            }
        };
        // Nothing shows that the code ever ran, nor points into it: is it the machine?
        let has_run = run.outcomes.iter().any(|outcome| match call {
            Some(_) => outcome.answered,
            None => outcome.result.verdict == Verdict::Pass,
        });
        if !has_run && run.first_failure().is_some_and(|failure| failure.location.is_none()) {
            self.probe(source.language, limits)?;
            let failure = &mut run.outcomes[0].result;
            if call.is_some() && failure.message == DOES_NOT_COMPILE && failure.error.is_none() {
                let wanted = (source.language.declaration)(signature);
                failure.message +=
                    &format!(" The grader could not call the function: declare it as `{wanted}`.");
            }
        }
        // A toolchain can also break between two cases.
        let is_unexplained = |it: &CaseResult| {
            it.location.is_none() && (it.verdict == Verdict::Crash || it.error.is_some())
        };
        if has_run && run.outcomes.iter().map(|it| &it.result).any(is_unexplained) {
            self.probe(source.language, limits)?;
        }
        Ok(run)
    }

    pub(super) fn stage(&self, limits: Limits, work: &Work) -> Result<Built<'_>, Fault> {
        let language = work.entry.language;
        let toolchain = self.toolchains.get(language).map_err(Fault)?;
        let plan = toolchain.plan(work, &self.toolchains.host).map_err(Fault)?;
        Built::stage(&self.sandbox, language, limits, plan)
    }

    /// The exercise's starter, in the language of `rival`, and with time to spare on a slow machine.
    fn build_starter(&self, exercise: &Exercise, rival: &Work) -> Result<Built<'_>, Fault> {
        let (language, signature) = (rival.entry.language, &exercise.manifest.signature);
        let broken = || {
            Fault(format!(
                "The course has no working {} starter to time the work against. Add one.",
                language.title
            ))
        };
        let (name, bytes) = exercise.starter(language.name).ok_or_else(broken)?;
        let entry = Source::new(name, language, bytes);
        let call = Some(Call {
            function: find_entry(&entry, signature).map_err(|_| broken())?.function,
            signature,
        });
        let limits = Limits {
            case_seconds: 20.0 * exercise.manifest.limits.case_seconds,
            ..exercise.manifest.limits
        };
        let built = self.stage(limits, &Work { entry: &entry, helpers: &[], call, ..*rival })?;
        built.compile()?.map_or(Ok(built), |_| Err(broken()))
    }

    pub(super) fn build_and_run(&self, exercise: &Exercise, work: &Work) -> Result<Run, Fault> {
        let (manifest, cases) = (&exercise.manifest, exercise.cases(work.entry.language));
        let (shown, hidden) = exercise.shown_and_hidden(work.entry.language);
        let built = self.stage(manifest.limits, work)?;
        if let Some(complaint) = built.compile()? {
            return Ok(Run::halted(cases, complaint));
        }
        let mut run = match work.call {
            Some(_) => {
                let is_race = cases.iter().any(|case| case.speedup.is_some());
                let starter = is_race.then(|| self.build_starter(exercise, work)).transpose()?;
                built.call(manifest, shown, starter.as_ref())?
            }
            None => built.run(manifest, shown, work.sources().any(Source::takes_arguments))?,
        };
        let has_passed = run.outcomes.iter().any(|outcome| outcome.result.verdict == Verdict::Pass);
        let has_crashed = run
            .first_failure()
            .is_some_and(|it| matches!(it.verdict, Verdict::Crash | Verdict::Wrong));
        let complaint = if has_crashed && !has_passed { built.check_syntax()? } else { None };
        if let Some(complaint) = complaint {
            return Ok(Run::halted(cases, complaint));
        }
        // Last of all, so that nothing which they leave in the scratch folder can be shown.
        run.outcomes.extend(built.each_alone(manifest, hidden)?);
        Ok(run)
    }
}

/// The function to call, none for a program, or why it was not found.
type Found<'a> = Result<Option<Entry<'a>>, String>;

/// The verdicts that need no toolchain.
fn refuse_unbuilt(submission: &Submission, entry: &Found) -> Option<CaseResult> {
    let source = &*submission.entry;
    let outline = &source.outline;
    let main = outline.functions.iter().find(|function| function.name == "main");
    let refuse = |message: &str| Some(CaseResult::new(Verdict::CompileError, message));
    let is_stub = match entry {
        Ok(Some(entry)) => outline.is_stub(entry.function),
        Ok(None) => source.language.has_main && main.is_some_and(|main| outline.is_stub(main)),
        Err(_) => false,
    };
    match entry {
        _ if source.refusal.is_some() => refuse(source.refusal?),
        _ if submission.is_starter || is_stub => {
            Some(CaseResult::new(Verdict::NotStarted, NOT_STARTED))
        }
        _ if outline.has_errors => None,
        Err(missing) if outline.tokens.is_empty() => {
            refuse(&format!("The file holds no code. {missing}"))
        }
        Err(missing) => refuse(missing),
        Ok(_) if outline.tokens.is_empty() => refuse("The file holds no code."),
        Ok(None) if source.language.has_main && main.is_none() => refuse(
            "This exercise is a whole program, and the file has no `main` function. Add one.",
        ),
        Ok(_) => None,
    }
}
