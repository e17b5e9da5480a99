func walk(full, taken, left, right int) int {
	if taken == full {
		return 1
	}
	ways := 0
	for open := full &^ (taken | left | right); open != 0; open &= open - 1 {
		bit := open & -open
		ways += walk(full, taken|bit, (left|bit)<<1, (right|bit)>>1)
	}
	return ways
}

func fastNQueens(n int) int { return walk(1<<n-1, 0, 0, 0) }
