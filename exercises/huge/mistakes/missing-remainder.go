// Mistake: evens then odds, with no fix-up when N mod 6 is 2 or 3.

package main

func placeNQueens(n int) []int {
	if n == 2 || n == 3 {
		return []int{}
	}
	evens, odds := everyOther(2, n), everyOther(1, n)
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
