package main

type Solution struct{ found int }

func (s *Solution) TotalNQueens(n int) int {
	s.found = 0
	each(n, nil, func([]int) { s.found++ })
	return s.found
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
