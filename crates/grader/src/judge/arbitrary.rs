//! Whatever a harness answers or a program prints is judged, and only what is right passes.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Output, printed, returned};
use crate::course::Course;
use crate::language::LANGUAGES;

const PIECES: &str = r#"(\[|\]|\[\[|\]\]|, |,|\n| |"|"Q"|"\.Q\.\."|Q|\.|0|1|3|-1|4294967296|1e300|null|\{"other":|\}|é){0,24}"#;

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(10), failure_persistence: None, ..ProptestConfig::with_cases(1) })]

    #[test]
    fn noise_is_wrong(texts in prop::collection::vec(PIECES, 300)) {
        let course = Course::open(None, 0).unwrap();
        for exercise in course.exercises() {
            let cases = exercise.cases(LANGUAGES[0]).iter().filter(|it| !it.trivial && it.answer().is_some());
            for (case, text) in cases.take(2).flat_map(|case| texts.iter().map(move |text| (case, text))) {
                let (result, _) = match exercise.function() {
                    Some(_) => returned(&exercise.manifest, case, text.as_bytes()),
                    None => printed(&exercise.manifest, case, &Output { stdout: text, stderr: text, status: 0 }),
                };
                let is_right = case.answer() == serde_json::from_str(text).ok().as_ref();
                prop_assert!(result.failed() != is_right, "{} {}: {:?}", exercise.name, case.name, text);
            }
        }
    }
}
