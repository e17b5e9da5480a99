package main

// placeNQueens returns each row's column for one solution, built without a search.
func placeNQueens(n int) []int {
	// Counting from 1, take the even columns and then the odd ones: two staircases
	// of knight's moves. They share a diagonal only when n mod 6 is 2 or 3, and
	// then moving a few columns puts it right.
	if n == 2 || n == 3 {
		return []int{}
	}
	evens, odds := everyOther(2, n), everyOther(1, n)
	switch n % 6 {
	case 2:
		odds = append([]int{3, 1}, odds[3:]...)
		odds = append(odds, 5)
	case 3:
		evens = append(evens[1:], 2)
		odds = append(odds[2:], 1, 3)
	}
	columns := append(evens, odds...)
	for row := range columns {
		columns[row]--
	}
	return columns
}

func everyOther(first, last int) []int {
	var numbers []int
	for number := first; number <= last; number += 2 {
		numbers = append(numbers, number)
	}
	return numbers
}
