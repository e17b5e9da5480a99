//! A process group under resource limits.

use std::ffi::OsString;
use std::fs::Permissions;
use std::io;
use std::os::fd::{AsRawFd, BorrowedFd, RawFd};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};

use rustix::io::{FdFlags, fcntl_setfd};
use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};

use super::{Channel, Usage, os};
use crate::{Exit, Job};

pub(crate) fn essential_env() -> Vec<(OsString, OsString)> {
    vec![("LC_ALL".into(), os::UTF8_LOCALE.into())]
}

pub(crate) fn make_private(folder: &mut tempfile::Builder) {
    folder.permissions(Permissions::from_mode(0o700));
}

/// A job and all that it started.
#[derive(Debug)]
pub(crate) struct Tree {
    leader: Child,
    status: Option<ExitStatus>,
}

impl Tree {
    pub(crate) fn spawn(
        mut command: Command,
        job: &Job,
        channel: Option<&Channel>,
    ) -> io::Result<Tree> {
        let inherited: Vec<RawFd> =
            channel.into_iter().flat_map(Channel::job_ends).map(|fd| fd.as_raw_fd()).collect();
        let limits = [
            (Resource::Core, 0),
            (Resource::Cpu, job.limits.total_cpu.as_secs() + 2),
            // The same depth of recursion for everyone, whatever their shell allows.
            (Resource::Stack, 8 << 20),
            // A backstop between two samples. It counts untouched thread stacks, hence the slack.
            #[cfg(target_os = "linux")]
            (Resource::Data, job.limits.memory + (1 << 30)),
        ];
        let prepare = move || {
            process::setsid()?;
            for (resource, wanted) in limits {
                let most = process::getrlimit(resource).maximum.unwrap_or(u64::MAX);
                let limit = Some(wanted.min(most));
                process::setrlimit(resource, Rlimit { current: limit, maximum: limit })?;
            }
            for &fd in &inherited {
                // SAFETY: the channel that owns `fd` is borrowed until `spawn` returns.
                fcntl_setfd(unsafe { BorrowedFd::borrow_raw(fd) }, FdFlags::empty())?;
            }
            Ok(())
        };
        // SAFETY: between fork and exec the closure makes system calls only; it does not allocate.
        let leader = unsafe { command.pre_exec(prepare) }.spawn()?;
        Ok(Tree { leader, status: None })
    }

    fn pid(&self) -> Pid {
        Pid::from_child(&self.leader)
    }

    /// Leaves the leader unreaped, so that its id cannot be reused before the group is killed.
    pub(crate) fn has_exited(&self) -> io::Result<bool> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(process::waitid(WaitId::Pid(self.pid()), options)?.is_some())
    }

    /// The leader's usage. Cheap.
    pub(crate) fn usage(&self) -> Usage {
        os::usage(self.pid())
    }

    /// The whole tree's usage, and whether all of it is asleep.
    pub(crate) fn survey(&mut self) -> (Usage, bool) {
        os::survey(self.pid())
    }

    /// Kills whatever is still running, and says how the leader ended.
    pub(crate) fn finish(&mut self) -> io::Result<Exit> {
        let status = match self.status {
            Some(status) => status,
            None => {
                // Some systems refuse to signal a group that holds only its dead leader.
                let _ = process::kill_process_group(self.pid(), Signal::KILL);
                *self.status.insert(self.leader.wait()?)
            }
        };
        Ok(match status.signal() {
            None => Exit::Code(status.code().unwrap_or(1)),
            Some(libc::SIGSEGV | libc::SIGBUS) => Exit::BadMemoryAccess,
            Some(libc::SIGFPE) => Exit::BadArithmetic,
            Some(libc::SIGABRT | libc::SIGILL | libc::SIGTRAP) => Exit::Aborted,
            Some(signal) => Exit::Signal(signal),
        })
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        let _ = self.finish();
    }
}
