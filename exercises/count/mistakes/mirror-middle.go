// Mistake: doubles the left half of the first row and forgets an odd board's middle column.
package main

func finish(full, cols, left, right int) int {
	if cols == full {
		return 1
	}
	sum := 0
	for open := full &^ (cols | left | right); open != 0; open &= open - 1 {
		bit := open & -open
		sum += finish(full, cols|bit, (left|bit)<<1, (right|bit)>>1)
	}
	return sum
}

func countNQueens(n int) int {
	half := 0
	for c := 0; c < n/2; c++ {
		bit := 1 << c
		half += finish(1<<n-1, bit, bit<<1, bit>>1)
	}
	return 2 * half
}
