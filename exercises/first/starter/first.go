package main

// firstNQueens returns each row's column in any one solution, or an empty list.
func firstNQueens(n int) []int {
	panic("todo")
}
