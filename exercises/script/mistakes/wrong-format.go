// Mistake: prints the slice as it is, so the pairs have no commas.
package main

import ("fmt"; "os"; "strconv")

func stop(text string) { fmt.Println(text); os.Exit(1) }

func search(n int, queens [][2]int) {
	row := len(queens)
	if row == n {
		fmt.Println(queens)
		return
	}
	for col := 0; col < n; col++ {
		safe := true
		for _, q := range queens {
			if q[1] == col || q[0]+q[1] == row+col || q[0]-q[1] == row-col { safe = false }
		}
		if safe { search(n, append(queens, [2]int{row, col})) }
	}
}

func main() {
	if len(os.Args) != 2 { stop("Usage: nqueens N") }
	n, err := strconv.Atoi(os.Args[1])
	if err != nil { stop("N must be a number") }
	if n < 4 { stop("N must be at least 4") }
	search(n, nil)
}
