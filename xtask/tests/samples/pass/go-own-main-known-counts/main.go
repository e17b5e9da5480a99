package main

import "fmt"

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

func countNQueens(n int64) int64 { return int64(walk(1<<n-1, 0, 0, 0)) }

func main() {
	for i, want := range []int64{1, 0, 0, 2, 10, 4, 40, 92, 352, 724} {
		fmt.Println(countNQueens(int64(i+1)) == want)
	}
}
