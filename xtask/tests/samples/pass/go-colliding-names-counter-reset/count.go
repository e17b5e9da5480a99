var result int
var json, os, fmt [32]bool

func copy(n, r, c int, on bool) { json[c], os[r+c], fmt[r-c+n] = on, on, on }
func read(n, r, c int) bool     { return json[c] || os[r+c] || fmt[r-c+n] }

func dfs(n, r int) {
	if r == n {
		result++
		return
	}
	for c := 0; c < n; c++ {
		if !read(n, r, c) {
			copy(n, r, c, true)
			dfs(n, r+1)
			copy(n, r, c, false)
		}
	}
}

func totalNQueens(n int) int {
	result = 0
	dfs(n, 0)
	return result
}
