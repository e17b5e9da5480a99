package main

func totalNQueens(full, cols, a, b int) int {
	if cols == full {
		return 1
	}
	ways := 0
	for free := full &^ (cols | a | b); free != 0; free &= free - 1 {
		bit := free & -free
		ways += totalNQueens(full, cols|bit, (a|bit)<<1, (b|bit)>>1)
	}
	return ways
}
