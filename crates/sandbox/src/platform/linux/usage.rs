//! What a job has used, read from the kernel's own accounts.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rustix::process::Pid;

use crate::platform::Usage;

/// The usage of one process, all of its threads included.
pub(crate) fn usage(pid: Pid) -> Usage {
    let status = fs::read(format!("/proc/{pid}/status")).unwrap_or_default();
    let status = String::from_utf8_lossy(&status);
    let field = |name: &str| {
        let value = status.lines().find_map(|line| line.strip_prefix(name))?;
        value.split_whitespace().next()?.parse::<u64>().ok()
    };
    Usage {
        cpu: cpu_time(pid).or_else(|| Some(Stat::of(pid)?.own_cpu)).unwrap_or_default(),
        peak_memory: field("VmHWM:").or_else(|| field("VmRSS:")).unwrap_or(0) * 1024,
        threads: field("Threads:").unwrap_or(0),
    }
}

/// The usage of a process group, and whether every thread in it is asleep.
pub(crate) fn survey(group: Pid) -> (Usage, bool) {
    let mut total = Usage::default();
    let mut is_idle = true;
    for pid in entries("/proc").filter_map(|path| pid_named(&path)) {
        if !is_in_group(pid, group) {
            continue;
        }
        let member = usage(pid);
        total.cpu += member.cpu + Stat::of(pid).map_or(Duration::ZERO, |stat| stat.children_cpu);
        total.peak_memory += member.peak_memory;
        total.threads += member.threads;
        is_idle &= !entries(format!("/proc/{pid}/task"))
            .any(|thread| Stat::read(&thread).is_some_and(|stat| stat.wants_to_run));
    }
    (total, is_idle)
}

fn is_in_group(pid: Pid, group: Pid) -> bool {
    // SAFETY: takes and returns plain integers. (Kernel threads have group 0, which `Pid` forbids.)
    unsafe { libc::getpgid(pid.as_raw_pid()) == group.as_raw_pid() }
}

fn cpu_time(pid: Pid) -> Option<Duration> {
    let mut clock = 0;
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: each call writes only through the pointer to a local that it is given.
    let is_read = unsafe {
        libc::clock_getcpuclockid(pid.as_raw_pid(), &mut clock) == 0
            && libc::clock_gettime(clock, &mut time) == 0
    };
    is_read.then(|| Duration::new(time.tv_sec as u64, time.tv_nsec as u32))
}

fn entries(folder: impl AsRef<Path>) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn pid_named(path: &Path) -> Option<Pid> {
    Pid::from_raw(path.file_name()?.to_str()?.parse().ok()?)
}

/// The fields that matter here of `stat`, as proc(5) describes it.
struct Stat {
    wants_to_run: bool,
    own_cpu: Duration,
    children_cpu: Duration,
}

impl Stat {
    fn of(pid: Pid) -> Option<Stat> {
        Stat::read(Path::new(&format!("/proc/{pid}")))
    }

    fn read(task: &Path) -> Option<Stat> {
        let bytes = fs::read(task.join("stat")).ok()?;
        let text = String::from_utf8_lossy(&bytes);
        // The job chooses its own name, which may hold brackets and spaces.
        let fields: Vec<&str> = text.rsplit_once(')')?.1.split_whitespace().collect();
        let hundredths = |index: usize| fields.get(index)?.parse::<u64>().ok();
        let user_and_system =
            |index| Some(Duration::from_millis(10 * (hundredths(index)? + hundredths(index + 1)?)));
        Some(Stat {
            // Waiting for a slow disk is the machine's doing too.
            wants_to_run: matches!(*fields.first()?, "R" | "D"),
            own_cpu: user_and_system(11)?,
            children_cpu: user_and_system(13)?,
        })
    }
}
