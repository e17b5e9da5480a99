package main

import "strings"

func solveNQueens(n int) [][]string {
	res := [][]string{}
	rows := make([]string, n)
	var dfs func(r, cols, ld, rd int)
	dfs = func(r, cols, ld, rd int) {
		if r == n {
			res = append(res, append([]string{}, rows...))
			return
		}
		for c := 0; c < n; c++ {
			bit := 1 << uint(c)
			if (cols|ld|rd)&bit != 0 {
				continue
			}
			rows[r] = strings.Repeat(".", c) + "Q" + strings.Repeat(".", n-c-1)
			dfs(r+1, cols|bit, (ld|bit)<<1, rd|bit)
		}
	}
	dfs(0, 0, 0, 0)
	return res
}
