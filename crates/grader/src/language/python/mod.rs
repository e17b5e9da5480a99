//! Python 3, with its standard library only, so that every machine gives the same verdict.

use std::path::PathBuf;
use std::sync::LazyLock;

use regex::Regex;

use super::host::require_version;
use super::{Command, HARNESS, Host, Language, LazyQuery, Plan, Resolved, Staged, Toolchain, Work};
use crate::course::Signature;

pub(super) static LANGUAGE: Language = Language {
    name: "python",
    title: "Python",
    extensions: &["py"],
    grammar: || tree_sitter_python::LANGUAGE.into(),
    query: LazyQuery::new(include_str!("outline.scm")),
    declaration,
    starter: ("EXERCISE.py", include_str!("starter.txt")),
    has_main: false,
    probe: "def probe(n):\n    return n\n",
    install: "Install Python 3.8 or later, from https://www.python.org/downloads/ or with `apt install python3`.",
    resolve,
    crash_signs: &["Traceback (most recent call last)"],
    index_signs: &["IndexError"],
    import_sign: "ModuleNotFoundError",
    memory_signs: &["\nMemoryError", "Cannot allocate memory"],
    tidy: str::to_owned,
};

const TYPES: [&str; 4] = ["int", "bool", "str", "list[_]"];

fn declaration(signature: &Signature) -> String {
    let parameters =
        signature.parameter_list(|name, kind| format!("{name}: {}", kind.spell(TYPES)));
    format!(
        "def {}({parameters}) -> {}",
        signature.snake_case_name(),
        signature.returns.spell(TYPES)
    )
}

struct Python {
    program: PathBuf,
    version: String,
    readable: Vec<PathBuf>,
}

/// Prints the interpreter behind any shim or virtual environment.
const DESCRIBE: &str = "import os, sys; print(sys.version.split()[0]); \
    print(os.path.realpath(getattr(sys, '_base_executable', sys.executable)))";

fn resolve(host: &Host) -> Resolved {
    host.find(&["python3", "python", "py"], |candidate| {
        let describe = Command::new(candidate).args(["-E", "-S", "-c", DESCRIBE]);
        let [printed, _] = host.run(&describe, &[])?;
        let (version, program) = printed.trim().split_once('\n').unwrap_or_default();
        require_version(candidate, version, &[3, 8])?;
        let readable = host.installation(program.as_ref())?;
        Ok(Box::new(Python {
            readable,
            program: program.into(),
            version: format!("Python {version}"),
        }) as _)
    })
}

impl Toolchain for Python {
    fn version(&self) -> &str {
        &self.version
    }

    fn plan(&self, work: &Work, _: &Host) -> Result<Plan, String> {
        let mut files = work.staged();
        if let Some(call) = work.call {
            files[0].text = work.entry.without_drivers(call.function);
        }
        files.iter_mut().for_each(declare_utf8);
        let harness = Staged::harness(&format!("{HARNESS}.py"), include_str!("harness.py"));
        let python = Command::new(&self.program).args(["-B", "-s", "-S", "-Xutf8", &harness.name]);
        let check = python.clone().arg("check").args(files.iter().map(|file| &file.name));
        let run = match work.call {
            Some(call) => python.args(["serve", &files[0].name, &call.path(".")]),
            None => python.args(["run", &files[0].name]),
        };
        files.push(harness);
        let env = vec![("PYTHONHASHSEED".into(), "0".into())];
        Ok(Plan {
            readable: self.readable.clone(),
            files,
            check: vec![check],
            run,
            env,
            runtime_mib: 32,
            ..Plan::default()
        })
    }
}

/// The file is UTF-8 now, whatever its coding comment says.
fn declare_utf8(file: &mut Staged) {
    static CODING: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-_.a-zA-Z0-9]+").expect("it is valid")
    });
    file.text = CODING.replace(&file.text, "${1}utf-8").into_owned();
}
