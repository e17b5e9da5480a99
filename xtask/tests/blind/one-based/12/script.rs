fn show(cols: &[i32]) {
    let cells: Vec<String> = cols.iter().enumerate().map(|(r, c)| format!("[{}, {}]", r + 1, c + 1)).collect();
    println!("[{}]", cells.join(", "));
}
fn solve(n: i32, cols: &mut Vec<i32>) {
    if cols.len() as i32 == n { return show(cols); }
    for c in 0..n {
        if cols.iter().rev().zip(1..).all(|(&q, d)| q != c && (q - c).abs() != d) {
            cols.push(c);
            solve(n, cols);
            cols.pop();
        }
    }
}
fn main() {
    let args: Vec<String> = std::env::args().collect();
    if args.len() != 2 { println!("Usage: nqueens N"); std::process::exit(1); }
    let n: i32 = match args[1].parse() {
        Ok(v) => v,
        Err(_) => { println!("N must be a number"); std::process::exit(1) }
    };
    if n < 4 { println!("N must be at least 4"); std::process::exit(1); }
    solve(n, &mut vec![]);
}
