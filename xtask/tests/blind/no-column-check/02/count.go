package main

func countNQueens(n int) int {
	cols, up, down := make([]bool, n), make([]bool, 2*n), make([]bool, 2*n)
	total := 0
	var walk func(int)
	walk = func(r int) {
		if r == n {
			total++
			return
		}
		for c := 0; c < n; c++ {
			if cols[c] || up[r+c] || down[r-c+n] {
				continue
			}
			up[r+c], down[r-c+n] = true, true
			walk(r + 1)
			up[r+c], down[r-c+n] = false, false
		}
	}
	walk(0)
	return total
}
