// Mistake: never checks whether the given queens attack each other.

package main

import "strings"

type square struct{ row, column int }

func completeNQueens(board []string) []string {
	var queens []square
	for row, line := range board {
		for column, cell := range line {
			if cell == 'Q' {
				queens = append(queens, square{row, column})
			}
		}
	}
	full := append([]string{}, board...)
	if !fillFrom(0, full, queens) {
		return []string{}
	}
	return full
}

func fillFrom(row int, board []string, queens []square) bool {
	n := len(board)
	if row == n {
		return true
	}
	if strings.Contains(board[row], "Q") {
		return fillFrom(row+1, board, queens)
	}
	for column := 0; column < n; column++ {
		if isSafe(queens, row, column) && fillFrom(row+1, board, append(queens, square{row, column})) {
			board[row] = strings.Repeat(".", column) + "Q" + strings.Repeat(".", n-column-1)
			return true
		}
	}
	return false
}

func isSafe(queens []square, row, column int) bool {
	for _, queen := range queens {
		down, across := row-queen.row, column-queen.column
		if down == 0 || across == 0 || down == across || down == -across {
			return false
		}
	}
	return true
}
