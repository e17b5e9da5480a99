// Mistake: the search returns as soon as it has printed one solution.
fn fail(text: &str) -> ! {
    println!("{}", text);
    std::process::exit(1)
}

fn solve(n: i32, queens: &mut Vec<[i32; 2]>) -> bool {
    let row = queens.len() as i32;
    if row == n {
        println!("{:?}", queens);
        return true;
    }
    for col in 0..n {
        if queens.iter().all(|q| q[1] != col && (q[1] - col).abs() != row - q[0]) {
            queens.push([row, col]);
            if solve(n, queens) { return true; }
            queens.pop();
        }
    }
    false
}

fn main() {
    let args: Vec<String> = std::env::args().collect();
    if args.len() != 2 { fail("Usage: nqueens N"); }
    let n: i32 = args[1].parse().unwrap_or_else(|_| fail("N must be a number"));
    if n < 4 { fail("N must be at least 4"); }
    solve(n, &mut Vec::new());
}
