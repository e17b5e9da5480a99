package main

// countNQueens returns how many ways n queens fit on an n by n board, none attacking another.
func countNQueens(n int) int {
	panic("todo")
}
