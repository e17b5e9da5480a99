//! nqueens N: prints every solution, one to a line.

use std::env;
use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match read_size(&arguments) {
        Ok(n) => {
            print_solutions(&mut Vec::new(), n);
            ExitCode::SUCCESS
        }
        Err(message) => {
            println!("{message}");
            ExitCode::FAILURE
        }
    }
}

/// Checks the count, then the type, then the value.
fn read_size(arguments: &[String]) -> Result<i32, &'static str> {
    let [text] = arguments else { return Err("Usage: nqueens N") };
    let n = text.parse().map_err(|_| "N must be a number")?;
    if n < 4 { Err("N must be at least 4") } else { Ok(n) }
}

/// Each queen is a `[row, column]` pair, which is also how `{:?}` prints it.
fn print_solutions(queens: &mut Vec<[i32; 2]>, n: i32) {
    let row = queens.len() as i32;
    if row == n {
        println!("{queens:?}");
        return;
    }
    for column in 0..n {
        let attacks = |&[r, c]: &[i32; 2]| c == column || (c - column).abs() == row - r;
        if !queens.iter().any(attacks) {
            queens.push([row, column]);
            print_solutions(queens, n);
            queens.pop();
        }
    }
}
