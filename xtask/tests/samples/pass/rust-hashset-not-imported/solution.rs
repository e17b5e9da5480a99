impl Solution {
    pub fn total_n_queens(n: i32) -> i32 { Self::dfs(n, 0, &mut HashSet::new(), &mut vec![false; n as usize]) }

    fn dfs(n: i32, r: i32, lines: &mut HashSet<i32>, used: &mut Vec<bool>) -> i32 {
        if r == n { return 1; }
        let mut ways = 0;
        for c in 0..n {
            let (up, down) = (r + c, r - c - n);
            if used[c as usize] || lines.contains(&up) || lines.contains(&down) { continue; }
            used[c as usize] = true;
            lines.extend([up, down]);
            ways += Self::dfs(n, r + 1, lines, used);
            used[c as usize] = false;
            lines.remove(&up);
            lines.remove(&down);
        }
        ways
    }
}
