package main

// solveNQueens returns every solution, each as a list of rows like ".Q..".
func solveNQueens(n int) [][]string {
	panic("todo")
}
