package main

// fastNQueens is the starter, with mirroring alone.
func fastNQueens(n int) int {
	columns, downs, ups := make([]bool, n), make([]bool, 2*n), make([]bool, 2*n)
	var countFrom func(row int) int
	countFrom = func(row int) int {
		if row == n {
			return 1
		}
		ways := 0
		end := n
		if row == 0 {
			end = (n + 1) / 2
		}
		for column := 0; column < end; column++ {
			down, up := row-column+n, row+column
			if !columns[column] && !downs[down] && !ups[up] {
				columns[column], downs[down], ups[up] = true, true, true
				below := countFrom(row + 1)
				if row == 0 && 2*column+1 < n {
					below *= 2
				}
				ways += below
				columns[column], downs[down], ups[up] = false, false, false
			}
		}
		return ways
	}
	return countFrom(0)
}
