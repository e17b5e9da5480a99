package main

// completeNQueens returns a solution that keeps the board's queens, or an empty list.
func completeNQueens(board []string) []string {
	panic("todo")
}
