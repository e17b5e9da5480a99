// Mistake: the global result is never emptied, so it keeps boards from earlier calls.
package main

import "strings"

var result [][]string

func dfs(n int, placed []int) {
	row := len(placed)
	if row == n {
		var board []string
		for _, c := range placed {
			board = append(board, strings.Repeat(".", c)+"Q"+strings.Repeat(".", n-1-c))
		}
		result = append(result, board)
		return
	}
	for col := 0; col < n; col++ {
		ok := true
		for r, c := range placed {
			ok = ok && c != col && r+c != row+col && r-c != row-col
		}
		if ok {
			dfs(n, append(placed, col))
		}
	}
}

func solveNQueens(n int) [][]string {
	dfs(n, nil)
	return result
}
