//! What this machine can enforce, beyond the limits that always apply.

use std::env;

use crate::platform;

/// Names layers to do without, with commas between, so that the fallbacks can be tried.
const WITHOUT: &str = "QUEENS_SANDBOX_WITHOUT";

/// One mechanism of the operating system.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    /// Linux: which files can be read and written.
    Landlock,
    /// Linux: no network, no new processes, and no reaching other processes.
    Seccomp,
    /// Linux, as root without Landlock: each scratch folder has a user id of its own.
    UnusedUid,
    /// macOS: files, network and new processes.
    SandboxExec,
    /// Windows: memory, and ending a whole tree.
    JobObject,
}

impl Layer {
    /// As in results.
    pub fn name(self) -> &'static str {
        match self {
            Layer::Landlock => "landlock",
            Layer::Seccomp => "seccomp",
            Layer::UnusedUid => "unused-uid",
            Layer::SandboxExec => "sandbox-exec",
            Layer::JobObject => "job-object",
        }
    }

    /// What it stops.
    pub fn purpose(self) -> &'static str {
        match self {
            Layer::Landlock => "no files but the scratch folder, the toolchain and the system's",
            Layer::Seccomp => "no network, no new processes, no reaching other processes",
            Layer::UnusedUid => "only the files that every user may read or write",
            Layer::SandboxExec => {
                "no network or new processes, no writing outside the scratch folder"
            }
            Layer::JobObject => "the whole process tree is limited and ended together",
        }
    }
}

/// Something that a job could still do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gap {
    /// The missing layer, or what it would guard.
    pub subject: &'static str,
    /// Completes "submissions can ...".
    pub risk: &'static str,
    /// What would close it.
    pub cure: String,
}

/// The layers in force, and what they leave open.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Containment {
    /// Empty when containment is off.
    pub layers: Vec<Layer>,
    /// Empty when it is full, or off.
    pub gaps: Vec<Gap>,
}

impl Containment {
    /// Every layer that works here, each tried for real.
    pub fn detect() -> Containment {
        let without = env::var(WITHOUT).unwrap_or_default();
        platform::detect(|layer| match without.split(',').any(|name| name.trim() == layer.name()) {
            true => Err(format!("Take it out of {WITHOUT}.")),
            false => Ok(()),
        })
    }

    /// Whether every promise of docs/security.md holds.
    pub fn is_full(&self) -> bool {
        self.gaps.is_empty() && !self.layers.is_empty()
    }

    /// Whether this layer is in force.
    pub fn has(&self, layer: Layer) -> bool {
        self.layers.contains(&layer)
    }

    /// Adds the layer if it works, and otherwise the gap with its cure.
    #[cfg(unix)]
    pub(crate) fn add(&mut self, layer: Layer, risk: &'static str, works: Result<(), String>) {
        match works {
            Ok(()) => self.layers.push(layer),
            Err(cure) => self.gaps.push(Gap { subject: layer.name(), risk, cure }),
        }
    }
}
