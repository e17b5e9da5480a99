package main

type board struct {
	n              int
	col, sum, diff []bool
}

func (b *board) count(r int) int {
	if r == b.n {
		return 1
	}
	t := 0
	for c := 0; c < b.n; c++ {
		d := r - c + b.n - 1
		if !b.col[c] && !b.sum[r+c] && !b.diff[d] {
			b.col[c], b.sum[r+c], b.diff[d] = true, true, true
			t += b.count(r + 1)
			b.col[c], b.sum[r+c], b.diff[d] = false, false, false
		}
	}
	return t
}
func countNQueens(n int) int {
	b := board{n, make([]bool, n), make([]bool, n), make([]bool, n)}
	return b.count(0)
}
