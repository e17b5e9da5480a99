//! Ends a whole process group if the grader dies, even by `kill -9`, with no watchdog process.
//!
//! When one end of a pipe is closed, the kernel signals whoever asked to hear of events on the
//! other. The grader holds both ends, and has named the group and SIGKILL for each. (The parent
//! death signal reaches only the leader, and a thread that calls exec sheds it.)

use std::io::{self, PipeReader, PipeWriter};
use std::os::fd::AsRawFd;

use rustix::process::Pid;

/// From linux/fcntl.h; the libc crate lacks it.
const F_SETSIG: libc::c_int = 10;

#[derive(Debug)]
pub(crate) struct Lifeline {
    _ends: (PipeReader, PipeWriter),
}

impl Lifeline {
    pub(crate) fn new(group: Pid) -> io::Result<Lifeline> {
        let ends = io::pipe()?;
        for end in [ends.0.as_raw_fd(), ends.1.as_raw_fd()] {
            // SAFETY: takes an open descriptor and plain integers. A kernel that lacks one of
            // these still has the parent death signal and the CPU limit.
            unsafe {
                libc::fcntl(end, libc::F_SETOWN, -group.as_raw_pid());
                libc::fcntl(end, F_SETSIG, libc::SIGKILL);
                libc::fcntl(end, libc::F_SETFL, libc::O_ASYNC);
            }
        }
        Ok(Lifeline { _ends: ends })
    }
}
