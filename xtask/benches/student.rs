//! Save to verdict under `grade --watch`, against compiling and running the same file by hand.

mod bare;

use std::fs;
use std::io::{self, BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::{Instant, SystemTime};

const ROUNDS: u64 = 11;

fn main() -> io::Result<()> {
    let start = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |it| it.as_millis() as u64);
    println!("file         by hand   watched   of the budget (1.25x + 50 ms)");
    for file in bare::FILES {
        let (desk, by_hand) = (tempfile::tempdir()?, tempfile::tempdir()?);
        let path = desk.path().join(file);
        fs::write(&path, bare::submission(file, 0))?;
        let mut watch = Command::new(env!("CARGO_BIN_EXE_queens"));
        watch.args(["grade", "--watch", file]).current_dir(&desk);
        let mut watch = watch.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let mut lines = BufReader::new(watch.stdout.take().expect("it is piped")).lines();
        let mut await_pass = || assert!(lines.any(|it| it.is_ok_and(|it| it.starts_with("pass"))));
        await_pass();
        let (mut bare_ms, mut watched_ms) = (Vec::new(), Vec::new());
        for round in 0..ROUNDS {
            let code = bare::submission(file, start + round);
            let clock = Instant::now();
            bare::run(file, &code, by_hand.path());
            bare_ms.push(clock.elapsed().as_secs_f64() * 1e3);
            let clock = Instant::now();
            fs::write(&path, code)?;
            await_pass();
            watched_ms.push(clock.elapsed().as_secs_f64() * 1e3);
        }
        watch.kill()?;
        watch.wait()?;
        let [bare, watched] = [bare_ms, watched_ms].map(|mut times| {
            times.sort_by(f64::total_cmp);
            times[times.len() / 2]
        });
        println!(
            "{file:<10} {bare:>6.0} ms {watched:>6.0} ms   {:.2}",
            watched / (1.25 * bare + 50.0)
        );
    }
    Ok(())
}
