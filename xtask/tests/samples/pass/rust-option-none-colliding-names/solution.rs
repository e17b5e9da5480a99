struct Result(Vec<Vec<usize>>);
struct Json;
fn encode(c: usize, n: usize) -> String { format!("{:.<n$}", ".".repeat(c) + "Q") }

fn serve(n: usize, q: &mut Vec<usize>) -> Vec<Vec<usize>> {
    if q.len() == n { return vec![q.clone()]; }
    let mut out = Vec::new();
    for c in 0..n {
        if q.iter().rev().enumerate().all(|(d, &x)| x != c && x.abs_diff(c) != d + 1) {
            q.push(c);
            out.extend(serve(n, q));
            q.pop();
        }
    }
    out
}

pub fn solve_n_queens(n: usize) -> Option<Vec<Vec<String>>> {
    let found = Result(serve(n, &mut vec![]));
    if found.0.is_empty() { return None; }
    Some(found.0.iter().map(|q| q.iter().map(|&c| encode(c, n)).collect()).collect())
}
