package main

func solveSudoku(grid []string) []string {
	panic("todo")
}
