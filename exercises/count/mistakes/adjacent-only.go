// Mistake: diagonals are only compared with the queen in the row just above.
package main

func totalNQueens(n int) int {
	return next(n, 0, -5, make([]bool, n))
}

func next(n, row, last int, taken []bool) int {
	if row == n {
		return 1
	}
	found := 0
	for c := range taken {
		if taken[c] || c == last-1 || c == last+1 {
			continue
		}
		taken[c] = true
		found += next(n, row+1, c, taken)
		taken[c] = false
	}
	return found
}
