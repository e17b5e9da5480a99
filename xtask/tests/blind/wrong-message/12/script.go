package main

import (
	"fmt"
	"os"
	"strconv"
	"strings"
)

func stop(msg string) { fmt.Println(msg); os.Exit(1) }
func run(n, cols, l, r int, cells []string) {
	if len(cells) == n {
		fmt.Printf("[%s]\n", strings.Join(cells, ", "))
		return
	}
	for c := 0; c < n; c++ {
		if b := 1 << uint(c); b&(cols|l|r) == 0 {
			run(n, cols|b, (l|b)<<1, (r|b)>>1, append(cells, fmt.Sprintf("[%d, %d]", len(cells), c)))
		}
	}
}
func main() {
	if len(os.Args) != 2 {
		stop("Usage: nqueens N")
	}
	n, err := strconv.Atoi(os.Args[1])
	if err != nil {
		stop("N must be an integer")
	}
	if n < 4 {
		stop("N must be at least 4")
	}
	run(n, 0, 0, 0, nil)
}
