package main

// placeNQueens returns each row's column in any one solution, for n up to 100,000.
func placeNQueens(n int) []int {
	panic("todo")
}
