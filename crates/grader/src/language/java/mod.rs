//! Java. The harness works by reflection, so it is compiled once and javac sees only the learner.

use std::env;
use std::path::{Path, PathBuf};

use super::host::{require_version, write};
use super::{
    Command, Host, Language, LazyQuery, Plan, Resolved, Staged, Toolchain, Work, keep_lines,
};
use crate::course::{Signature, Type};
use crate::source::{Function, Role, Source};

pub(super) static LANGUAGE: Language = Language {
    name: "java",
    title: "Java",
    extensions: &["java"],
    grammar: || tree_sitter_java::LANGUAGE.into(),
    query: LazyQuery::new(include_str!("outline.scm")),
    declaration,
    starter: ("CLASS.java", include_str!("starter.txt")),
    has_main: true,
    probe: "class Probe { static int probe(int n) { return n; } }",
    install: "Install a JDK, version 11 or later, from https://adoptium.net/ or with `apt install default-jdk`.",
    resolve,
    crash_signs: &["Exception in thread \""],
    index_signs: &["IndexOutOfBoundsException"],
    import_sign: " does not exist",
    memory_signs: &["java.lang.OutOfMemoryError"],
    tidy,
};

const HARNESS_SOURCE: &str = include_str!("QueensHarness.java");
const CLASS_ARCHIVE: &str = "javac.jsa";
/// What LeetCode imports unasked.
const IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; ";
/// Without these, the number of cores and the locale would change verdicts and messages.
const JVM_FLAGS: [&str; 7] = [
    "-XX:+UseSerialGC",
    "-XX:ActiveProcessorCount=1",
    "-XX:-UsePerfData",
    "-Xss8m",
    "-Duser.language=en",
    "-Dfile.encoding=UTF-8",
    "-Djava.io.tmpdir=.",
];

fn declaration(signature: &Signature) -> String {
    let spell = |kind: &Type| match kind {
        Type::List(_) => kind.spell(["Integer", "Boolean", "String", "List<_>"]),
        _ => kind.spell(["int", "boolean", "String", ""]),
    };
    let parameters = signature.parameter_list(|name, kind| format!("{} {name}", spell(kind)));
    format!("{} {}({parameters})", spell(&signature.returns), signature.camel_case_name())
}

fn tidy(text: &str) -> String {
    let noise = ["at java.base/", "at jdk.", "QueensHarness", "Note: "];
    keep_lines(text, |line| !noise.iter().any(|it| line.contains(it)))
}

struct Jdk {
    home: PathBuf,
    version: String,
    harness: PathBuf,
    readable: Vec<PathBuf>,
}

fn tool(home: &Path, name: &str) -> PathBuf {
    home.join("bin").join(format!("{name}{}", env::consts::EXE_SUFFIX))
}

fn resolve(host: &Host) -> Resolved {
    // Starting from javac passes over a runtime that has no compiler.
    host.find(&["javac"], |javac| {
        let real = dunce::canonicalize(javac).map_err(|error| error.to_string())?;
        let java = |javac: &Path| javac.with_file_name(format!("java{}", env::consts::EXE_SUFFIX));
        let java = Some(java(&real)).filter(|it| it.is_file()).unwrap_or_else(|| java(javac));
        let describe =
            Command::new(&java).args(JVM_FLAGS).args(["-XshowSettings:properties", "-version"]);
        let [_, settings] = host.run(&describe, &[])?;
        let setting = |name: &str| {
            settings.lines().find_map(|line| line.trim().strip_prefix(name)).unwrap_or_default()
        };
        let (home, version) = (setting("java.home = "), setting("java.version = "));
        require_version(&java, version, &[11])?;
        let mut readable = host.installation(&tool(Path::new(home), "java"))?;
        readable.extend(linked_settings(Path::new(home)));
        let harness =
            host.prepared("java", &[home, version, CLASS_ARCHIVE, HARNESS_SOURCE], |folder| {
                let source = write(folder, "QueensHarness.java", HARNESS_SOURCE)?;
                let compile = |javac: Command| {
                    host.run(&javac.arg("-d").arg(folder).arg(&source), &[]).map(drop)
                };
                let archiving =
                    compiler(Path::new(home)).arg(class_archive("ArchiveClassesAtExit", folder));
                compile(archiving).or_else(|_| compile(compiler(Path::new(home))))
            })?;
        readable.push(harness.clone());
        Ok(Box::new(Jdk {
            readable,
            home: home.into(),
            version: format!("Java {version}"),
            harness,
        }) as _)
    })
}

