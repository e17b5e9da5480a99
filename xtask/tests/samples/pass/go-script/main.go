package main

import (
	"fmt"
	"os"
	"strconv"
)

func each(n int, q []int, visit func([]int)) {
	if len(q) == n {
		visit(q)
		return
	}
next:
	for c := 0; c < n; c++ {
		for r, x := range q {
			if d := len(q) - r; x == c || x == c-d || x == c+d {
				continue next
			}
		}
		each(n, append(q, c), visit)
	}
}

func check(bad bool, why string) {
	if bad {
		fmt.Println(why)
		os.Exit(1)
	}
}

func main() {
	check(len(os.Args) != 2, "Usage: nqueens N")
	n, err := strconv.Atoi(os.Args[1])
	check(err != nil, "N must be a number")
	check(n < 4, "N must be at least 4")
	each(n, nil, func(q []int) {
		line := ""
		for r, c := range q {
			line += fmt.Sprintf(", [%d, %d]", r, c)
		}
		fmt.Println("[" + line[2:] + "]")
	})
}
