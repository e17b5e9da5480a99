//! Whether `fast` passes bitmasks and fails mirroring every time, with every core busy.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, fs, thread};

use serde_json::Value;

fn main() {
    let runs = env::args().find_map(|it| it.parse().ok()).unwrap_or(20);
    let is_done = AtomicBool::new(false);
    let mut results: BTreeMap<String, Vec<(bool, f64)>> = BTreeMap::new();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(2, usize::from) {
            scope.spawn(|| {
                while !is_done.load(Ordering::Relaxed) {
                    std::hint::spin_loop()
                }
            });
        }
        for graded in (0..runs).flat_map(|_| grade()) {
            let speedup = graded["cases"].as_array().and_then(|it| it.last()?["speedup"].as_f64());
            let file = graded["student"].as_str().unwrap_or_default().to_owned();
            results
                .entry(file)
                .or_default()
                .push((graded["verdict"] == "pass", speedup.unwrap_or(0.0)));
        }
        is_done.store(true, Ordering::Relaxed);
    });
    for (file, results) in results {
        let passes = results.iter().filter(|(passed, _)| *passed).count();
        let (least, most) = results
            .iter()
            .fold((f64::MAX, 0.0), |(least, most), (_, it)| (it.min(least), it.max(most)));
        println!("{file:<18} passed {passes:>2} of {runs}, at {least}x to {most}x");
    }
}

fn grade() -> Vec<Value> {
    let tries = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/race");
    let class = tempfile::tempdir().expect("there is a temporary folder");
    for idea in ["bitmask", "mirror"] {
        for file in fs::read_dir(tries.join(idea)).into_iter().flatten().flatten() {
            let name = format!("{idea}-{}", file.file_name().display()).to_lowercase();
            let student = class.path().join(name.replace('.', "-"));
            fs::create_dir(&student)
                .and_then(|()| fs::copy(file.path(), student.join(file.file_name())))
                .expect("it is writable");
        }
    }
    let mut command = Command::new(env!("CARGO_BIN_EXE_queens"));
    let output =
        command.args(["grade", "--no-cache", "--format", "json"]).arg(class.path()).output();
    let results: Option<Value> = output.ok().and_then(|it| serde_json::from_slice(&it.stdout).ok());
    results.and_then(|it| it["submissions"].as_array().cloned()).unwrap_or_default()
}
