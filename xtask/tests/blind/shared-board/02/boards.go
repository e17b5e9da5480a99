package main

import "strings"

func solveNQueens(n int) [][]string {
	all := [][]string{}
	board := make([]string, n)
	col, a, b := map[int]bool{}, map[int]bool{}, map[int]bool{}
	var try func(int)
	try = func(r int) {
		if r == n {
			all = append(all, board)
			return
		}
		for c := 0; c < n; c++ {
			if col[c] || a[r+c] || b[r-c] {
				continue
			}
			col[c], a[r+c], b[r-c] = true, true, true
			board[r] = strings.Repeat(".", c) + "Q" + strings.Repeat(".", n-1-c)
			try(r + 1)
			col[c], a[r+c], b[r-c] = false, false, false
		}
	}
	try(0)
	return all
}
