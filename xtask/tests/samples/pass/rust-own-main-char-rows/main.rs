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

fn solve_n_queens(n: usize) -> Vec<Vec<Vec<char>>> {
    place(n, &mut vec![]).iter().rev()
        .map(|q| q.iter().map(|&c| (0..n).map(|i| if i == c { 'Q' } else { '.' }).collect()).collect())
        .collect()
}

fn main() {
    println!("{:?}", solve_n_queens(4));
}
