//! What one would do without the kit: compile a `count` and run it for N=1 to 10, with the
//! toolchain already resolved, the kit's flags, and warm caches.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

pub(crate) const FILES: [&str; 6] =
    ["count.py", "Count.java", "count.go", "count.rs", "count.cpp", "count.js"];
const JVM: &str = "-XX:+UseSerialGC -XX:ActiveProcessorCount=1 -XX:-UsePerfData -Xss8m";

pub(crate) static PYTHON: LazyLock<String> =
    LazyLock::new(|| output("python3", &["-c", "import sys; print(sys.executable)"]));
static RUSTC: LazyLock<String> =
    LazyLock::new(|| output("rustc", &["--print", "sysroot"]) + "/bin/rustc");

fn output(program: &str, args: &[&str]) -> String {
    let output = Command::new(program).args(args).output().expect("the toolchain is installed");
    String::from_utf8_lossy(&output.stdout).trim().to_owned()
}

/// The worked example, changed by `serial` so that no compiler's cache has seen it.
pub(crate) fn submission(file: &str, serial: u64) -> String {
    let examples = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../exercises/count/examples");
    let code = fs::read_to_string(examples.join(file)).expect("the example exists");
    code + &match file {
        "count.py" | "count.js" => format!("serial = {serial};\n")
            .replace("serial", if file == "count.js" { "let serial" } else { "serial" }),
        "Count.java" => format!("class Serial {{ long serial = {serial}L; }}\n"),
        "count.go" => format!("var serial = {serial}\n"),
        "count.rs" => format!("pub const SERIAL: u64 = {serial};\n"),
        _ => format!("long long serial = {serial};\n"),
    }
}

/// Builds and runs `code` in `folder`, with a `main` that prints the ten counts.
pub(crate) fn run(file: &str, code: &str, folder: &Path) {
    let javac =
        format!("-J{} -J-XX:TieredStopAtLevel=1 -proc:none Count.java", JVM.replace(' ', " -J"));
    let java = format!("{JVM} Main");
    let (main, steps): (&str, &[(&str, &str)]) = match file {
        "count.py" => {
            ("for n in range(1, 11): print(count_n_queens(n))", &[(&PYTHON, "-B -s -S count.py")])
        }
        "Count.java" => (
            "class Main { public static void main(String[] a) { for (int n = 1; n <= 10; n++) System.out.println(new Count().countNQueens(n)); } }",
            &[("javac", &javac), ("java", &java)],
        ),
        "count.go" => (
            "func main() { for n := 1; n <= 10; n++ { fmt.Println(countNQueens(n)) } }",
            &[("go", "build -ldflags=-s -o program count.go"), ("./program", "")],
        ),
        "count.rs" => (
            "fn main() { for n in 1..=10 { println!(\"{}\", count_n_queens(n)); } }",
            &[
                (
                    &RUSTC,
                    "-O --edition=2021 -Ccodegen-units=1 -Cstrip=debuginfo count.rs -o program",
                ),
                ("./program", ""),
            ],
        ),
        "count.cpp" => (
            "#include <cstdio>\nint main() { for (int n = 1; n <= 10; n++) printf(\"%d\\n\", countNQueens(n)); }",
            &[
                (
                    "g++",
                    "-std=gnu++20 -O2 -pthread -pipe -D_GLIBCXX_ASSERTIONS count.cpp -o program",
                ),
                ("./program", ""),
            ],
        ),
        _ => (
            "for (let n = 1; n <= 10; n++) console.log(countNQueens(n));",
            &[("node", "--v8-pool-size=1 count.js")],
        ),
    };
    let code = code.replace("package main", "package main; import \"fmt\"");
    fs::write(folder.join(file), format!("{code}\n{main}\n")).expect("the folder is writable");
    let mut printed = Vec::new();
    for (program, args) in steps {
        let mut command = Command::new(program);
        command.args(args.split_whitespace()).current_dir(folder).stderr(Stdio::inherit());
        printed = command.output().expect("the toolchain is installed").stdout;
    }
    assert!(printed.ends_with(b"724\n"), "{file}");
}