/// Distributions move the JDK's settings to /etc, and conda keeps its libraries two folders up.
fn linked_settings(home: &Path) -> Vec<PathBuf> {
    let in_etc = |file: &str| {
        let real = dunce::canonicalize(home.join(file)).ok()?;
        real.ancestors().find(|it| it.parent() == Some(Path::new("/etc"))).map(Path::to_owned)
    };
    let libraries = home.parent().filter(|_| home.ends_with("lib/jvm")).map(Path::to_owned);
    ["conf/security/java.security", "lib/jvm.cfg"]
        .into_iter()
        .filter_map(in_etc)
        .chain(libraries)
        .collect()
}

/// From JDK 13, a snapshot of javac's loaded classes halves its start-up.
fn class_archive(option: &str, folder: &Path) -> String {
    format!("-J-XX:{option}={}", folder.join(CLASS_ARCHIVE).display())
}

fn compiler(home: &Path) -> Command {
    Command::new(tool(home, "javac"))
        .args(JVM_FLAGS.map(|flag| format!("-J{flag}")))
        .args(["-J-XX:TieredStopAtLevel=1", "-J-Xlog:disable", "-J-Xms32m", "-J-Xmx512m"])
        .args(["-encoding", "UTF-8", "-proc:none", "-nowarn", "-Xmaxerrs", "5"])
}

impl Toolchain for Jdk {
    fn version(&self) -> &str {
        &self.version
    }

    fn plan(&self, work: &Work, _: &Host) -> Result<Plan, String> {
        let mut files = work.staged();
        for (file, source) in files.iter_mut().zip(work.sources()) {
            adapt(file, source, work.call.is_some());
        }
        let archive = self
            .harness
            .join(CLASS_ARCHIVE)
            .is_file()
            .then(|| class_archive("SharedArchiveFile", &self.harness));
        let build = compiler(&self.home)
            .args(archive)
            .args(["-d", "classes", "-cp", "classes"])
            .args(files.iter().map(Staged::argument));
        let class_path = env::join_paths([&self.harness, Path::new("classes")]);
        let java = Command::new(tool(&self.home, "java"))
            .args(JVM_FLAGS)
            .args(["-Xms8m", &format!("-Xmx{}m", work.memory_mib), "-cp"])
            .arg(class_path.map_err(|error| error.to_string())?);
        let main = work.entry.outline.functions.iter().find(|function| function.name == "main");
        let run = match work.call {
            Some(call) => {
                let class = class_name(work.entry, call.function);
                java.args(["queens_harness.QueensHarness", &class, &call.function.name])
            }
            None => java.args(main.map(|main| class_name(work.entry, main))),
        };
        Ok(Plan {
            readable: self.readable.clone(),
            files,
            build: vec![build],
            run,
            runtime_mib: 192,
            ..Plan::default()
        })
    }
}

/// Names the file as javac demands, and adds what LeetCode would.
fn adapt(file: &mut Staged, source: &Source, supplies_imports: bool) {
    let outline = &source.outline;
    let is_public = |text: &str| text.split_whitespace().any(|word| word == "public");
    let public_class = outline.scopes.iter().find(|class| {
        let is_outermost = outline.ranges(Role::Export).any(|it| source.at(it) == class.name);
        is_outermost && is_public(source.at(&class.range).split(&class.name).next().unwrap_or(""))
    });
    if let Some(class) = public_class {
        file.name = format!("{}.java", class.name);
    }
    let after = |range: Option<&std::ops::Range<usize>>| {
        range.and_then(|it| Some(it.end + source.text[it.end..].find(';')? + 1))
    };
    let after_package = after(outline.ranges(Role::Package).next()).unwrap_or(0);
    if !outline.has_errors && outline.functions.iter().any(|method| method.owners.is_empty()) {
        file.append("} // Solution");
        let after_imports = after(outline.ranges(Role::Import).last()).unwrap_or(after_package);
        file.insert(after_imports, " class Solution /* around bare methods */ { ".to_owned());
    }
    if supplies_imports {
        file.insert(after_package, IMPORTS.to_owned());
    }
}

fn class_name(source: &Source, method: &Function) -> String {
    let class =
        if method.owners.is_empty() { "Solution".to_owned() } else { method.owners.join("$") };
    source.texts(Role::Package).map(|package| format!("{package}.")).collect::<String>() + &class
}
