// Mistake: the r+c diagonal stays marked after the recursive call.
package main

import "strings"

func solveNQueens(n int) [][]string {
	var all [][]string
	cols, sums, diffs := map[int]bool{}, map[int]bool{}, map[int]bool{}
	rows := make([]string, n)
	var try func(r int)
	try = func(r int) {
		if r == n {
			all = append(all, append([]string{}, rows...))
			return
		}
		for c := 0; c < n; c++ {
			if cols[c] || sums[r+c] || diffs[r-c] {
				continue
			}
			cols[c], sums[r+c], diffs[r-c] = true, true, true
			rows[r] = strings.Repeat(".", c) + "Q" + strings.Repeat(".", n-c-1)
			try(r + 1)
			cols[c], diffs[r-c] = false, false
		}
	}
	try(0)
	return all
}
