package main

import "fmt"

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
	var n int
	fmt.Print("Board size: ")
	if _, err := fmt.Scan(&n); err != nil {
		return
	}
	each(n, nil, func(q []int) {
		line := ""
		for r, c := range q {
			line += fmt.Sprintf(", [%d, %d]", r, c)
		}
		fmt.Println("[" + line[2:] + "]")
	})
}
