//! The kit as its users run it, with the real toolchains. One file per behaviour.

mod animation;
mod bad_input;
mod containment;
mod course;
mod diagnoses;
mod downloads;
mod fallbacks;
mod follow_ups;
mod gradebook;
mod intake;
mod kit;
mod machine;
mod others_failures;
mod pages;
mod regrading;
mod reports;
mod rules;
mod samples;
mod saved_otherwise;
mod scores;
mod solver;
mod student;
mod verdicts;
