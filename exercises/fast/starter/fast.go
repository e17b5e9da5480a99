package main

// fastNQueens is right, but slow. Make it several times faster.
func fastNQueens(n int) int {
	columns, downs, ups := make([]bool, n), make([]bool, 2*n), make([]bool, 2*n)
	var countFrom func(row int) int
	countFrom = func(row int) int {
		if row == n {
			return 1
		}
		ways := 0
		for column := 0; column < n; column++ {
			down, up := row-column+n, row+column
			if !columns[column] && !downs[down] && !ups[up] {
				columns[column], downs[down], ups[up] = true, true, true
				ways += countFrom(row + 1)
				columns[column], downs[down], ups[up] = false, false, false
			}
		}
		return ways
	}
	return countFrom(0)
}
