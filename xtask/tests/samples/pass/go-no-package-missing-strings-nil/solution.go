func solveNQueens(n int) (all [][]string) {
	each(n, nil, func(q []int) {
		var rows []string
		for _, c := range q {
			rows = append(rows, strings.Repeat(".", c)+"Q"+strings.Repeat(".", n-c-1))
		}
		all = append(all, rows)
	})
	return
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
