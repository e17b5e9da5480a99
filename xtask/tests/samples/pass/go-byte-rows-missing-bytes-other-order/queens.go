package leetcode

func SolveNQueens(n int) [][][]byte {
	all := [][][]byte{}
	each(n, nil, func(q []int) {
		grid := make([][]byte, n)
		for c, r := range q {
			grid[r] = bytes.Repeat([]byte{'.'}, n)
			grid[r][c] = 'Q'
		}
		all = append(all, grid)
	})
	return all
}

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
