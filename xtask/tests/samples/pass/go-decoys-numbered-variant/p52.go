package p52

/*
func totalNQueens(n int) int { return 0 }
*/
const todo = `
func solveNQueens(n int) [][]string {
`

func countNQueens(full, cols, a, b int) int {
	if cols == full {
		return 1
	}
	ways := 0
	for free := full &^ (cols | a | b); free != 0; free &= free - 1 {
		bit := free & -free
		ways += countNQueens(full, cols|bit, (a|bit)<<1, (b|bit)>>1)
	}
	return ways
}

func totalNQueens2(n uint8) uint64 { return uint64(countNQueens(1<<n-1, 0, 0, 0)) }
