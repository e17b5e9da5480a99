// nqueens N prints every solution, one to a line.
package main

import (
	"fmt"
	"os"
	"strconv"
	"strings"
)

func main() {
	if len(os.Args) != 2 {
		refuse("Usage: nqueens N")
	}
	n, err := strconv.Atoi(os.Args[1])
	if err != nil {
		refuse("N must be a number")
	}
	if n < 4 {
		refuse("N must be at least 4")
	}
	printSolutions(nil, n)
}

func refuse(message string) {
	fmt.Println(message)
	os.Exit(1)
}

// queens[row] is the column of that row's queen.
func printSolutions(queens []int, n int) {
	if len(queens) == n {
		pairs := make([]string, n)
		for row, column := range queens {
			pairs[row] = fmt.Sprintf("[%d, %d]", row, column)
		}
		fmt.Printf("[%s]\n", strings.Join(pairs, ", "))
		return
	}
	for column := 0; column < n; column++ {
		if isSafe(queens, column) {
			printSolutions(append(queens, column), n)
		}
	}
}

func isSafe(queens []int, column int) bool {
	for above, other := range queens {
		down := len(queens) - above
		if other == column || other == column-down || other == column+down {
			return false
		}
	}
	return true
}
