/// nqueens N: checks `std::env::args()`, then prints every solution, one to a line.
fn main() {
    todo!()
}
