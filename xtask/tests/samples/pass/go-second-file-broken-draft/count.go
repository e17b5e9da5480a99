package queens

func CountNQueens(n int) (ways int) {
	each(n, nil, func([]int) { ways++ })
	return
}
