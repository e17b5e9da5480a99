//! The cache, shards and overrides.

use std::fs;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::Value;

use crate::kit::{Kit, Ran, rust_count, scoring, timeless};

const GRADE: [&str; 8] =
    ["grade", "class", "--exercise", "count", "--sandbox", "available", "--format", "json"];

fn class() -> Kit {
    let kit = Kit::with_course();
    for (student, score) in [("ada", 10), ("bob", 5), ("cy", 5), ("di", 7), ("eve", 8), ("flo", 9)]
    {
        kit.write(&format!("class/{student}/count.rs"), scoring(score));
    }
    kit.write("class/gus/notes.pdf", "").write("class/README.md", "");
    kit
}

fn cached(kit: &Kit, more: &[&str]) -> Command {
    let mut command = kit.command(&[&GRADE, more].concat());
    command.env("QUEENS_CACHE_DIR", kit.path("cache"));
    command
}

/// The results, and how many of them came from the cache.
fn regrade(kit: &Kit, more: &[&str]) -> (Value, usize) {
    let ran = Ran::from(cached(kit, more).output().unwrap());
    let notice = ran.stderr.lines().find(|it| it.ends_with("from the cache."));
    (timeless(ran.json()), notice.map_or(0, |it| it.split(' ').next().unwrap().parse().unwrap()))
}

fn entries(kit: &Kit) -> Vec<std::path::PathBuf> {
    let files = fs::read_dir(kit.path("cache/results")).into_iter().flatten().flatten();
    files.filter(|it| it.file_name().len() == 64).map(|it| it.path()).collect()
}

#[test]
fn a_killed_run_resumes_and_two_at_once_agree_and_damage_is_mended() {
    let kit = class();
    let plain = regrade(&kit, &["--no-cache"]).0;
    assert!(entries(&kit).is_empty());
    let mut killed = cached(&kit, &["--jobs", "1"]);
    let mut killed = killed
        .env("TMPDIR", kit.path(""))
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    while entries(&kit).len() < 2 && killed.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(5));
    }
    killed.kill().unwrap();
    killed.wait().unwrap();
    std::thread::scope(|scope| {
        for run in [(); 2].map(|()| scope.spawn(|| regrade(&kit, &[]))) {
            let (results, hits) = run.join().unwrap();
            assert!(results == plain && hits >= 2);
        }
    });
    for entry in entries(&kit) {
        fs::write(&entry, fs::read_to_string(&entry).unwrap().replace("\"score\":", "\"score\":1"))
            .unwrap();
    }
    assert_eq!(regrade(&kit, &[]).0, plain);
    assert_eq!(regrade(&kit, &[]), (plain, 6));
}

#[test]
fn only_what_decides_a_result_is_its_key() {
    let kit = Kit::with_course();
    kit.write("class/ada/count.rs", scoring(10)).write("class/bob/count.rs", scoring(5));
    regrade(&kit, &[]);
    fs::rename(kit.path("class/bob"), kit.path("class/cy")).unwrap();
    let (results, hits) = regrade(kit.write("class/di/count.rs", scoring(6)), &[]);
    assert_eq!((&results["submissions"][1]["student"], hits), (&"cy".into(), 2));
    assert_eq!(regrade(&kit, &["--seed", "1"]).1, 0);
    assert_eq!(
        regrade(kit.edit("exercises/count/exercise.toml", "points = 10", "points = 20"), &[]).1,
        0
    );
    assert_eq!(regrade(kit.edit("fixtures/count.json", "724", "725"), &[]).1, 0);
    assert_eq!(regrade(kit.write("class/di/count.rs", scoring(7)), &[]).1, 2);
}

#[test]
fn what_the_wall_clock_ended_is_not_cached() {
    let kit = Kit::impatient();
    kit.write(
        "class/ada/count.rs",
        rust_count("std::thread::sleep(std::time::Duration::from_secs(30));"),
    );
    assert_eq!(regrade(&kit, &[]).0["submissions"][0]["verdict"], "timeout");
    assert!(entries(&kit).is_empty());
}

#[test]
fn shards_merge_into_the_plain_run() {
    let kit = class();
    let plain = regrade(&kit, &[]).0;
    for shard in 1..=3 {
        regrade(
            &kit,
            &["--shard", &format!("{shard}/3"), "--report", &format!("json={shard}.json")],
        );
    }
    let merge = |files: &[&str]| kit.run(&[&["report", "--format", "json"], files].concat());
    assert_eq!(timeless(merge(&["3.json", "1.json", "2.json"]).json()), plain);
    merge(&["1.json", "3.json"]).assert_refused(&["missing shard 2/3"]);
    merge(&["1.json", "1.json"]).assert_refused(&["shard 1/3 again"]);
    regrade(&kit, &["--shard", "2/3", "--seed", "5", "--report", "json=2.json"]);
    merge(&["1.json", "2.json", "3.json"]).assert_refused(&["different seeds"]);
    kit.edit("exercises/huge/exercise.toml", "points = 10", "points = 9");
    regrade(&kit, &["--shard", "2/3", "--report", "json=2.json"]);
    merge(&["1.json", "2.json", "3.json"]).assert_refused(&["different courses"]);
    assert_eq!(cached(&kit, &["--shard", "9/9"]).output().unwrap().status.code(), Some(0));
    kit.run(&["grade", "class", "--shard", "0/3"]).assert_refused(&["I from 1"]);
}

#[test]
fn overrides_stand_in_for_scores() {
    let kit = class();
    let grade = |csv: &str| {
        Ran::from(cached(kit.write("o.csv", csv), &["--overrides", "o.csv"]).output().unwrap())
    };
    let ran = grade(
        "Student;Exercise;Score;Reason\nBOB;count;7,5;A typo\ngus;count;10;By mail\nada;huge;1;\n",
    );
    assert_eq!(
        ran.table("students", &["score"]),
        ["10.0", "7.5", "5.0", "7.0", "8.0", "9.0", "10.0"]
    );
    assert_eq!(ran.submissions()[1]["score"], 7.5);
    assert_eq!(ran.json()["students"][1]["overrides"][0]["graded_score"], 5.0);
    for (rows, words) in [
        ("bbo,count,1,", "line 2: no student here is called `bbo`"),
        ("bob,cuont,1,", "did you mean `count`"),
        ("bob,count,lots,", "not a score"),
        ("bob,count,90,", "from 0 to 10"),
        ("bob,count,8,5,typo", "too many cells"),
        ("bob,count,1,\n\nbob,count,2,", "line 4: bob has an earlier row"),
    ] {
        grade(&format!("student,exercise,score,reason\n{rows}\n")).assert_refused(&[words]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_submission_can_neither_read_nor_write_the_cache() {
    if crate::containment::is_fully_contained() {
        let kit = Kit::new();
        let folder = kit.path("cache/results");
        let [read, write] =
            [format!("read_dir({folder:?})"), format!("write({:?}, \"\")", folder.join("forged"))];
        for (student, call) in [("reader", read), ("writer", write)] {
            kit.write(
                &format!("class/{student}/count.rs"),
                rust_count(&format!("std::fs::{call}.unwrap();")),
            );
        }
        for (mode, verdict) in [("full", "crash"), ("off", "pass")] {
            let mut command =
                kit.command(&["grade", "class", "--format", "json", "--sandbox", mode]);
            let ran =
                Ran::from(command.env("QUEENS_CACHE_DIR", kit.path("cache")).output().unwrap());
            assert_eq!(ran.table("submissions", &["verdict"]), [verdict; 2]);
        }
    }
}
