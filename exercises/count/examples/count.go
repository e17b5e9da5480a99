package main

// lines records which columns and diagonals hold a queen.
type lines struct {
	n                                 int
	columns, diagonals, antiDiagonals map[int]bool
}

// countNQueens counts the solutions, a row at a time.
func countNQueens(n int) int {
	return lines{n, map[int]bool{}, map[int]bool{}, map[int]bool{}}.countFrom(0)
}

func (l lines) countFrom(row int) int {
	if row == l.n {
		return 1
	}
	ways := 0
	for column := 0; column < l.n; column++ {
		if l.isSafe(row, column) {
			l.mark(row, column, true)
			ways += l.countFrom(row + 1)
			l.mark(row, column, false)
		}
	}
	return ways
}

func (l lines) isSafe(row, column int) bool {
	return !l.columns[column] && !l.diagonals[row-column] && !l.antiDiagonals[row+column]
}

func (l lines) mark(row, column int, taken bool) {
	l.columns[column] = taken
	l.diagonals[row-column] = taken
	l.antiDiagonals[row+column] = taken
}
