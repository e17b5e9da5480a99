package main

import "strings"

// solveNQueens lists the solutions. queens[row] is the column of that row's queen.
func solveNQueens(n int) [][]string {
	var boards [][]string
	var fill func(queens []int)
	fill = func(queens []int) {
		if len(queens) == n {
			boards = append(boards, draw(queens))
			return
		}
		for column := 0; column < n; column++ {
			if isSafe(queens, column) {
				fill(append(queens, column))
			}
		}
	}
	fill(nil)
	return boards
}

func isSafe(queens []int, column int) bool {
	for above, other := range queens {
		down := len(queens) - above
		if other == column || other == column-down || other == column+down {
			return false
		}
	}
	return true
}

func draw(queens []int) []string {
	rows := make([]string, len(queens))
	for row, column := range queens {
		rows[row] = strings.Repeat(".", column) + "Q" + strings.Repeat(".", len(queens)-column-1)
	}
	return rows
}
