package main
import ("fmt"; "os"; "strconv"; "strings")
func solve(n int, q []int) {
	if len(q) == n {
		parts := []string{}
		for r, c := range q { parts = append(parts, fmt.Sprintf("[%d, %d]", r, c)) }
		fmt.Println("[" + strings.Join(parts, ", ") + "]")
		return
	}
	for c := 1; c <= n; c++ {
		ok := true
		for r, x := range q {
			if x == c || x-c == len(q)-r || c-x == len(q)-r { ok = false }
		}
		if ok { solve(n, append(q, c)) }
	}
}
func main() {
	if len(os.Args) != 2 { fmt.Println("Usage: nqueens N"); os.Exit(1) }
	n, err := strconv.Atoi(os.Args[1])
	if err != nil { fmt.Println("N must be a number"); os.Exit(1) }
	if n < 4 { fmt.Println("N must be at least 4"); os.Exit(1) }
	solve(n, nil)
}
