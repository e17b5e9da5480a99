package main

// firstNQueens returns each row's column for the first solution found, or an empty slice.
func firstNQueens(n int) []int {
	columns := make([]int, n)
	if !placeFrom(0, columns) {
		return []int{}
	}
	return columns
}

func placeFrom(row int, columns []int) bool {
	if row == len(columns) {
		return true
	}
	for column := 0; column < len(columns); column++ {
		if isSafe(columns[:row], column) {
			columns[row] = column // nothing to undo: the next try overwrites it
			if placeFrom(row+1, columns) {
				return true
			}
		}
	}
	return false
}

func isSafe(columns []int, column int) bool {
	row := len(columns)
	for earlier, other := range columns {
		if other == column || earlier-other == row-column || earlier+other == row+column {
			return false
		}
	}
	return true
}
