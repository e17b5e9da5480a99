package main

func safe(q []int, c int) bool {
	for r, x := range q {
		d := len(q) - r
		if x == c || x == c-d || x == c+d {
			return false
		}
	}
	return true
}
func ways(n int, q []int) int {
	if len(q) == n {
		return 1
	}
	for c := 0; c < n; c++ {
		if safe(q, c) {
			if k := ways(n, append(q, c)); k > 0 {
				return k
			}
		}
	}
	return 0
}
func countNQueens(n int) int { return ways(n, nil) }
