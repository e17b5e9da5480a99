package main

import "strings"

type square struct{ row, column int }

// completeNQueens returns a full board that keeps the given queens, or an empty slice.
func completeNQueens(board []string) []string {
	// Every given goes in first, so that the search avoids those below it too.
	var queens []square
	for row, line := range board {
		for column, cell := range line {
			if cell == 'Q' {
				if !isSafe(queens, row, column) {
					return []string{}
				}
				queens = append(queens, square{row, column})
			}
		}
	}
	full := append([]string{}, board...) // a copy, to leave the caller's board alone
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
			// Drawing only after a success leaves nothing to undo.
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
