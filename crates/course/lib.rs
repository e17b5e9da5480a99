//! The course built into the kit. Internal: it may change in any release.

/// Every file of `exercises/` and `fixtures/`: its path with `/` separators, and its bytes.
pub static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/files.rs"));
