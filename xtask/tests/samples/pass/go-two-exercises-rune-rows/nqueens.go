package backtracking

import "strings"

func solveNQueens(n int) (all [][][]rune) {
	each(n, nil, func(q []int) {
		grid := make([][]rune, n)
		for r, c := range q {
			grid[r] = []rune(strings.Repeat(".", n))
			grid[r][c] = 'Q'
		}
		all = append(all, grid)
	})
	return all
}

func totalNQueens(n int) int { return len(solveNQueens(n)) }

func each(n int, q []int, visit func([]int)) {
	if len(q) == n {
		visit(q)
		return
	}
next:
	for c := 0; c < n; c++ {
		for r, x := range q {
			if d := len(q) - r; x == c || x == c-d || x == c+d {
				continue next
			}
		}
		each(n, append(q, c), visit)
	}
}
