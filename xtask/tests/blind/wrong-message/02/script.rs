fn walk(n: i64, q: Vec<[i64; 2]>) {
    let r = q.len() as i64;
    if r == n { println!("{:?}", q); return; }
    for c in 0..n {
        if !q.iter().any(|p| p[1] == c || (p[1] - c).abs() == r - p[0]) {
            let mut next = q.clone();
            next.push([r, c]);
            walk(n, next);
        }
    }
}
fn main() {
    let a: Vec<String> = std::env::args().skip(1).collect();
    if a.len() != 1 { println!("Usage: nqueens N"); return; }
    match a[0].parse::<i64>() {
        Err(_) => println!("N must be a number"),
        Ok(n) if n < 4 => println!("N must be at least 4"),
        Ok(n) => walk(n, vec![]),
    }
}
