//! The course built into the kit. Internal: it may change in any release.

/// Every file of `exercises/` and `fixtures/`: its path with `/` separators, and its bytes.
pub static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// The workflow that grades pull requests, by its path.
pub static WORKFLOW: (&str, &[u8]) =
    (".github/workflows/grade.yml", include_bytes!("../../.github/workflows/grade.yml"));

/// The script that gets the kit on a machine without it, by its path.
pub static GET_QUEENS: (&str, &[u8]) =
    (".github/get-queens", include_bytes!("../../.github/get-queens"));
