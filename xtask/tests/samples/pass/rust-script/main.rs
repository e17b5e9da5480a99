use std::{env, process};

fn place(n: usize, q: &mut Vec<usize>) -> Vec<Vec<usize>> {
    if q.len() == n { return vec![q.clone()]; }
    let mut out = Vec::new();
    for c in 0..n {
        if q.iter().rev().enumerate().all(|(d, &x)| x != c && x.abs_diff(c) != d + 1) {
            q.push(c);
            out.extend(place(n, q));
            q.pop();
        }
    }
    out
}

fn fail(why: &str) -> ! { println!("{why}"); process::exit(1) }

fn main() {
    let args: Vec<String> = env::args().collect();
    if args.len() != 2 { fail("Usage: nqueens N"); }
    let n: usize = args[1].parse().unwrap_or_else(|_| fail("N must be a number"));
    if n < 4 { fail("N must be at least 4"); }
    for q in place(n, &mut vec![]) {
        let pairs: Vec<[usize; 2]> = (0..n).map(|r| [r, q[r]]).collect();
        println!("{:?}", pairs);
    }
}
