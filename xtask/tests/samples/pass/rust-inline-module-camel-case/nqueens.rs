#![allow(non_snake_case)]

pub mod queens {
    pub fn countNQueens(n: u32) -> usize { super::place(n as usize, &mut Vec::new()).len() }
}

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
