// Mistake: leaves a board out when its mirror image has been found already.
struct Solution;

fn grow(n: usize, q: &mut Vec<usize>, kept: &mut Vec<Vec<usize>>) {
    let row = q.len();
    if row == n {
        let flipped: Vec<usize> = q.iter().map(|c| n - 1 - c).collect();
        if !kept.contains(&flipped) {
            kept.push(q.clone());
        }
        return;
    }
    for c in 0..n {
        if (0..row).all(|r| q[r] != c && q[r].abs_diff(c) != row - r) {
            q.push(c);
            grow(n, q, kept);
            q.pop();
        }
    }
}

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let n = n as usize;
        let mut kept = vec![];
        grow(n, &mut vec![], &mut kept);
        let draw = |c: &usize| ".".repeat(*c) + "Q" + &".".repeat(n - 1 - c);
        kept.iter().map(|q| q.iter().map(draw).collect()).collect()
    }
}
