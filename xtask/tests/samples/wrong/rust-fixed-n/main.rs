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

fn main() {
    let n = 8;
    for q in place(n, &mut vec![]) {
        let pairs: Vec<[usize; 2]> = (0..n).map(|r| [r, q[r]]).collect();
        println!("{:?}", pairs);
    }
}
