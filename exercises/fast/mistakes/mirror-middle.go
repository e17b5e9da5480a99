// Mistake: mirrors the left half, but drops an odd board's middle column.

package main

func fastNQueens(n int) int {
	full := 1<<n - 1
	total := 0
	for column := 0; column < n/2; column++ {
		total += 2 * startingAt(column, full)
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
		bit := free & -free
		free ^= bit
		ways += count(full, columns|bit, (down|bit)<<1, (up|bit)>>1)
	}
	return ways
}
