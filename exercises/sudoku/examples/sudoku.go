package main

type squares [9][9]byte

// solveSudoku fills the empty squares in order, undoing each digit that leads nowhere.
func solveSudoku(grid []string) []string {
	var s squares
	for row, text := range grid {
		copy(s[row][:], text)
	}
	s.fillFrom(0)
	solved := make([]string, 9)
	for row := range s {
		solved[row] = string(s[row][:])
	}
	return solved
}

func (s *squares) fillFrom(index int) bool {
	if index == 81 {
		return true
	}
	row, column := index/9, index%9
	if s[row][column] != '.' {
		return s.fillFrom(index + 1)
	}
	for digit := byte('1'); digit <= '9'; digit++ {
		if s.isSafe(row, column, digit) {
			s[row][column] = digit
			if s.fillFrom(index + 1) {
				return true
			}
			s[row][column] = '.'
		}
	}
	return false
}

func (s *squares) isSafe(row, column int, digit byte) bool {
	for i := 0; i < 9; i++ {
		inBox := s[row-row%3+i/3][column-column%3+i%3]
		if s[row][i] == digit || s[i][column] == digit || inBox == digit {
			return false
		}
	}
	return true
}
