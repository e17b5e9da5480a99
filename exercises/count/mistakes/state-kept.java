// Mistake: the static counter is never reset, so each call adds to the last.
class Solution {
    static int answers = 0;

    public int totalNQueens(int n) {
        tryRow(new int[n], 0);
        return answers;
    }

    void tryRow(int[] pos, int row) {
        if (row == pos.length) {
            answers++;
            return;
        }
        for (int c = 0; c < pos.length; c++) {
            boolean ok = true;
            for (int r = 0; r < row; r++)
                if (pos[r] == c || Math.abs(pos[r] - c) == row - r) ok = false;
            pos[row] = c;
            if (ok) tryRow(pos, row + 1);
        }
    }
}
