// Mistake: both diagonals are tested but the column never is.
class Solution {
    public int countNQueens(int n) {
        return walk(0, n, new boolean[2 * n], new boolean[2 * n]);
    }

    private int walk(int r, int n, boolean[] slash, boolean[] back) {
        if (r == n) return 1;
        int ways = 0;
        for (int c = 0; c < n; c++) {
            if (slash[r + c] || back[r - c + n]) continue;
            slash[r + c] = back[r - c + n] = true;
            ways += walk(r + 1, n, slash, back);
            slash[r + c] = back[r - c + n] = false;
        }
        return ways;
    }
}
