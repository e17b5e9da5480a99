package main

// fastNQueens counts the solutions, with a bit for each attacked square of the current row.
func fastNQueens(n int) int {
	full := 1<<n - 1
	total := 0
	// A solution that starts in the left half has a mirror image in the right half.
	for column := 0; column < n/2; column++ {
		total += 2 * startingAt(column, full)
	}
	if n%2 == 1 {
		total += startingAt(n/2, full) // the middle column is its own mirror image
	}
	return total
}

func startingAt(column, full int) int {
	bit := 1 << column
	return count(full, bit, bit<<1, bit>>1)
}

func count(full, columns, down, up int) int {
	if columns == full {
		return 1
	}
	ways := 0
	free := full &^ (columns | down | up)
	for free != 0 {
		bit := free & -free // the lowest bit that is set
		free ^= bit
		// One row on, each diagonal attacks one column further along.
		ways += count(full, columns|bit, (down|bit)<<1, (up|bit)>>1)
	}
	return ways
}
