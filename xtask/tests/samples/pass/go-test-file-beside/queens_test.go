package queens

import "testing"

func TestTotalNQueens(t *testing.T) {
	for i, want := range []int{1, 0, 0, 2, 10, 4, 40, 92, 352, 724} {
		if totalNQueens(i+1) != want {
			t.Errorf("size %d", i+1)
		}
	}
}
