/// Returns each row's column for one solution, built without a search.
pub fn place_n_queens(n: usize) -> Vec<usize> {
    // Counting from 1, take the even columns and then the odd ones: two staircases
    // of knight's moves. They share a diagonal only when n mod 6 is 2 or 3, and
    // then moving a few columns puts it right.
    if n == 2 || n == 3 {
        return Vec::new();
    }
    let mut evens: Vec<usize> = (2..=n).step_by(2).collect();
    let mut odds: Vec<usize> = (1..=n).step_by(2).collect();
    if n % 6 == 2 {
        odds.swap(0, 1);
        odds[2..].rotate_left(1); // 3, 1, 7, 9, ..., 5
    } else if n % 6 == 3 {
        evens.rotate_left(1); // 4, 6, ..., 2
        odds.rotate_left(2); // 5, 7, ..., 1, 3
    }
    evens.into_iter().chain(odds).map(|column| column - 1).collect()
}
