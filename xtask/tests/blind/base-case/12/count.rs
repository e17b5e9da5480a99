pub fn count_n_queens(n: usize) -> usize {
    let mut layer: Vec<Vec<usize>> = vec![vec![]];
    for row in 0..n - 1 {
        let mut next = Vec::new();
        for p in &layer {
            for c in 0..n {
                if p.iter().enumerate().all(|(r, &q)| q != c && q + r != c + row && q + row != c + r) {
                    let mut v = p.clone();
                    v.push(c);
                    next.push(v);
                }
            }
        }
        layer = next;
    }
    layer.len()
}
