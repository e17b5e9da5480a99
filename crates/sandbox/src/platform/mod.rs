//! What differs between operating systems. Each offers the same names.

use std::time::Duration;

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "linux")]
use linux as os;

#[cfg(unix)]
mod unix;
#[cfg(unix)]
mod unix_pipes;
#[cfg(unix)]
pub(crate) use {unix::*, unix_pipes::*};

/// What a job has used so far. What cannot be measured is zero.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Usage {
    pub(crate) cpu: Duration,
    pub(crate) peak_memory: u64,
    pub(crate) threads: u64,
}
