package queens

var totalNQueens = func(n int) int {
	return walk(1<<n-1, 0, 0, 0)
}

func walk(full, cols, a, b int) int {
	if cols == full {
		return 1
	}
	ways := 0
	for free := full &^ (cols | a | b); free != 0; free &= free - 1 {
		bit := free & -free
		ways += walk(full, cols|bit, (a|bit)<<1, (b|bit)>>1)
	}
	return ways
}
