//! From files to submissions: which exercise each answers, and which of a student's may count.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use super::identify::Identifier;
use super::walk::{File, Standing};
use super::{Submission, helpers};
use crate::course::Exercise;
use crate::roll::Why;
use crate::source::{Source, find_entry};

/// A file, an exercise that it answers, and the helpers that it needs.
pub(super) struct Answer<'a, 'f> {
    pub(super) file: &'f File,
    exercise: &'a Exercise,
    helpers: Vec<Arc<Source>>,
    is_starter: bool,
    is_named: bool,
}

/// The answers to grade, and each other file with the reason.
pub(super) fn assign<'a, 'f>(
    files: &'f [File],
    identifier: &Identifier<'a>,
) -> (Vec<Answer<'a, 'f>>, Vec<(&'f File, Why, String)>) {
    let (answers, unused) = answers(files, identifier);
    let mut left: Vec<_> = unused
        .into_iter()
        .map(|file| (file, Why::Unusable, identifier.why_not(&file.source)))
        .collect();
    let mut rivals: BTreeMap<(usize, &str), Vec<Answer>> = BTreeMap::new();
    for answer in answers {
        if let Some(refusal) = answer.exercise.refuses(answer.file.source.language) {
            left.push((answer.file, Why::Unusable, format!("In this course, {refusal}.")));
            continue;
        }
        rivals
            .entry((answer.file.origin.student, answer.exercise.name()))
            .or_default()
            .push(answer);
    }
    let mut chosen = Vec::new();
    for ((_, exercise), answers) in rivals {
        let newest: HashMap<String, u64> =
            answers.iter().map(|it| (it.file.source.name.clone(), it.file.origin.upload)).collect();
        let is_current = |it: &Answer| it.file.origin.upload >= newest[&it.file.source.name];
        // A starter that came along in a folder must not hide the work beside it.
        let rank = |it: &Answer| {
            ((it.file.origin.attempt.clone(), is_current(it)), it.holds_work(), it.is_named)
        };
        let top = answers.iter().map(rank).max().unwrap_or_default();
        for answer in answers {
            let preferred = match rank(&answer) {
                (attempt, ..) if attempt < top.0 => "a later attempt",
                (_, false, _) if top.1 => "a file with work in it",
                (_, _, false) if top.2 => "the file named for it",
                _ => {
                    chosen.push(answer);
                    continue;
                }
            };
            left.push((
                answer.file,
                Why::PassedOver,
                format!("Passed over for {exercise}, in favour of {preferred}."),
            ));
        }
    }
    (chosen, left)
}

fn answers<'a, 'f>(
    files: &'f [File],
    identifier: &Identifier<'a>,
) -> (Vec<Answer<'a, 'f>>, Vec<&'f File>) {
    let is_unclear = |file: &File| identifier.shown_by(&file.source).is_empty();
    let (mut own, mut unclear_in): (HashMap<_, Vec<&File>>, HashMap<_, Vec<&File>>) =
        Default::default();
    for file in files {
        own.entry((&file.origin.folder, file.origin.student)).or_default().push(file);
        unclear_in.entry(&file.origin.folder).or_default().extend(is_unclear(file).then_some(file));
    }
    let helpers_of = |file: &File| {
        let origin = &file.origin;
        let borrowed = unclear_in[&origin.folder]
            .iter()
            .filter(|it| origin.standing == Standing::Own && it.origin.student != origin.student);
        // Files are read oldest first, and the newest of a name is the one to use.
        let pool = own[&(&origin.folder, origin.student)].iter().rev().chain(borrowed);
        helpers::needed_by(&file.source, pool.map(|other| &other.source).collect())
    };
    let answer = |file: &'f File, exercise: &'a Exercise| Answer {
        file,
        exercise,
        helpers: helpers_of(file),
        is_starter: identifier.is_starter(&file.source, exercise),
        is_named: identifier.named_by(&file.source).is_some_and(|it| it.name == exercise.name),
    };
    let offered = || files.iter().filter(|file| file.origin.standing != Standing::Beside);
    let mut answers: Vec<Answer> = offered()
        .flat_map(|file| {
            identifier.answered_by(&file.source).into_iter().map(move |it| answer(file, it))
        })
        .collect();

    // What shows no exercise may still answer one that its attempt has no other file for.
    let slot = |file: &'f File, exercise: &'a Exercise| {
        (file.origin.student, &file.origin.attempt, exercise.name())
    };
    let answered: HashSet<_> = answers.iter().map(|it| slot(it.file, it.exercise)).collect();
    let unclear: Vec<&File> = offered().filter(|file| is_unclear(file)).collect();
    let needed = answers
        .iter()
        .flat_map(|it| it.helpers.clone())
        .chain(unclear.iter().flat_map(|file| helpers_of(file)));
    let needed: HashSet<*const Source> = needed.map(|it| Arc::as_ptr(&it)).collect();
    for file in unclear.into_iter().filter(|it| !needed.contains(&Arc::as_ptr(&it.source))) {
        let presumed =
            identifier.presumed_for(&file.source).filter(|it| !answered.contains(&slot(file, it)));
        answers.extend(presumed.map(|exercise| answer(file, exercise)));
    }
    let used: HashSet<*const Source> = answers
        .iter()
        .flat_map(|it| it.helpers.iter().chain([&it.file.source]))
        .map(Arc::as_ptr)
        .collect();
    (answers, offered().filter(|it| !used.contains(&Arc::as_ptr(&it.source))).collect())
}

impl<'a> Answer<'a, '_> {
    fn holds_work(&self) -> bool {
        let source = &self.file.source;
        let entry = self.exercise.function().and_then(|it| find_entry(source, it).ok());
        !self.is_starter
            && source.words().next().is_some()
            && !entry.is_some_and(|it| source.outline.is_stub(it.function))
    }

    pub(super) fn submitted_by(self, student: String) -> Submission<'a> {
        let Answer { file, exercise, helpers, is_starter, .. } = self;
        let (entry, is_late) = (Arc::clone(&file.source), file.origin.is_late);
        Submission {
            student,
            exercise,
            file: file.shown.clone(),
            entry,
            helpers,
            is_starter,
            is_late,
        }
    }
}
