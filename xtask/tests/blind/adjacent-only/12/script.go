package main

import (
	"fmt"
	"os"
	"strconv"
)

func place(n, row, last int, used []bool, line string) {
	if row == n {
		fmt.Println("[" + line[2:] + "]")
		return
	}
	for c := range used {
		if used[c] || c == last-1 || c == last+1 {
			continue
		}
		used[c] = true
		place(n, row+1, c, used, line+fmt.Sprintf(", [%d, %d]", row, c))
		used[c] = false
	}
}
func main() {
	if len(os.Args) != 2 {
		fmt.Println("Usage: nqueens N")
		os.Exit(1)
	}
	n, err := strconv.Atoi(os.Args[1])
	if err != nil {
		fmt.Println("N must be a number")
		os.Exit(1)
	}
	if n < 4 {
		fmt.Println("N must be at least 4")
		os.Exit(1)
	}
	place(n, 0, -5, make([]bool, n), "")
}
