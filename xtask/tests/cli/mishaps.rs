//! A full disk, a read-only folder, a closed pipe and a vanishing toolchain cost no points and no file.

#![cfg(target_os = "linux")]

use std::process::{Command, Stdio};

use crate::kit::{Kit, Ran, files_in, has, needs, rust_count, shipped};
use crate::machine::script;

/// Runs a shell script that may mount things for itself alone, with the kit as `$0`.
fn with_own_mounts(kit: &Kit, script: &str) -> Option<Ran> {
    let can_mount = Command::new("unshare")
        .args(["--mount", "true"])
        .output()
        .is_ok_and(|it| it.status.success());
    let mut shell = kit.other_program("unshare");
    shell.args(["--mount", "sh", "-c", script, env!("CARGO_BIN_EXE_queens")]);
    needs("a mount namespace", can_mount).then(|| shell.output().unwrap().into())
}

#[test]
fn a_full_disk_is_not_charged_to_the_student() {
    let kit = Kit::new();
    kit.write("count.rs", rust_count("")).write("tmp/.keep", "");
    assert_eq!(kit.grade(&["count.rs"]).status, 0);
    // No room for the source, and then none for the program.
    for size in ["4k", "128k"] {
        let script = format!(
            "mount -t tmpfs -o size={size} tmpfs tmp && TMPDIR=$PWD/tmp exec $0 grade count.rs --no-cache --format json"
        );
        let Some(ran) = with_own_mounts(&kit, &script) else { return };
        assert_eq!((ran.status, &ran.only()["verdict"]), (2, &"ungraded".into()), "{}", ran.stdout);
        assert!(ran.stdout.contains("free some space"), "{}", ran.stdout);
    }
    let liar = kit.grade_one("liar.rs", rust_count(r#"panic!("No space left on device");"#));
    assert_eq!(liar["verdict"], "crash");
}

#[test]
fn a_full_disk_keeps_the_earlier_report_and_leaves_no_half_of_a_folder() {
    let kit = Kit::new();
    kit.write("count.rs", rust_count("")).write("out/.keep", "");
    let script = r#"mount -t tmpfs -o size=4k tmpfs out; echo '{"kit_version"' > out/r.json
        $0 grade count.rs --report json=out/r.json --report html=out/r.html; echo "status $?"; $0 init out/course; echo "status $?"
        cat out/r.json; find out -type f"#;
    let Some(ran) = with_own_mounts(&kit, script) else { return };
    assert!(
        ran.stdout.starts_with("pass")
            && ran.stdout.ends_with("status 2\nstatus 2\n{\"kit_version\"\nout/r.json\n"),
        "{}",
        ran.stdout
    );
    assert_eq!(ran.stderr.matches("has room").count(), 2, "{}", ran.stderr);
}

#[test]
fn a_read_only_folder_is_graded_all_the_same() {
    let kit = Kit::new();
    kit.write("desk/submissions/count.rs", rust_count("")).write("desk/cache/.keep", "");
    let script = "mount --bind desk desk && mount -o remount,bind,ro desk && cd desk && export QUEENS_CACHE_DIR=$PWD/cache
        for command in grade 'hint count' 'start boards --lang rust'; do $0 $command; echo \"status $?\"; done";
    let Some(ran) = with_own_mounts(&kit, script) else { return };
    let statuses: Vec<&str> =
        ran.stdout.lines().filter_map(|it| it.strip_prefix("status ")).collect();
    assert_eq!(statuses, ["0", "0", "2"], "{}", ran.stderr);
    assert!(
        ran.stdout.starts_with("pass")
            && ran.stdout.contains("Hint 1")
            && ran.stderr.contains("writable")
    );
    assert_eq!(files_in(&kit.path("desk")).len(), 2);
}

#[test]
fn a_closed_pipe_loses_no_report_and_changes_no_status() {
    let kit = Kit::new();
    kit.write("count.rs", rust_count(""));
    for args in [
        &["grade", "count.rs", "--report", "json=r.json"][..],
        &["report", "r.json", "--format", "html"],
        &["list"],
        &["compare", "5"],
        &["count", "9"],
    ] {
        let closed = || Stdio::from(std::io::pipe().unwrap().1);
        assert_eq!(
            kit.command(args).stdout(closed()).stderr(closed()).status().unwrap().code(),
            Some(0),
            "{args:?}"
        );
    }
    assert!(kit.read("r.json").contains("\"verdict\": \"pass\""));
}

#[test]
fn a_toolchain_that_vanishes_between_cases_leaves_the_work_ungraded() {
    if !has("python") {
        return;
    }
    // It works for the first few cases, and then it is gone, or half of it is.
    for breakage in ["rm \"$0\"", "echo 'Fatal Python error: no codecs' >&2; exit 1"] {
        let kit = Kit::new();
        let real = Command::new("python3")
            .args(["-c", "import sys; print(sys.executable, end='')"])
            .output()
            .unwrap()
            .stdout;
        let (real, stub) = (String::from_utf8(real).unwrap(), kit.path("bin/python3"));
        let body = format!(
            "PATH=/usr/bin:/bin; case $* in *_base_executable*) printf '3.11.0\\n%s\\n' \"$0\"; exit;; esac
            echo >> {0}.runs; [ $(wc -l < {0}.runs) -lt 4 ] || {{ {breakage}; }}; exec {real} \"$@\"",
            stub.display()
        );
        script(&kit, "bin/python3", &body);
        kit.write("work/script.py", shipped("script/examples/script.py"));
        let mut command =
            kit.command(&["grade", "work", "--format", "json", "--sandbox", "off", "--no-cache"]);
        let ran = Ran::from(command.env("PATH", kit.path("bin")).output().unwrap());
        assert_eq!(
            (ran.status, ran.table("submissions", &["verdict", "score"])),
            (2, vec!["ungraded null".into()]),
            "{}",
            ran.stdout
        );
        assert!(kit.read("bin/python3.runs").len() >= 4);
    }
}
