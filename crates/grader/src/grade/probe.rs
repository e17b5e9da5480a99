//! The control experiment: code that is known to be right, graded like any other.

use super::Grader;
use crate::course::{Exercise, Limits};
use crate::intake::Intake;
use crate::language::{Call, LANGUAGES, Language, Work};
use crate::roll::{Ignored, Why};
use crate::run::Fault;
use crate::source::{Source, find_entry};

/// Whether one language can be graded here.
#[derive(Debug)]
pub struct Health {
    /// The language.
    pub title: &'static str,
    /// The toolchain's version, or what is wrong and how to mend it.
    pub toolchain: Result<String, String>,
}

impl Grader {
    /// Tries each language.
    pub fn health(&self) -> Result<Vec<Health>, queens_sandbox::Error> {
        self.in_parallel(LANGUAGES, |language| {
            let toolchain = self.probe(language, Limits::default()).map_err(|fault| fault.0);
            Health { title: language.title, toolchain }
        })
    }

    /// Why this language's toolchain cannot be used, if so, and how to get it.
    pub fn lacks(&self, language: &str) -> Option<String> {
        self.toolchains.get(Language::named(language)?).err()
    }

    /// Sets aside the samples that need a toolchain this machine lacks, and says which those are.
    pub fn skip_missing_toolchains(&self, samples: &mut Intake) -> Vec<String> {
        let is_used = |language: &&Language| {
            samples.submissions.iter().any(|sample| sample.entry.language == *language)
        };
        let used: Vec<&Language> = LANGUAGES.iter().copied().filter(is_used).collect();
        let lack =
            |language: &&'static Language| Some((*language, self.toolchains.get(language).err()?));
        let missing: Vec<_> =
            self.in_parallel(&used, lack).into_iter().flatten().flatten().collect();
        for (language, reason) in &missing {
            let skipped = samples.submissions.extract_if(.., |it| it.entry.language == *language);
            samples.ignored.extend(skipped.map(|it| Ignored {
                file: it.file,
                kind: Why::Unusable,
                reason: reason.clone(),
                student: None,
            }));
        }
        missing.into_iter().map(|(_, reason)| reason).collect()
    }

    /// The toolchain's version, if it can build and run right code within these limits.
    pub(super) fn probe(
        &self,
        language: &'static Language,
        limits: Limits,
    ) -> Result<String, Fault> {
        let exercise = Exercise::probe(limits);
        let name = format!("probe.{}", language.extensions[0]);
        let entry = Source::new(&name, language, language.probe.as_bytes());
        let signature = &exercise.manifest.signature;
        let function = find_entry(&entry, signature).map_err(Fault)?.function;
        let call = Some(Call { function, signature });
        let work = Work { entry: &entry, helpers: &[], call, memory_mib: limits.memory_mib };
        let run = self.build_and_run(&exercise, &work)?;
        if run.first_failure().is_some() {
            self.sandbox.scratch()?.check_space()?;
        }
        let version = self.toolchains.get(language).map_err(Fault)?.version();
        match run.first_failure() {
            None => Ok(version.to_owned()),
            Some(failure) => Err(Fault(format!(
                "{version} fails here even on the kit's own test program. {} {}\n{}",
                failure.message,
                language.install,
                failure.error.as_deref().unwrap_or_default(),
            ))),
        }
    }
}
