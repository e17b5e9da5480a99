//! Each language's toolchain, found the first time that it is needed.

use std::sync::OnceLock;

use super::{Host, LANGUAGES, Language, Resolved, Toolchain};

pub(crate) struct Toolchains {
    pub(crate) host: Host,
    resolved: Vec<OnceLock<Resolved>>,
}

impl Toolchains {
    pub(crate) fn new(host: Host) -> Toolchains {
        Toolchains { host, resolved: LANGUAGES.iter().map(|_| OnceLock::new()).collect() }
    }

    /// The toolchain, or the cause and the cure.
    pub(crate) fn get(&self, language: &Language) -> Result<&dyn Toolchain, String> {
        let mut slots = LANGUAGES.iter().zip(&self.resolved);
        let (_, slot) = slots.find(|(known, _)| **known == language).expect("it is registered");
        match slot.get_or_init(|| (language.resolve)(&self.host)) {
            Ok(toolchain) => Ok(&**toolchain),
            Err(cause) => {
                Err(format!("{} is not available: {cause}. {}", language.title, language.install))
            }
        }
    }
}
