//! JavaScript, on Node.js. A file may be a plain script, CommonJS or an ES module.

use std::path::PathBuf;

use super::host::require_version;
use super::{
    Call, Command, HARNESS, Host, Language, LazyQuery, Plan, Resolved, Staged, Toolchain, Work,
    keep_lines,
};
use crate::course::Signature;
use crate::source::Role;

pub(super) static LANGUAGE: Language = Language {
    name: "javascript",
    title: "JavaScript",
    extensions: &["js", "mjs", "cjs"],
    grammar: || tree_sitter_javascript::LANGUAGE.into(),
    query: LazyQuery::new(include_str!("outline.scm")),
    declaration,
    starter: ("EXERCISE.js", include_str!("starter.txt")),
    has_main: false,
    probe: "function probe(n) { return n; }\n",
    install: "Install Node.js 18 or later, from https://nodejs.org/ or with `apt install nodejs`.",
    resolve,
    crash_signs: &["\nNode.js v"],
    index_signs: &["properties of undefined"],
    import_sign: "Cannot find module",
    memory_signs: &["out of memory", "allocation failed"],
    tidy,
};

fn declaration(signature: &Signature) -> String {
    format!(
        "function {}({})",
        signature.camel_case_name(),
        signature.parameter_list(|name, _| name.to_owned())
    )
}

fn tidy(text: &str) -> String {
    // The collector's last words are full of addresses and times.
    let text = text.split("<--- Last few GCs").next().unwrap_or_default();
    let noise = ["node:", "Node.js v", "(<anonymous>)", "Require stack:"];
    keep_lines(text, |line| !noise.iter().any(|it| line.contains(it)))
}

struct Node {
    program: PathBuf,
    version: String,
    readable: Vec<PathBuf>,
}

fn resolve(host: &Host) -> Resolved {
    host.find(&["node", "nodejs"], |candidate| {
        let describe =
            Command::new(candidate).args(["-p", r"process.version + '\n' + process.execPath"]);
        let [printed, _] = host.run(&describe, &[])?;
        let (version, program) = printed.trim().split_once('\n').unwrap_or_default();
        require_version(candidate, version, &[18])?;
        let readable = host.installation(program.as_ref())?;
        Ok(Box::new(Node {
            readable,
            program: program.into(),
            version: format!("Node.js {version}"),
        }) as _)
    })
}

impl Toolchain for Node {
    fn version(&self) -> &str {
        &self.version
    }

    fn plan(&self, work: &Work, _: &Host) -> Result<Plan, String> {
        let mut files = work.staged();
        if let Some(call) = work.call {
            files[0].text = work.entry.without_drivers(call.function);
            files[0].append(&format!(";globalThis.{HARNESS}({});", locator(call)));
        }
        let node = Command::new(&self.program);
        let check =
            files.iter().map(|file| node.clone().arg("--check").arg(file.argument())).collect();
        let harness = Staged::harness(&format!("{HARNESS}.cjs"), include_str!("harness.cjs"));
        let run = node
            .args([
                "--v8-pool-size=1",
                "--random-seed=1",
                &format!("--max-old-space-size={}", work.memory_mib),
            ])
            .args(["--require", &harness.argument(), &files[0].argument()]);
        let is_module = work.entry.outline.ranges(Role::Package).next().is_some();
        let package = format!(r#"{{"type": "{}"}}"#, if is_module { "module" } else { "commonjs" });
        files.extend([harness, Staged::harness("package.json", &package)]);
        // Node exits if it may not read the settings that OpenSSL was built to look for.
        let env = vec![("OPENSSL_CONF".into(), "none.cnf".into())];
        Ok(Plan {
            readable: self.readable.clone(),
            env,
            files,
            check,
            run,
            runtime_mib: 128,
            ..Plan::default()
        })
    }
}

/// Evaluated at the end of the learner's file, where even what it does not export is in scope.
fn locator(call: Call) -> String {
    let name = &call.function.name;
    match call.function.owners.join(".").trim_end_matches(".prototype") {
        "" => format!("{{ {name} }}, '{name}'"),
        owner => format!("{owner}, '{name}'"),
    }
}
