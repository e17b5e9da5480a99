fn search(n: i32, q: &mut Vec<[i32; 2]>) {
    let row = q.len() as i32;
    if row == n { println!("{:?}", q); return; }
    for col in 0..n {
        if q.iter().all(|p| p[1] != col && p[1] - col != row - p[0]) {
            q.push([row, col]);
            search(n, q);
            q.pop();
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
    search(n, &mut Vec::new());
}
