//! Linux.

mod usage;

pub(super) use usage::{survey, usage};

pub(super) const UTF8_LOCALE: &str = "C.UTF-8";
