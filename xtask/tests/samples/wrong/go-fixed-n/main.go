package main

import "fmt"

const n = 8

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

func main() {
	each(n, nil, func(q []int) {
		line := ""
		for r, c := range q {
			line += fmt.Sprintf(", [%d, %d]", r, c)
		}
		fmt.Println("[" + line[2:] + "]")
	})
}
